"""What outlives an undo: the bids that it does not affect, and dice that have been seen."""

from referee.games.wuermeln import roster
from referee.games.wuermeln.events import TakenBack
from referee.games.wuermeln.model import Colour, Face, Race, SealedBid


def undo(state: Race, earlier: Race) -> TakenBack:
    still_bidding = state.verdict is None and state.turn == earlier.turn
    if not still_bidding:
        return TakenBack({}, (), {}, _foreseen(state))
    if earlier.blocked is None:
        return TakenBack({}, (), {}, _foreseen(state), tuple(sorted(state.bids)))
    votes = {c: roster.open_votes(earlier.worms[c], cast) for c, cast in state.votes.items()}
    made = _bids(state, earlier)
    bids = {c: bid for c, bid in made.items() if not earlier.is_refused(c, bid)}
    dropped = tuple(sorted(state.dropped.union(made, state.bids).difference(bids)))
    return TakenBack(bids, tuple(sorted(state.closed)), votes, _foreseen(state), dropped)


def _bids(state: Race, earlier: Race) -> dict[Colour, SealedBid]:
    bids = dict(state.bids)
    swapped = [swap.worm for swap in state.swaps[len(earlier.swaps) :]]
    for colour in state.worms:
        old = earlier.bids.get(colour)
        if colour in swapped and colour in bids:
            # Made by someone who is now no longer the setter.
            del bids[colour]
        elif old and colour not in bids and (colour in swapped or _ruled_out(state, colour, old)):
            # The action itself had taken this bid away.
            bids[colour] = old
    return bids


def _ruled_out(race: Race, colour: Colour, bid: SealedBid) -> bool:
    return race.worms[colour].withdrawn or race.is_refused(colour, bid)


def _foreseen(race: Race) -> dict[int, tuple[Face, ...]]:
    rolled = race.settings.extra_dice in ("before", "after") and not race.settings.real_dice
    shown = race.verdict.blocked if race.verdict else race.blocked
    return {**race.foreseen, race.turn: shown} if rolled and shown else race.foreseen
