"""What a file must hold to be opened. Every commit is held to the same, so none can spoil one."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

import msgspec

from referee.day.model import Day
from referee.games import GAMES

# Each table of the day, with the types of its ids and its rows.
TABLES = {field.name: get_args(field.type) for field in msgspec.structs.fields(Day)}


@cache
def row_decoder(table: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(TABLES[table][1])


@cache
def event_decoder(game: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[GAMES[game].EVENTS])  # type: ignore[misc]


def check_references(day: Day) -> None:
    """Raises a LookupError if one table points at a row that another lacks."""
    for table, wanted in _references(day):
        if missing := wanted.difference(getattr(day, table), [None]):
            raise LookupError(f"{table} {missing}")


def _references(day: Day) -> Iterator[tuple[str, set[Any]]]:
    yield "teams", {team for race in day.races.values() for team in race.teams.values()}
