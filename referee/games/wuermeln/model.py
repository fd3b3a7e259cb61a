"""The nouns of a race."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from referee.games.game import Crew

Colour = Literal["red", "yellow", "blue", "green", "purple"]
Face = Literal["3", "4", "5", "6", "7", "X"]
Card = Literal["3", "4", "5", "6", "7", "X", "pass"]
Phase = Literal["bidding", "choosing", "moving", "finished"]
ExtraDice = Literal["none", "fixed", "before", "after"]
Side = Literal["left", "right"]
Change = Literal["swap", "substitute", "leave", "arrive", "head", "withdraw", "progress"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES: tuple[Face, ...] = get_args(Face)
NUMBERS = (3, 4, 5, 6, 7)
# A worm that succeeds with one of these may not bid it in the next turn.
ONCE_IN_A_ROW: tuple[Face, ...] = ("7", "X")
MIN_SIZE, STANDARD_SIZE, MAX_SIZE = 3, 7, 10
MIN_WORMS = 2
MOST_EXTRA_DICE = 2
# What the extra dice show, or are set to.
Roll = Annotated[tuple[Face, ...], Meta(max_length=MOST_EXTRA_DICE)]
# A course's length, in average worms.
COURSE_IN_WORMS = 3.5


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    colour: Colour
    size: Annotated[int, Meta(ge=MIN_SIZE, le=MAX_SIZE)] = STANDARD_SIZE
    setter: bool = False


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields of `start`."""

    worms: (
        Annotated[tuple[Entry, ...], Meta(min_length=MIN_WORMS, max_length=len(COLOURS))] | None
    ) = None
    assistants: bool = False
    format: Literal["live", "table", "lawn", "two_player"] = "live"
    extra_dice: ExtraDice | None = None
    blocked: Roll | None = None
    dice: Literal["app", "real"] = "app"


class RaceSettings(Struct, frozen=True):
    """A setup with every default settled."""

    format: str
    assistants: bool
    extra_dice: ExtraDice
    dice_count: int
    real_dice: bool
    fixed: tuple[Face, ...]
    seats: tuple[tuple[Colour, ...], ...]


class HatChange(Struct, frozen=True):
    kind: Literal["arrive", "return", "leave", "head", "setter"]
    hat: int


class Called(Struct, frozen=True):
    """A worm's people when its move or its stay was called, and the changes to them since."""

    line: tuple[int, ...]
    holder: int | None
    setter: int | None
    changes: tuple[HatChange, ...] = ()


class Worm(Struct, frozen=True, omit_defaults=True):
    """A worm as its turn opened. Outside the live game it has no line and no holder."""

    line: tuple[int, ...] = ()
    holder: int | None = None
    setter: int | None = None
    barred: tuple[Face, ...] = ()
    segments: int = 0
    # The referee's correction to the ground covered, in segments.
    detour: int = 0
    withdrawn: bool = False
    # Hats are never handed out twice, so that a leaver's name cannot come back.
    last_hat: int = 0
    # Set by the first change of people after a call, until the next turn.
    called: Called | None = None
    # As in `Crew`.
    setter_stays: bool = False

    @property
    def may_vote(self) -> bool:
        return bool(self.setter) and not self.setter_stays


class SealedBid(Struct, frozen=True):
    face: Card
    card: bool
    serial: int


class CalledMove(Struct, frozen=True):
    worm: Colour
    number: int
    moved: int
    # The new head as it was called, who may since have left.
    head: int | None


class Swing(Struct, frozen=True):
    pivot: Side
    degrees: float


class Goal(Struct, frozen=True):
    """Seen from above, in goal widths: x runs along the course and y to the right of it."""

    x: float = 0
    y: float = 0
    degrees: float = 0


class Verdict(Struct, frozen=True, omit_defaults=True):
    """What the revealed bids of a turn come to."""

    bids: dict[Colour, Card]
    blocked: tuple[Face, ...] = ()
    void: tuple[Colour, ...] = ()
    clashed: tuple[Colour, ...] = ()
    lone_x: Colour | None = None
    free: tuple[int, ...] = ()
    number: int | None = None
    moves: tuple[CalledMove, ...] = ()
    swing: Swing | None = None

    @property
    def waiting(self) -> bool:
        return self.lone_x is not None and self.number is None

    def move_of(self, colour: str | None) -> CalledMove | None:
        return next((move for move in self.moves if move.worm == colour), None)


