"""What a role sees, field by field. The tunnels stay covered for everyone until the end."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from referee.games.game import Call, Role
from referee.games.wurm_drin.calls import calls
from referee.games.wurm_drin.model import (
    SECTION_CM,
    TOKENS,
    Colour,
    Die,
    Garden,
    LatestRoll,
    Mark,
    Marks,
    Phase,
    Piece,
    Token,
    Worm,
)

FEW = 3
Left = Literal["plenty", "few", "none"]


class GardenWorm(Struct, frozen=True):
    seen: tuple[Mark, ...]
    bet: Worm | None


class GardenPile(Struct, frozen=True):
    size: int
    left: Left


class GardenMove(Struct, frozen=True):
    worm: Worm
    rolled: Colour
    section: Colour | None
    decided: Token | None
    right: tuple[Worm, ...]


class GardenView(Struct, frozen=True):
    turn: int
    phase: Phase
    long: bool
    dice: Die
    marks: Marks
    finish: int
    to_play: Worm | None
    worms: dict[Worm, GardenWorm]
    supply: dict[Colour, GardenPile]
    last: GardenMove | None
    token: Token | None
    bettors: list[Worm]
    first: dict[Token, Worm | None]
    calls: list[Call]
    winner: Worm | None
    may: list[str]
    lengths: dict[Worm, int] | UnsetType
    pieces: dict[Worm, tuple[Piece, ...]] | UnsetType


def view(state: Garden, role: Role) -> GardenView:
    bettors = [worm for worm in state.bettors if role.plays(worm)]
    to_play, tunnels = None if state.winner else state.to_play, state.tunnels.items()
    may = {
        "roll": state.phase == "rolling" and role.plays(to_play),
        "pick": state.phase == "picking" and role.plays(to_play),
        "bet": bool(bettors),
    }
    return GardenView(
        turn=state.round,
        phase=state.phase,
        long=state.setup.long,
        dice=state.setup.dice,
        marks=state.setup.marks,
        finish=state.setup.finish_cm,
        to_play=to_play,
        worms={worm: GardenWorm(tunnel.seen, state.bets.get(worm)) for worm, tunnel in tunnels},
        supply={
            colour: GardenPile(cm, _roughly(state.left(colour)))
            for colour, cm in SECTION_CM.items()
        },
        last=_move(state.last) if state.last else None,
        token=state.token,
        bettors=bettors,
        first={token: state.first.get(token) for token in TOKENS},
        calls=list(calls(state)),
        winner=state.winner,
        may=[name for name, allowed in may.items() if allowed],
        lengths={worm: tunnel.length for worm, tunnel in tunnels} if state.winner else UNSET,
        pieces={worm: tunnel.pieces for worm, tunnel in tunnels} if state.winner else UNSET,
    )


def _roughly(left: int) -> Left:
    """Exact counts would tell what has been pushed in so far."""
    return "plenty" if left > FEW else "few" if left else "none"


def _move(move: LatestRoll) -> GardenMove:
    return GardenMove(move.worm, move.rolled, move.section, move.decided, move.right)
