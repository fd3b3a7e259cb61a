"""What has happened in a race. Events carry outcomes, so applying one never judges."""

from typing import Literal

from referee.games.game import Event, Rewinding, word
from referee.games.wuermeln.model import (
    Card,
    Change,
    Colour,
    Face,
    Goal,
    PadRow,
    RaceSettings,
    SealedBid,
    Verdict,
    Worm,
)
from referee.phrase import Phrase


class Started(Event, frozen=True):
    settings: RaceSettings
    worms: dict[Colour, Worm]
    blocked: tuple[Face, ...] | None


class BidPlaced(Event, frozen=True):
    worm: Colour
    face: Card
    card: bool = False


class Closed(Event, frozen=True):
    worms: tuple[Colour, ...]


class Reopened(Event, frozen=True):
    worms: tuple[Colour, ...]


class DiceEntered(Event, frozen=True):
    blocked: tuple[Face, ...]

    def undo_label(self) -> Phrase:
        return Phrase("undo.dice")


class Judged(Event, frozen=True):
    cause: Literal["reveal", "choice", "correction", "short", "swing", "dice"]
    verdict: Verdict

    def undo_label(self) -> Phrase:
        return Phrase(f"undo.{self.cause}")

    def undo_concerns(self) -> tuple[str, ...] | None:
        return () if self.cause == "short" else None


class TurnOpened(Event, frozen=True):
    turn: int
    worms: dict[Colour, Worm]
    goal: Goal
    blocked: tuple[Face, ...] | None

    def undo_label(self) -> Phrase:
        return Phrase("undo.next_turn", turn=self.turn - 1)


class Voted(Event, frozen=True):
    worm: Colour
    votes: dict[int, int]


class Regrouped(Event, frozen=True):
    change: Change
    worm: Colour
    after: Worm
    verdict: Verdict | None = None

    def undo_label(self) -> Phrase:
        return Phrase(f"undo.{self.change}", worm=word(self.worm))

    def undo_concerns(self) -> tuple[str, ...]:
        return (self.worm,)


class CrewChanged(Event, frozen=True):
    """The worm has followed the event's roster. Undo passes over it."""

    worm: Colour
    after: Worm
    votes: dict[int, int]


class AssistantsChanged(Event, frozen=True):
    at_hand: bool


class BidsDropped(Event, frozen=True):
    """Phone bids that a correction has made barred or blocked."""

    worms: tuple[Colour, ...]


class Amended(Event, frozen=True):
    row: PadRow
    worms: dict[Colour, Worm]

    def undo_label(self) -> Phrase:
        return Phrase("undo.amend", turn=self.row.turn)

    def undo_concerns(self) -> tuple[str, ...]:
        """It changes only the bars, and each bid is checked against those."""
        return ()


class PaperTyped(Event, frozen=True):
    """Precedes the turns of a paper pad, so that one undo takes them all back."""

    turns: int

    def undo_label(self) -> Phrase:
        return Phrase("undo.paper", n=self.turns)


class Won(Event, frozen=True):
    worm: Colour
    by_decision: bool = False

    def undo_label(self) -> Phrase:
        return Phrase("undo.win", worm=word(self.worm))


class TakenBack(Rewinding, frozen=True):
    """Carries all of the bidding that stands after the undo."""

    bids: dict[Colour, SealedBid]
    closed: tuple[Colour, ...]
    votes: dict[Colour, dict[int, int]]
    foreseen: dict[int, tuple[Face, ...]]
    dropped: tuple[Colour, ...] = ()


class Undone(Rewinding, frozen=True):
    """Format 1's undo. It kept only what stood both at the undo and before the action."""

    serials: tuple[int, ...]
    closed: tuple[Colour, ...]
    votes: dict[Colour, dict[int, int]]
    foreseen: dict[int, tuple[Face, ...]]


EVENTS = (
    Started
    | BidPlaced
    | Closed
    | Reopened
    | DiceEntered
    | Judged
    | TurnOpened
    | Voted
    | Regrouped
    | CrewChanged
    | AssistantsChanged
    | BidsDropped
    | Amended
    | PaperTyped
    | Won
    | TakenBack
    | Undone
)
