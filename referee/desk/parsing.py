"""From a request's bytes to a typed command."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, cast

import msgspec
from msgspec import Meta, Struct

from referee.day.commands import Start
from referee.desk.validation import malformed
from referee.errors import Malformed
from referee.games import GAMES
from referee.games.game import MAX_ID, Command, Number

T = TypeVar("T")
_WITH_INFINITY = msgspec.json.Decoder(float_hook=float)


class Envelope(Struct, frozen=True):
    """What every command has, which is enough to tell who decides it."""

    id: Annotated[str, Meta(min_length=1, max_length=MAX_ID)]
    type: Annotated[str, Meta(max_length=40)]
    race: Number | None = None
    end_races: bool = False
    ask_first: bool = False


def type_of(command: type[Command]) -> str:
    return str(command.__struct_config__.tag)


def parse(body: bytes, kind: type[T]) -> T:
    return cast(T, _decoded(body, _decoder(cast(Any, kind)), kind))


def move(body: bytes, kind: type[T]) -> T:
    """A number such as 1e999 is well-formed, so it is for the game's rules to refuse."""
    return convert(_decoded(body, _WITH_INFINITY, kind), kind)


def _decoded(body: bytes, decoder: msgspec.json.Decoder[Any], kind: type) -> Any:
    try:
        return decoder.decode(body)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed(error, kind) from None
    except RecursionError:
        raise Malformed("error.too_deep") from None


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def convert(fields: Mapping[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise malformed(error, kind) from None


def start(body: bytes) -> Start:
    """The game's own fields stand beside the command's, and are checked when it starts."""
    fields = parse(body, dict[str, Any])
    game = fields.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise Malformed("error.unknown_game", games=list(GAMES))
    own = {
        name: fields.pop(name)
        for name in {"type", *Start.__struct_fields__} - {"setup"}
        if name in fields
    }
    return convert(own | {"setup": fields}, Start)
