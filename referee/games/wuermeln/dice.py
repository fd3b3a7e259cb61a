"""The extra dice that block faces when fewer than five worms race."""

from collections.abc import Iterable
from random import Random

from referee.errors import Illegal
from referee.games.wuermeln.model import COLOURS, FACES, MOST_EXTRA_DICE, Face, RaceSettings


def count(worms: int) -> int:
    """How many of the unused dice a race of this many worms plays with."""
    return min(MOST_EXTRA_DICE, len(COLOURS) - worms)


def fixed_faces(worms: int, preferred: Iterable[Face] = ()) -> tuple[Face, ...]:
    """The preferred faces, cut to the dice at hand or filled up with the lowest."""
    return tuple(dict.fromkeys((*preferred, *FACES)))[: count(worms)]


def in_order(faces: Iterable[Face]) -> tuple[Face, ...]:
    return tuple(sorted(set(faces)))


def before_bids(settings: RaceSettings, rng: Random) -> tuple[Face, ...] | None:
    """The faces blocked as a turn opens, or None if the referee has yet to enter them."""
    if settings.extra_dice != "before":
        return settings.fixed
    return None if settings.real_dice else in_order(rng.sample(FACES, settings.dice_count))


def after_bids(settings: RaceSettings, rng: Random) -> tuple[Face, ...]:
    return in_order(rng.choices(FACES, k=settings.dice_count))


def entered(settings: RaceSettings, faces: tuple[Face, ...] | None) -> tuple[Face, ...]:
    """Checks faces that the referee gives. Only dice rolled after the bids may be alike."""
    if faces is None or len(faces) != settings.dice_count:
        raise Illegal("error.dice_count", n=settings.dice_count)
    if settings.extra_dice != "after" and len(set(faces)) < len(faces):
        raise Illegal("error.dice_alike")
    return in_order(faces)
