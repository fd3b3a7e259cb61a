"""A race of Würmeln with no server, played in the pad's own notation."""

import json
from random import Random

import msgspec

from referee.desk.views import wording
from referee.games import wuermeln
from referee.games.game import REFEREE, Role
from referee.games.timeline import Outcome, Timeline
from tests.served import COLOURS


def team(*worms):
    return Role(worms=worms)


class Floor:
    def __init__(self, count=None, *, size=7, setter=False, seed=0, **setup):
        if count or size != 7 or setter:
            entry = {"size": size, "setter": setter}
            setup["worms"] = [{"colour": colour, **entry} for colour in COLOURS[:count]]
        self.rng = Random(seed)
        events = wuermeln.start(msgspec.convert(setup, wuermeln.SETUP), {}, self.rng)
        self.timeline = Timeline.begin(wuermeln, 1, events)

    def do(self, kind, by=REFEREE, **fields):
        fields = {"step": self.timeline.step, **fields}
        command = msgspec.convert({"type": kind, **fields}, wuermeln.COMMANDS)
        self.timeline = self.timeline.after(self.timeline.decide(by, command, self.rng))
        return self

    def regroup(self, assistants=None, **crews):
        events = wuermeln.regroup(self.timeline.state, crews, assistants)
        self.timeline = self.timeline.after(Outcome(events))
        return self

    def reveal(self, cards, number=None, **fields):
        """Cards in the order of the worms that are racing. "-" is a pass."""
        for worm, face in zip(self.timeline.state.running, cards.split(), strict=True):
            self.do("bid", worm=worm, face="pass" if face == "-" else face)
        self.do("reveal", **fields)
        return self.do("choose", number=number) if number else self

    def turn(self, cards, number=None, **fields):
        return self.reveal(cards, number, **fields).do("next_turn")

    def view(self, role=REFEREE):
        return json.loads(wording.encode(self.timeline.view(role)))

    def worm(self, colour):
        return self.view()["worms"][colour]

    def line(self, colour):
        return "".join(map(str, self.worm(colour)["line"]))

    def order(self):
        return [(move["worm"], move["number"], move["head"]) for move in self.view()["order"]]

    def calls(self):
        return [call["text"]["en"] for call in self.view()["calls"]]
