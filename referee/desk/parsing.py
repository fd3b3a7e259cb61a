"""From a request's bytes to a typed command."""

from typing import Annotated, Any, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from referee.day import commands
from referee.day.races import Opening
from referee.errors import Malformed
from referee.games import GAMES
from referee.games.game import MAX_ID, Command, Number

T = TypeVar("T")


class Envelope(Struct, frozen=True):
    """What every command has, which is enough to tell who decides it."""

    id: Annotated[str, Meta(min_length=1, max_length=MAX_ID)]
    type: Annotated[str, Meta(max_length=40)]
    race: Number | None = None


def by_type(union: Any) -> dict[str, type[Command]]:
    return {kind.__struct_config__.tag: kind for kind in get_args(union)}


EVENT_COMMANDS = by_type(commands.COMMANDS)
GAME_COMMANDS = {name: by_type(game.COMMANDS) for name, game in GAMES.items()}
TYPES = {"start", *EVENT_COMMANDS}.union(*GAME_COMMANDS.values())


def parse(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed("error.malformed", cause=str(error)[:200]) from None
    except RecursionError:
        raise Malformed("error.too_deep") from None


def envelope(body: bytes) -> Envelope:
    head = parse(body, Envelope)
    if head.type not in TYPES:
        raise Malformed("error.unknown_type", type=head.type)
    return head


def start(body: bytes) -> Opening:
    fields = parse(body, dict[str, Any])
    game = fields.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise Malformed("error.unknown_game", games=list(GAMES))
    envelope_fields = ("game", "type", *Command.__struct_fields__)
    return Opening(game, {k: v for k, v in fields.items() if k not in envelope_fields})


def setup_of(opening: Opening) -> Struct:
    try:
        return msgspec.convert(opening.setup, GAMES[opening.game].SETUP)
    except msgspec.ValidationError as error:
        raise Malformed("error.malformed", cause=str(error)[:200]) from None
