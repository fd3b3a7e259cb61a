"""What can be asked of a race."""

from typing import Annotated

from msgspec import Meta, Struct

from referee.games.game import Command, Joining, Number, Undo
from referee.games.wuermeln.model import MAX_SIZE, Card, Colour, Roll, Side

MAX_PAPER_TURNS = 200
Count = Annotated[int, Meta(ge=0, le=9999)]


class Bid(Command, frozen=True):
    from_seats = True
    worm: Colour
    face: Card
    hat: Number | None = None


class Close(Command, frozen=True):
    pass


class Reopen(Command, frozen=True):
    worm: Colour | None = None


class Dice(Command, frozen=True):
    """Real extra dice, rolled before the bids. Sent again, it corrects this turn's real dice."""

    faces: Roll


class Reveal(Command, frozen=True):
    # Real extra dice, rolled after the bids.
    faces: Roll | None = None


class Choose(Command, frozen=True):
    from_seats = True
    number: Number


class Correct(Command, frozen=True):
    worm: Colour
    face: Card


class Amend(Command, frozen=True):
    turn: Number
    worm: Colour
    face: Card
    # What X was played as, where the mended turn leaves that open.
    number: Number | None = None


class Short(Command, frozen=True):
    worm: Colour
    moved: Count


class Gate(Command, frozen=True):
    from_seats = True
    pivot: Side
    degrees: Annotated[float, Meta(ge=-180, le=180)]


class NextTurn(Command, frozen=True):
    pass


class Win(Command, frozen=True):
    worm: Colour
    by_decision: bool = False


class Vote(Command, frozen=True):
    from_seats = True
    worm: Colour
    voter: Number
    nominee: Number


class ShowOfHands(Command, frozen=True):
    worm: Colour
    nominee: Number
    voters: Annotated[tuple[Number, ...], Meta(min_length=1, max_length=MAX_SIZE)]


class Substitute(Joining, frozen=True):
    worm: Colour
    hat: Number


class Arrive(Joining, frozen=True):
    worm: Colour


class Leave(Command, frozen=True):
    worm: Colour
    hat: Number


class Head(Command, frozen=True):
    worm: Colour
    hat: Number


class Withdraw(Command, frozen=True):
    worm: Colour


class Progress(Command, frozen=True):
    worm: Colour
    ground: Count


class PaperTurn(Struct, frozen=True, forbid_unknown_fields=True):
    bids: dict[Colour, Card]
    number: Number | None = None
    faces: Roll | None = None
    moved: dict[Colour, Count] = {}
    winner: Colour | None = None


class Paper(Command, frozen=True):
    turns: Annotated[tuple[PaperTurn, ...], Meta(min_length=1, max_length=MAX_PAPER_TURNS)]


ROSTER = Substitute | Arrive | Leave | Head | Withdraw | Progress
BIDDING = Bid | Close | Reopen | Reveal | Vote | ShowOfHands | Paper
REVEALED = Choose | Correct | Short | Gate | NextTurn
COMMANDS = BIDDING | REVEALED | ROSTER | Dice | Amend | Win | Undo
