"""What the start page needs to offer a game: the choices, and the usual ones."""

from typing import get_args

from msgspec import Struct

from referee.games.wurm_drin.model import LEAST_PLAYERS, WORMS, Die, Marks, Setup, Worm


class GardenOffer(Struct, frozen=True):
    worms: tuple[Worm, ...]
    player_counts: tuple[int, ...]
    kinds_of_dice: tuple[Die, ...]
    players: int
    long: bool
    dice: Die
    marks: Marks


_USUAL = Setup()
OFFER = GardenOffer(
    worms=WORMS,
    player_counts=tuple(range(LEAST_PLAYERS, len(WORMS) + 1)),
    kinds_of_dice=get_args(Die),
    players=_USUAL.players,
    long=_USUAL.long,
    dice=_USUAL.dice,
    marks=_USUAL.marks,
)
