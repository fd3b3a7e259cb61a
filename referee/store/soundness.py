"""What a file must hold to be opened. Every commit is held to the same, so none can spoil one."""

from functools import cache
from typing import Any, get_args

import msgspec

from referee.day.model import Day
from referee.day.references import POINTED_AT, dangling
from referee.games.game import Game
from referee.store.changes import Delta

# Each table of the day, with the types of its ids and its rows.
TABLES = {field.name: get_args(field.type) for field in msgspec.structs.fields(Day)}


@cache
def row_decoder(table: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(TABLES[table][1])


@cache
def event_decoder(rules: Game) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[rules.EVENTS])  # type: ignore[name-defined]


def check_references(day: Day, changed: dict[str, Delta] | None = None) -> None:
    """Raises a LookupError if one table points at a row that another lacks."""
    suspects = day
    if changed and not any(changed[table].gone for table in POINTED_AT):
        # Looking only at what was written lets race 500 start as quickly as the first.
        tables: dict[str, Any] = {
            table: {key: getattr(day, table)[key] for key in delta.written}
            for table, delta in changed.items()
        }
        suspects = Day(**tables)
    if missing := dangling(day, suspects):
        raise LookupError(missing)
