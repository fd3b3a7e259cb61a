"""What a role sees, field by field. The tunnels stay covered for everyone until the end."""

from typing import Any

from referee.games.game import Role
from referee.games.wurm_drin.calls import calls
from referee.games.wurm_drin.model import SECTION_CM, TOKENS, Garden, Move

FEW = 3


def view(state: Garden, role: Role) -> dict[str, Any]:
    bettors = [worm for worm in state.bettors if role.plays(worm)]
    to_play = None if state.winner else state.to_play
    may = {
        "roll": state.phase == "rolling" and role.plays(to_play),
        "pick": state.phase == "picking" and role.plays(to_play),
        "bet": bool(bettors),
    }
    shown = {
        "turn": state.round,
        "phase": state.phase,
        "long": state.setup.long,
        "dice": state.setup.dice,
        "marks": state.setup.marks,
        "to_play": to_play,
        "worms": {
            worm: {"seen": tunnel.seen, "bet": state.bets.get(worm)}
            for worm, tunnel in state.tunnels.items()
        },
        "supply": {
            colour: {"size": cm, "left": _roughly(state.left(colour))}
            for colour, cm in SECTION_CM.items()
        },
        "last": state.last and _move(state.last),
        "token": state.token,
        "bettors": bettors,
        "first": {token: state.first.get(token) for token in TOKENS},
        "calls": list(calls(state)),
        "winner": state.winner,
        "may": [name for name, allowed in may.items() if allowed],
    }
    if state.winner:
        shown["lengths"] = {worm: tunnel.length for worm, tunnel in state.tunnels.items()}
        shown["pieces"] = {worm: tunnel.pieces for worm, tunnel in state.tunnels.items()}
    return shown


def _roughly(left: int) -> str:
    """Exact counts would tell what has been pushed in so far."""
    return "plenty" if left > FEW else "few" if left else "none"


def _move(move: Move) -> dict[str, Any]:
    return {
        "worm": move.worm,
        "rolled": move.rolled,
        "section": move.section,
        "decided": move.decided,
        "right": move.right,
    }
