"""What has happened in a race. Events carry outcomes, so applying one never judges."""

from typing import Literal

from msgspec.structs import replace

from referee.games.game import Event, Rewinding, word
from referee.games.wuermeln.model import (
    Bid,
    Card,
    Change,
    Colour,
    Face,
    Goal,
    Race,
    Settings,
    Swap,
    Verdict,
    Worm,
)
from referee.phrase import Phrase


class Started(Event, frozen=True):
    settings: Settings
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
    cause: Literal["reveal", "choice", "correction", "short", "swing"]
    verdict: Verdict

    def undo_label(self) -> Phrase:
        return Phrase(f"undo.{self.cause}")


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


class Undone(Rewinding, frozen=True):
    """Names what stood at the undo. Only what also stood before the action is kept."""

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
    | PaperTyped
    | Won
    | Undone
)


def evolve(state: Race | None, event: EVENTS) -> Race:
    if isinstance(event, Started):
        return Race(event.settings, event.worms, event.blocked)
    assert state is not None
    match event:
        case BidPlaced(worm, face, card):
            bid = Bid(face, card, state.serial + 1)
            return replace(state, bids={**state.bids, worm: bid}, serial=bid.serial)
        case Closed(worms):
            return replace(state, closed=state.closed.union(worms))
        case Reopened(worms):
            bids = {c: bid for c, bid in state.bids.items() if not (bid.card and c in worms)}
            return replace(state, bids=bids, closed=state.closed.difference(worms))
        case DiceEntered(blocked):
            return replace(state, blocked=blocked)
        case Judged(_, verdict):
            return replace(state, verdict=verdict, bids={}, closed=frozenset(), votes={}, swaps=())
        case TurnOpened(turn, worms_now, goal, dice):
            pad = state.full_pad
            return replace(
                state, turn=turn, worms=worms_now, goal=goal, blocked=dice, pad=pad, verdict=None
            )
        case Voted(worm, votes):
            return replace(state, votes={**state.votes, worm: votes})
        case Regrouped():
            return _regrouped(state, event)
        case PaperTyped():
            return state
        case Won(worm, by_decision):
            return replace(state, winner=worm, by_decision=by_decision)
        case Undone():
            return _rewound(state, event)


def _regrouped(race: Race, event: Regrouped) -> Race:
    colour, before, after = event.worm, race.worms[event.worm], event.after
    bids, swaps = dict(race.bids), race.swaps
    votes = {
        voter: nominee
        for voter, nominee in race.votes.get(colour, {}).items()
        if after.setter and voter in after.line and nominee in after.line
    }
    if event.change in ("swap", "withdraw"):
        bids.pop(colour, None)
        votes = {}
    if event.change == "swap" and before.setter and after.setter:
        swaps = (*swaps, Swap(colour, before.setter, after.setter))
    return replace(
        race,
        worms={**race.worms, colour: after},
        verdict=event.verdict,
        bids=bids,
        votes={**race.votes, colour: votes},
        swaps=swaps,
    )


def _rewound(race: Race, event: Undone) -> Race:
    return replace(
        race,
        bids={colour: bid for colour, bid in race.bids.items() if bid.serial in event.serials},
        closed=race.closed.intersection(event.closed),
        votes={
            colour: dict(votes.items() & event.votes.get(colour, {}).items())
            for colour, votes in race.votes.items()
        },
        foreseen=event.foreseen,
    )
