"""The state that follows from each event."""

from msgspec.structs import replace

from referee.games.wuermeln import events as did
from referee.games.wuermeln.model import Race, SealedBid, Swap, TurnEnd


def evolve(state: Race | None, event: did.EVENTS) -> Race:
    if isinstance(event, did.Started):
        return Race(event.settings, event.worms, event.blocked)
    assert state is not None
    match event:
        case did.BidPlaced(worm, face, card):
            bid = SealedBid(face, card, state.serial + 1)
            return replace(state, bids={**state.bids, worm: bid}, serial=bid.serial)
        case did.Closed(worms):
            return replace(state, closed=state.closed.union(worms))
        case did.Reopened(worms):
            bids = {c: bid for c, bid in state.bids.items() if not (bid.card and c in worms)}
            return replace(state, bids=bids, closed=state.closed.difference(worms))
        case did.DiceEntered(blocked):
            return replace(state, blocked=blocked)
        case did.BidsDropped(worms):
            bids = {c: bid for c, bid in state.bids.items() if c not in worms}
            return replace(state, bids=bids, dropped=state.dropped.union(worms))
        case did.Judged(_, verdict):
            state = replace(state, bids={}, closed=frozenset(), votes={}, swaps=())
            return replace(state, verdict=verdict, amended=None, dropped=frozenset())
        case did.TurnOpened(turn, worms_now, goal, dice):
            ends = (*state.turn_ends, TurnEnd(state.grounds, goal))
            state = replace(state, pad=state.full_pad, turn_ends=ends, verdict=None, amended=None)
            return replace(state, turn=turn, worms=worms_now, goal=goal, blocked=dice)
        case did.Voted(worm, votes):
            return replace(state, votes={**state.votes, worm: votes})
        case did.Regrouped():
            return _regrouped(state, event)
        case did.CrewChanged(worm, after, votes):
            state = replace(state, votes={**state.votes, worm: votes})
            return replace(state, worms={**state.worms, worm: after})
        case did.AssistantsChanged(at_hand):
            return replace(state, settings=replace(state.settings, assistants=at_hand))
        case did.Amended():
            return _amended(state, event)
        case did.PaperTyped():
            return state
        case did.Won(worm, by_decision):
            return replace(state, winner=worm, by_decision=by_decision)
        case did.TakenBack():
            state = replace(state, bids=event.bids, closed=frozenset(event.closed))
            dropped = frozenset(event.dropped)
            return replace(state, votes=event.votes, foreseen=event.foreseen, dropped=dropped)
        case did.Undone():
            return _rewound(state, event)


def _regrouped(race: Race, event: did.Regrouped) -> Race:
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


def _amended(race: Race, event: did.Amended) -> Race:
    place = event.row.turn - 1
    # Corrections that were saved in format 2 also changed the steps, and replay as they did.
    gain = {c: worm.segments - race.worms[c].segments for c, worm in event.worms.items()}
    later = (
        replace(end, ground={c: max(0, ground + gain[c]) for c, ground in end.ground.items()})
        for end in race.turn_ends[place:]
    )
    return replace(
        race,
        worms=event.worms,
        pad=(*race.pad[:place], event.row, *race.pad[place + 1 :]),
        turn_ends=(*race.turn_ends[:place], *later),
        amended=race.pad[place],
    )


def _rewound(race: Race, event: did.Undone) -> Race:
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
