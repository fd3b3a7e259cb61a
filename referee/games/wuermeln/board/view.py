"""What each role sees of the board: the race's own view, and the pieces."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from referee.games import wuermeln
from referee.games.game import Role
from referee.games.wuermeln.board import bot_moves
from referee.games.wuermeln.board.geometry import Floor, Point, points
from referee.games.wuermeln.board.model import Laid, Table, Temper
from referee.games.wuermeln.model import Colour
from referee.games.wuermeln.view import WuermelnView

# The race's calls that speak of one worm's move.
OF_A_MOVE = ("move", "posts", "swing")


class FloorView(Struct, frozen=True):
    worms: dict[Colour, tuple[Point, ...]]
    posts: tuple[Point, ...]
    to_move: Colour | None


class ShortestWay(Struct, frozen=True, omit_defaults=True):
    """The fields of a `move`."""

    path: tuple[Point, ...]
    squirm: tuple[Point, ...] | None = None


class BoardView(WuermelnView, frozen=True, kw_only=True):
    floor: FloorView
    opening: FloorView
    laid: tuple[Laid, ...]
    bots: dict[Colour, Temper]
    stand_ins: tuple[Colour, ...] | UnsetType
    shortest: ShortestWay | UnsetType


def view(state: Table, role: Role) -> BoardView:
    # A bot's seat has a key like any other, which must not show its bid.
    role = Role(role.referee, tuple(worm for worm in role.worms if worm not in state.bots))
    race, next_move = wuermeln.view(state.race, role), state.next_move
    to_move = next_move.worm if next_move else None
    shortest: ShortestWay | UnsetType = UNSET
    if next_move and role.plays(next_move.worm):
        plan = bot_moves.offered(state.floor, next_move.worm, next_move.number)
        shortest = ShortestWay(points(plan.path), points(plan.squirm) if plan.squirm else None)
    may = _may(state, race.may) if shortest is UNSET else ["move"]
    calls = [call for call in race.calls if call.kind not in OF_A_MOVE or to_move in call.worms]
    return BoardView(
        **asdict(replace(race, may=may, calls=calls, replay=UNSET)),
        floor=_floor(state.floor, to_move),
        opening=_floor(state.opening, None),
        laid=state.laid,
        bots=state.bots,
        stand_ins=state.stand_ins if role.referee else UNSET,
        shortest=shortest,
    )


def _may(table: Table, in_a_race: list[str]) -> list[str]:
    kept = {
        "dice": table.race.blocked is None,
        "bid": len(table.bots) < len(table.race.worms),
        "reveal": True,
        "choose": True,
    }
    return [name for name in in_a_race if kept.get(name)]


def _floor(floor: Floor, to_move: Colour | None) -> FloorView:
    worms = {colour: points(body) for colour, body in floor.worms.items()}
    return FloorView(worms, points(floor.posts), to_move)
