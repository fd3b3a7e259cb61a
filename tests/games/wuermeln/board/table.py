"""A game on the board, played through the same timeline as on the desk."""

from math import dist
from random import Random

import msgspec
from msgspec.structs import replace

from referee.games.game import REFEREE, Role, Undo
from referee.games.timeline import Outcome, Timeline
from referee.games.wuermeln import board
from referee.games.wuermeln.board.commands import Move
from referee.games.wuermeln.board.geometry import places
from referee.games.wuermeln.commands import Bid, Choose
from referee.games.wuermeln.model import COLOURS


def seat(*worms):
    return Role(worms=worms)


def line(head, towards=(-1, 0), count=7):
    return [(head[0] + n * towards[0], head[1] + n * towards[1]) for n in range(count)]


def stored(events):
    """As the log would give them back."""
    return msgspec.json.decode(msgspec.json.encode(events), type=list[board.EVENTS])


class Game:
    """`seats` has a letter for each worm: a person, a bot or a gentle bot."""

    def __init__(self, seats="ppppp", seed=0, **setup):
        worms = [
            {"colour": colour, "bot": letter != "p", "gentle": letter == "g"}
            for colour, letter in zip(COLOURS, seats, strict=False)
        ]
        setup = msgspec.convert({"format": "board", "worms": worms, **setup}, board.SETUP)
        self.rng = Random(seed)
        self.timeline = Timeline.begin(board, 1, stored(board.start(setup, {}, self.rng)))

    @property
    def table(self):
        return self.timeline.state

    def view(self, role=REFEREE):
        encoded = msgspec.json.encode(self.timeline.view(role), enc_hook=lambda text: text.key)
        return msgspec.json.decode(encoded)

    def send(self, command, role=REFEREE):
        outcome = self.timeline.decide(role, replace(command, step=self.timeline.step), self.rng)
        self.timeline = self.timeline.after(Outcome(stored(outcome.events), outcome.undoes))

    def bid(self, faces, number=None):
        for colour, face in zip(COLOURS, faces.split(), strict=False):
            self.send(Bid(colour, face))
        if number:
            self.send(Choose(number))

    def move(self, worm, path, role=REFEREE, **more):
        self.send(Move(worm, tuple(path), **more), role)

    def shortest(self):
        view = self.view()
        self.send(msgspec.convert({"worm": view["floor"]["to_move"], **view["shortest"]}, Move))

    def undo(self):
        self.send(Undo())

    def put(self, **bodies):
        """Lays worms anywhere, to set a scene."""
        floor = self.table.floor
        for colour, body in bodies.items():
            floor = floor.with_worm(colour, places(body))
        self.timeline = replace(self.timeline, state=replace(self.table, floor=floor))


def assert_sound(floor):
    """The rules of the table, checked on a view without the product's geometry."""
    pieces = [*floor["posts"], *(point for body in floor["worms"].values() for point in body)]
    for body in floor["worms"].values():
        assert len(body) == 7
        assert all(abs(dist(body[n], body[n + 1]) - 1) < 0.0101 for n in range(6))
    assert all(dist(a, b) > 0.9899 for n, a in enumerate(pieces) for b in pieces[:n])
    assert abs(dist(*floor["posts"]) - 5) < 0.002
