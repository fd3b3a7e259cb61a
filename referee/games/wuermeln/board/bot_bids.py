"""What a bot bids, and which number it plays X as. `Sight` has no room for a sealed bid."""

from collections.abc import Collection, Mapping, Sequence
from math import prod
from random import Random

from msgspec import Struct

from referee.games.wuermeln.model import FACES, NUMBERS, Card, Colour, Face

Odds = dict[Face, float]
# Before any bid is seen: people are taken to bid anything, and cunning bots to favour high faces.
PEOPLE: Odds = dict.fromkeys(FACES, 1)
BOTS: Odds = {"3": 0.3, "4": 0.7, "5": 1.0, "6": 1.2, "7": 1.4, "X": 1.4}
GENTLE: Odds = {"3": 3, "4": 3, "5": 2, "6": 2, "7": 1, "X": 1}
# In steps: what a swing of the goal, a win and a rival's stopped win are worth.
SWING, WIN, RESCUE = 1.0, 12, 9
# The higher, the more surely the best face is bid, and the easier the bot is to read.
RESOLVE = 7


class Sight(Struct, frozen=True):
    """What every player knows as a turn opens."""

    # The faces that each worm may bid.
    allowed: Mapping[Colour, Sequence[Face]]
    to_go: Mapping[Colour, int]
    earlier_bids: Sequence[Mapping[Colour, Card]]
    cunning_bots: Collection[Colour] = ()


def gentle_bid(sight: Sight, colour: Colour, rng: Random) -> Face:
    """Bids low while it leads, and anything while it does not."""
    odds = GENTLE if sight.to_go[colour] == min(sight.to_go.values()) else PEOPLE
    faces = sight.allowed[colour]
    return rng.choices(faces, [odds[face] for face in faces])[0]


def cunning_bid(
    sight: Sight, colour: Colour, rng: Random, own: Mapping[Colour, Card] | None = None
) -> Face:
    """Draws a face, the more likely the more it promises. `own` is its other worm's bid."""
    own = own or {}
    guesses = {o: _guess(sight, o) for o in sight.allowed if o != colour and o not in own}
    alone = {
        face: (face not in own.values()) * prod(1 - odds[face] for odds in guesses.values())
        for face in FACES
    }
    faces = sight.allowed[colour]
    worth = [
        alone[face] * _gain(sight, colour, face, alone) + _rescue(sight, face, guesses)
        for face in faces
    ]
    # Where several bots think alike, each has to be less sure, or they would always clash.
    resolve = RESOLVE / (1 + sum(other in sight.cunning_bots for other in guesses) / 2)
    return rng.choices(faces, [(each + 0.01) ** resolve for each in worth])[0]


def number_for_x(free: Sequence[int], to_go: int) -> int:
    """The lowest number that reaches the goal, since it moves first, or else the highest."""
    return min((number for number in free if number >= to_go), default=max(free))


def _guess(sight: Sight, colour: Colour) -> Odds:
    """How likely a worm is to bid each face, by its habits and by what would win for it."""
    habit = BOTS if colour in sight.cunning_bots else PEOPLE
    shown = [bids.get(colour) for bids in sight.earlier_bids[-8:]]
    weights = {
        face: (2 * habit[face] + shown.count(face)) * (1.5 if _reaches(sight, colour, face) else 1)
        for face in sight.allowed[colour]
    }
    total = sum(weights.values())
    return {face: weights.get(face, 0) / total for face in FACES}


def _reaches(sight: Sight, colour: Colour, face: Face) -> bool:
    return (6 if face == "X" else int(face)) >= sight.to_go[colour]


def _gain(sight: Sight, colour: Colour, face: Face, alone: Odds) -> float:
    """What a face brings if it succeeds."""
    to_go = sight.to_go[colour]

    def of(number: int) -> float:
        return WIN + to_go - 0.3 * number if number >= to_go else number

    if face != "X":
        return of(int(face))
    expected, unsettled = 0.0, 1.0
    for number in sorted(NUMBERS, key=of, reverse=True):
        card = FACES[NUMBERS.index(number)]
        # A number that no worm may bid is blocked by a die, and X cannot have it either.
        free = alone[card] * any(card in faces for faces in sight.allowed.values())
        expected += unsettled * free * of(number)
        unsettled *= 1 - free
    return expected + SWING


def _rescue(sight: Sight, face: Face, guesses: Mapping[Colour, Odds]) -> float:
    """What a face is worth as a clash with a rival who would otherwise win with it."""
    return RESCUE * sum(
        odds[face] * prod(1 - other[face] for c, other in guesses.items() if c != rival)
        for rival, odds in guesses.items()
        if _reaches(sight, rival, face)
    )
