"""What can be asked of a game on the board."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee.games.game import Command, Undo
from referee.games.wuermeln.board.geometry import Point
from referee.games.wuermeln.commands import Bid, Choose, Dice, Reveal, Win
from referee.games.wuermeln.model import COLOURS, MIN_WORMS, Colour, ExtraDice, Roll, Side


class BoardEntry(Struct, frozen=True, forbid_unknown_fields=True):
    colour: Colour
    bot: bool = False
    gentle: bool = False


Entries = Annotated[tuple[BoardEntry, ...], Meta(min_length=MIN_WORMS, max_length=len(COLOURS))]


class BoardSetup(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields of `start`."""

    format: Literal["board"]
    worms: Entries | None = None
    two_player: bool = False
    extra_dice: ExtraDice | None = None
    blocked: Roll | None = None
    dice: Literal["app", "real"] = "app"


class WantedSwing(Struct, frozen=True, forbid_unknown_fields=True):
    pivot: Side
    degrees: Annotated[float, Meta(ge=-180, le=180)]


class Move(Command, frozen=True):
    from_seats = True
    worm: Colour
    path: tuple[Point, ...]
    squirm: tuple[Point, ...] | None = None
    swing: WantedSwing | None = None


class HandOver(Command, frozen=True):
    """A bot plays on for a person, or with `bot` false gives their seat back."""

    worm: Colour
    bot: bool = True
    gentle: bool = False


COMMANDS = Bid | Dice | Reveal | Choose | Move | HandOver | Win | Undo
