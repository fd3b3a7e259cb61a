"""Reads format 1 as plain JSON, so that no change to today's types can alter what it means."""

from typing import Any

import msgspec
from sqlite_utils import Database

from referee.store.format_1 import repairs
from referee.store.format_1.log import with_undoes
from referee.store.rows import checked

TABLES = ("people", "teams", "fixtures", "races", "tracks", "options", "keys")


def upgraded(db: Database) -> tuple[list[tuple[Any, ...]], dict[str, dict[Any, str]]]:
    """The rows of the log and of each table, as format 2 holds them."""
    day = {t: {key: msgspec.json.decode(body) for key, body in checked(db, t)} for t in TABLES}
    repairs.shorten_names(day)
    repairs.end_orphaned_practices(day)
    log = list(with_undoes(checked(db, "log")))
    return log, {
        table: {key: msgspec.json.encode(row).decode() for key, row in rows.items()}
        for table, rows in day.items()
    }