class PadRow(Struct, frozen=True, omit_defaults=True):
    """A line of the pad, which everyone may see."""

    turn: int
    bids: dict[Colour, Card]
    moved: dict[Colour, int]
    x: int | None = None
    clashed: tuple[Colour, ...] = ()
    void: tuple[Colour, ...] = ()
    blocked: tuple[Face, ...] = ()
    swing: Swing | None = None

    def number_of(self, colour: Colour) -> int | None:
        """The number that a worm was called to move, or None if it did not get to move."""
        if colour not in self.moved:
            return None
        return self.x if self.bids[colour] == "X" else int(self.bids[colour])

    def bars(self, colour: Colour) -> tuple[Face, ...]:
        """What this turn keeps a worm from bidding in the next."""
        return tuple(f for f in ONCE_IN_A_ROW if colour in self.moved and self.bids[colour] == f)


class TurnEnd(Struct, frozen=True):
    """How far the worms had come, and where the goal stood."""

    ground: dict[Colour, int]
    goal: Goal


class Swap(Struct, frozen=True):
    worm: Colour
    old: int
    new: int


class Race(Struct, frozen=True):
    settings: RaceSettings
    worms: dict[Colour, Worm]
    # The faces blocked before the bids. None until real dice are entered.
    blocked: tuple[Face, ...] | None
    turn: int = 1
    pad: tuple[PadRow, ...] = ()
    # One for each row of `pad`.
    turn_ends: tuple[TurnEnd, ...] = ()
    # The row that was last amended, as it stood before. Kept until the race moves on.
    amended: PadRow | None = None
    goal: Goal = Goal()
    bids: dict[Colour, SealedBid] = {}
    serial: int = 0
    closed: frozenset[Colour] = frozenset()
    votes: dict[Colour, dict[int, int]] = {}
    swaps: tuple[Swap, ...] = ()
    # The worms that lost a sealed bid in this turn, as a correction ruled its face out.
    dropped: frozenset[Colour] = frozenset()
    verdict: Verdict | None = None
    winner: Colour | None = None
    by_decision: bool = False
    # Dice that were shown for turns since undone, so that undo is no reroll.
    foreseen: dict[int, tuple[Face, ...]] = {}

    @property
    def phase(self) -> Phase:
        if self.winner:
            return "finished"
        if self.verdict is None:
            return "bidding"
        return "choosing" if self.verdict.waiting else "moving"

    @property
    def timed(self) -> bool:
        return self.phase == "bidding" and self.blocked is not None

    @property
    def seats(self) -> tuple[tuple[Colour, ...], ...]:
        return self.settings.seats

    @property
    def crews(self) -> dict[str, Crew]:
        return {
            colour: Crew(tuple(sorted(worm.line)), worm.setter)
            for colour, worm in self.worms.items()
        }

    @property
    def running(self) -> list[Colour]:
        return [colour for colour, worm in self.worms.items() if not worm.withdrawn]

    def is_closed(self, colour: Colour) -> bool:
        """Whether this worm's phones are shut out of the turn."""
        return colour in self.closed or (colour in self.bids and self.bids[colour].card)

    def is_refused(self, colour: Colour, bid: SealedBid) -> bool:
        """A card records whatever was shown. A phone is held to the rules."""
        return not bid.card and bid.face in (*self.worms[colour].barred, *(self.blocked or ()))

    @property
    def moves_made(self) -> tuple[CalledMove, ...]:
        """This turn's moves. Nobody moves after the worm that crosses the line."""
        moves = self.verdict.moves if self.verdict else ()
        if self.winner and not self.by_decision:
            return moves[: [move.worm for move in moves].index(self.winner) + 1]
        return moves

    def ground(self, colour: Colour) -> int:
        """The estimate of ground covered, in segments, with this turn's move."""
        worm = self.worms[colour]
        moved = sum(move.moved for move in self.moves_made if move.worm == colour)
        return max(0, worm.segments + worm.detour + moved)

    @property
    def grounds(self) -> dict[Colour, int]:
        return {colour: self.ground(colour) for colour in self.worms}

    @property
    def scored_steps(self) -> dict[Colour, int]:
        """Like `grounds`, with the last turn's moves in full, also those after the winner's."""
        called = {move.worm: move.number for move in self.verdict.moves} if self.verdict else {}
        return {c: max(0, w.segments + w.detour + called.get(c, 0)) for c, w in self.worms.items()}

    @property
    def full_pad(self) -> tuple[PadRow, ...]:
        """Every revealed turn, this one included."""
        if self.verdict is None:
            return self.pad
        return (*self.pad, pad_row(self.turn, self.verdict, self.moves_made))


def pad_row(turn: int, v: Verdict, made: tuple[CalledMove, ...]) -> PadRow:
    moved = {move.worm: move.moved for move in made}
    # An X that comes after the winner never gets to swing the goal.
    swing = v.swing if v.lone_x in moved else None
    return PadRow(turn, v.bids, moved, v.number, v.clashed, v.void, v.blocked, swing)
