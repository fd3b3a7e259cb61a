"""What the start page needs to offer a game: the choices, their limits and the usual marks."""

from msgspec import Struct

from referee.games.wurm_drin.model import LEAST_CM, LEAST_PLAYERS, MOST_CM, WORMS, Marks, Worm


class GardenOffer(Struct, frozen=True):
    worms: tuple[Worm, ...]
    least_players: int
    least_cm: int
    most_cm: int
    usual: Marks


OFFER = GardenOffer(WORMS, LEAST_PLAYERS, LEAST_CM, MOST_CM, Marks())
