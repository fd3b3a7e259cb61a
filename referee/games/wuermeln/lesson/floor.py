"""The lesson's floor from above. The rules say who runs, and this says where everyone stands.

A place is a complex number, in steps: real along the course, and imaginary to the right of it.
"""

from cmath import rect
from collections.abc import Sequence
from math import radians
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from referee.games.game import REFEREE
from referee.games.wuermeln import bidding, calls, commands, standing
from referee.games.wuermeln.evolve import evolve
from referee.games.wuermeln.model import Colour, Entry, Face, Goal, Race, Setup
from referee.games.wuermeln.rules import decide
from referee.games.wuermeln.start import start

LANES: dict[Colour, complex] = {"red": 0j, "yellow": 2j, "blue": 4j}
GOAL_WIDTH = 2.6
FACE_DOWN = "?"
# Ahead of where a first move can end.
SETTERS_AT = 7


class Figure(Struct, frozen=True):
    hat: int
    x: float
    y: float


class PicturedWorm(Struct, frozen=True):
    # Head first.
    people: list[Figure]
    holder: int | None
    card: str
    # Whether the card is struck out: it has clashed, or may not be bid again.
    struck: bool
    # Who has just run to the front.
    runner: Figure | None
    # The die setter, while the lesson is about them.
    setter: Figure | None


class Picture(Struct, frozen=True):
    worms: dict[Colour, PicturedWorm]
    # In steps, like the people.
    goal: Goal


class LessonRace:
    def __init__(self, size: int, blocked: tuple[Face, ...], setters: bool, goal_at: float) -> None:
        self._rng = Random(0)
        entries = tuple(Entry(colour, size, setter=setters) for colour in LANES)
        setup = Setup(entries, extra_dice="none")
        (started,) = start(setup, {}, self._rng)
        # The blocked faces are the event's, however many worms race there.
        settings = replace(started.settings, extra_dice="fixed", fixed=blocked)
        self.race: Race = evolve(None, replace(started, settings=settings, blocked=blocked))
        self._goal_at = goal_at + LANES["yellow"]
        self._places: dict[Colour, dict[int, complex]] = {}
        self._holders = {colour: worm.holder for colour, worm in self.race.worms.items()}
        self.cards: dict[Colour, str] = {}
        self.struck: Sequence[Colour] = ()
        self.setters_in_sight = False
        for colour in LANES:
            self.line_up(colour, 0)

    @property
    def goal(self) -> tuple[complex, float]:
        """Its middle, and how far it is turned."""
        goal = standing.now(self.race).goal
        return self._goal_at + GOAL_WIDTH * complex(goal.x, goal.y), goal.degrees

    def head(self, colour: Colour) -> complex:
        return next(iter(self._places[colour].values()))

    def head_hat(self, colour: Colour) -> int:
        return next(iter(self._places[colour]))

    def line_up(self, colour: Colour, head_at: float) -> None:
        line = self.race.worms[colour].line
        self._places[colour] = {hat: LANES[colour] + head_at - n for n, hat in enumerate(line)}

    def do(self, command: commands.COMMANDS) -> None:
        for event in decide(self.race, REFEREE, command, self._rng):
            self.race = evolve(self.race, event)

    def reveal(self, bids: dict[Colour, Face]) -> None:
        for colour, face in bids.items():
            self.do(commands.Bid(colour, face))
        self.do(commands.Reveal())
        self.cards, self.struck = dict(bids), ()

    def pass_die(self, colour: Colour) -> None:
        assert self.race.verdict
        after = bidding.worm_after(self.race.worms[colour], colour, self.race.verdict)
        self._holders[colour] = after.holder

    def run(self, colour: Colour, bend: Sequence[float] = ()) -> list[Picture]:
        """A picture for each runner. The last of them turn by `bend`, in degrees off the course.

        The die reaches the new head with the last picture.
        """
        move = next(move for move in self.race.moves_made if move.worm == colour)
        runners = calls.runners(self.race, move)
        pictures: list[Picture] = []
        for hat, way in zip(runners, [0] * (len(runners) - len(bend)) + [*bend], strict=True):
            to = self.head(colour) + rect(1, radians(way))
            runner = _figure(hat, self._places[colour].pop(hat))
            self._places[colour] = {hat: to} | self._places[colour]
            if len(pictures) == len(runners) - 1:
                self.pass_die(colour)
            pictures.append(self.picture({colour: runner}))
        return pictures

    def picture(self, runners: dict[Colour, Figure] | None = None) -> Picture:
        """`runners` are where they set off from."""
        worms = {
            colour: PicturedWorm(
                [_figure(hat, place) for hat, place in places.items()],
                self._holders[colour],
                self.cards.get(colour, ""),
                colour in self.struck,
                (runners or {}).get(colour),
                self._setter(colour),
            )
            for colour, places in self._places.items()
        }
        middle, degrees = self.goal
        return Picture(worms, Goal(round(middle.real, 2), round(middle.imag, 2), degrees))

    def _setter(self, colour: Colour) -> Figure | None:
        hat = self.race.worms[colour].setter
        return _figure(hat, LANES[colour] + SETTERS_AT) if hat and self.setters_in_sight else None


def _figure(hat: int, place: complex) -> Figure:
    return Figure(hat, round(place.real, 2), round(place.imag, 2))
