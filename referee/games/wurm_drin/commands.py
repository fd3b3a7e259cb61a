"""What can be asked of a game."""

from referee.games.game import Command, Undo
from referee.games.wurm_drin.model import Colour, Token, Worm


class Roll(Command, frozen=True):
    from_seats = True
    # What a real die shows.
    colour: Colour | None = None


class Pick(Command, frozen=True):
    from_seats = True
    colour: Colour


class Bet(Command, frozen=True):
    from_seats = True
    worm: Worm
    token: Token
    on: Worm


COMMANDS = Roll | Pick | Bet | Undo
