"""What a bot bids, and which number it plays X as. `Sight` has no room for a sealed bid."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile
from math import prod
from random import Random

from msgspec import Struct

from referee.games.wuermeln.board import chances
from referee.games.wuermeln.model import FACES, NUMBERS, Card, Colour, Face, PadRow

Odds = dict[Face, float]
# Before any bid is seen: people are taken to bid anything, and cunning bots to favour high faces.
PEOPLE: Odds = dict.fromkeys(FACES, 1)
BOTS: Odds = {"3": 0.3, "4": 0.7, "5": 1.0, "6": 1.2, "7": 1.4, "X": 1.4}
GENTLE: Odds = {"3": 3, "4": 3, "5": 2, "6": 2, "7": 1, "X": 1}
# How many seen bids weigh as much as a habit, for each face.
TRUST = 8
# What a swing of the goal is worth, in steps.
SWING = 0.5
# The higher, the more surely the best face is bid, and the easier the bot is to read.
RESOLVE = 40
# How much a rival's lost move counts beside a move of one's own. Constant clashes would be dull.
SPITE = 0.7


class Sight(Struct, frozen=True):
    """What every player knows as a turn opens."""

    barred: Mapping[Colour, Sequence[Face]]
    blocked: Sequence[Face]
    to_go: Mapping[Colour, int]
    pad: Sequence[PadRow]
    cunning_bots: Collection[Colour] = ()

    @property
    def standstill(self) -> int:
        """For how many turns nobody has moved."""
        return len(list(takewhile(lambda row: not row.moved, reversed(self.pad))))

    def allowed(self, colour: Colour) -> list[Face]:
        return [face for face in FACES if face not in (*self.barred[colour], *self.blocked)]


def gentle_bid(sight: Sight, colour: Colour, rng: Random) -> Face:
    """Bids low while it leads, and anything while it does not."""
    odds = GENTLE if sight.to_go[colour] == min(sight.to_go.values()) else PEOPLE
    faces = sight.allowed(colour)
    return rng.choices(faces, [odds[face] for face in faces])[0]


def cunning_bid(
    sight: Sight, colour: Colour, rng: Random, own: Mapping[Colour, Card] | None = None
) -> Face:
    """Draws a face, the more likely the more it promises. `own` is its other worm's bid."""
    own = own or {}
    guesses = {o: _guess(sight, o) for o in sight.barred if o != colour and o not in own}
    alone = {
        face: (face not in own.values()) * prod(1 - odds[face] for odds in guesses.values())
        for face in FACES
    }
    faces = sight.allowed(colour)
    worth = [_worth(sight, colour, face, guesses, alone) for face in faces]
    # Where several bots think alike, each has to be less sure, or they would always clash.
    resolve = RESOLVE / (1 + 2 * sum(other in sight.cunning_bots for other in guesses))
    # Two bots may both do best by clashing for ever, so a standstill makes them less sure too.
    resolve /= (1 + sight.standstill) ** 2
    best = max(worth)
    return rng.choices(faces, [(each / best) ** resolve if best else 1 for each in worth])[0]


def number_for_x(free: Sequence[int], to_go: int) -> int:
    """The lowest number that reaches the goal, since it moves first, or else the highest."""
    return min((number for number in free if number >= to_go), default=max(free))


def _guess(sight: Sight, colour: Colour) -> Odds:
    """How likely a worm is to bid each face, by its kind and by its last bids."""
    habit = BOTS if colour in sight.cunning_bots else PEOPLE
    shown = [row.bids.get(colour) for row in sight.pad[-8:]]
    # A face that was bid once may be chance. One that was bid more often is likelier next.
    weights = {
        face: TRUST * habit[face] + max(0, shown.count(face) - 1) ** 2
        for face in sight.allowed(colour)
    }
    total = sum(weights.values())
    return {face: weights.get(face, 0) / total for face in FACES}


def _worth(
    sight: Sight, colour: Colour, face: Face, guesses: Mapping[Colour, Odds], alone: Odds
) -> float:
    """What a face adds to the chance to win: by moving, or by a clash that stops a rival."""

    def chance(mover: Colour, steps: float) -> float:
        to_go = {**sight.to_go, mover: sight.to_go[mover] - steps}
        return chances.of_winning(to_go[colour], (to_go[rival] for rival in guesses))

    now, bonus = chance(colour, 0), SWING * (face == "X")
    gain = 0.0
    for number, likelihood in _numbers(sight, face, alone):
        # Of two numbers that both win, the lower moves first.
        gain += likelihood * (chance(colour, number + bonus) - now) * (1 - number / 100)
    stopped = sum(
        odds[face]
        * prod(1 - others[face] for other, others in guesses.items() if other != rival)
        * (now - chance(rival, 6 if face == "X" else int(face)))
        for rival, odds in guesses.items()
    )
    return max(0, alone[face] * gain + stopped * SPITE / (1 + sight.standstill))


def _numbers(sight: Sight, face: Face, alone: Odds) -> Iterator[tuple[int, float]]:
    """The numbers that a face may move, with how likely each is. X takes the highest free one."""
    if face != "X":
        yield int(face), 1
        return
    unsettled = 1.0
    for number in reversed(NUMBERS):
        card = FACES[NUMBERS.index(number)]
        free = 0 if card in sight.blocked else alone[card]
        yield number, unsettled * free
        unsettled *= 1 - free
