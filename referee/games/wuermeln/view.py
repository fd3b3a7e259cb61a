"""What each role sees of a race, field by field. A sealed phone bid goes to its own seat alone."""

from typing import Any

from referee.games.game import Role
from referee.games.wuermeln import bidding, calls, lineup, roster
from referee.games.wuermeln.goal import swung
from referee.games.wuermeln.honours import honours
from referee.games.wuermeln.model import Colour, Move, Race


def view(state: Race, role: Role) -> dict[str, Any]:
    verdict, settings, phase = state.verdict, state.settings, state.phase
    swing = verdict.swing if verdict else None
    grounds = {colour: state.ground(colour) for colour in state.worms}
    shown = {
        "turn": state.turn,
        "phase": phase,
        "format": settings.format,
        "dice": {
            "rule": settings.extra_dice,
            "count": settings.dice_count,
            "real": settings.real_dice,
        },
        "blocked": verdict.blocked if verdict else state.blocked or (),
        "lone_x": verdict.lone_x if verdict else None,
        "free": verdict.free if verdict and phase == "choosing" else (),
        "worms": {colour: _worm(state, colour, role, grounds) for colour in state.worms},
        "order": [_move(state, move) for move in state.moves_made if phase == "moving"],
        "swing": swing,
        "goal": swung(state.goal, swing),
        "pad": state.full_pad,
        "calls": list(calls.calls(state)),
        "winner": state.winner,
        "may": _may(state, role),
    }
    if state.winner:
        shown |= {"by_decision": state.by_decision, "honours": list(honours(state))}
    return shown


def _worm(race: Race, colour: Colour, role: Role, grounds: dict[Colour, int]) -> dict[str, Any]:
    worm, bid = race.worms[colour], race.bids.get(colour)
    shown: dict[str, Any] = {
        "line": worm.line,
        "holder": worm.holder,
        "barred": worm.barred,
        "ready": bid is not None,
        "segments": worm.segments,
        "ground": grounds[colour],
        "rank": 1 + sum(ground > grounds[colour] for ground in grounds.values()),
    }
    if worm.withdrawn:
        shown["withdrawn"] = True
    if move := next((move for move in race.moves_made if move.worm == colour), None):
        shown["line_after"] = lineup.led_by(worm.line, move.head)
    if race.verdict and race.phase == "moving":
        after = bidding.worm_after(worm, colour, race.verdict)
        shown |= {"holder_after": after.holder, "barred_after": after.barred}
    if worm.setter:
        votes = sorted(race.votes.get(colour, {}).items())
        shown |= {"setter": worm.setter, "votes": dict(votes), "majority": roster.majority(worm)}
    if role.plays(colour):
        shown["closed"] = race.is_closed(colour)
        shown["card"] = bool(bid and bid.card)
        # People can look at the referee's tablet, so it shows only the cards entered on it.
        if bid and (bid.card or colour in role.worms):
            shown["bid"] = bid.face
    return shown


def _move(race: Race, move: Move) -> dict[str, Any]:
    line = lineup.led_by(race.worms[move.worm].line, move.head)
    return {
        "worm": move.worm,
        "number": move.number,
        "moved": move.moved,
        "head": move.head,
        "runners": line[: move.moved][::-1],
        "posts": calls.posts(race, move),
    }


def _may(race: Race, role: Role) -> list[str]:
    """The commands that move the turn along and that this role could send now."""
    own = [colour for colour in race.running if role.plays(colour)]
    verdict, referee = race.verdict, role.referee
    if race.winner or not own:
        return []
    if verdict:
        x = verdict.lone_x in own
        may = {
            "choose": x and verdict.waiting,
            "gate": x and not verdict.waiting,
            "correct": referee,
            "next_turn": referee and not verdict.waiting,
        }
    else:
        open_ = [colour for colour in own if referee or not race.is_closed(colour)]
        may = {
            "dice": referee and race.blocked is None,
            "bid": bool(open_) and race.blocked is not None,
            "vote": any(race.worms[colour].setter for colour in open_),
            "close": referee and not race.closed.issuperset(own),
            "reopen": referee and any(map(race.is_closed, own)),
            "reveal": referee and all(colour in race.bids for colour in own),
            "paper": referee,
        }
    return [name for name, allowed in may.items() if allowed]
