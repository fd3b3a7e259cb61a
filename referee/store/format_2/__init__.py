"""Reads format 2 as plain JSON, so that no change to today's types can alter what it means."""

from collections.abc import Callable
from typing import Any

import msgspec
from sqlite_utils import Database

from referee.store.format_2 import results
from referee.store.format_2.players import players_become_people
from referee.store.rows import LogRow, checked

TABLES = (
    *("people", "signups", "removed", "teams", "competitions", "races"),
    *("tracks", "keys", "options", "counters", "history"),
)
Json = dict[str, Any]
# By table and id. A step changes the rows in place, and may fill a table that is new.
Tables = dict[str, dict[Any, Json]]
_STEPS: tuple[Callable[[Tables, list[LogRow]], None], ...] = (
    results.keep_finals,
    results.add_scored_steps,
    results.add_officials,
    results.drop_invented_finals,
    players_become_people,
)


def upgraded(db: Database) -> dict[str, dict[Any, str]]:
    """The rows of each table, as format 3 holds them. The log stays as it is."""
    day = {t: {key: msgspec.json.decode(body) for key, body in checked(db, t)} for t in TABLES}
    log = [LogRow(*row) for row in checked(db, "log")]
    for step in _STEPS:
        step(day, log)
    return {
        table: {key: msgspec.json.encode(row).decode() for key, row in rows.items()}
        for table, rows in day.items()
    }
