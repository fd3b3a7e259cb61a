"""The rows of an event file, each with a checksum."""

import zlib
from collections.abc import Iterator, Sequence
from sqlite3 import DataError
from typing import Any

from msgspec import Struct
from sqlite_utils import Database


class LogRow(Struct, frozen=True):
    """An accepted command. Only its type and its outcome are kept, so the log holds no names."""

    seq: int
    # "desk" for what a command adds to races other than its own.
    sender: str
    id: str
    type: str
    race: int | None
    events: str | None
    at: float
    # See `Outcome.undoes`.
    undoes: int | None = None


def put(db: Database, table: str, values: Sequence[object]) -> None:
    verb, marks = "INSERT" if table == "log" else "REPLACE", "?, " * len(values)
    db.execute(f"{verb} INTO [{table}] VALUES ({marks}?)", (*values, _crc(values)))


def checked(db: Database, table: str) -> Iterator[tuple[Any, ...]]:
    """Finds damage within rows, which SQLite's own checks pass over."""
    for row in db.execute(f"SELECT * FROM [{table}] ORDER BY 1"):
        if _crc(row[:-1]) != row[-1]:
            raise DataError(table)
        yield row[:-1]


def _crc(values: Sequence[object]) -> int:
    return zlib.crc32("\0".join(map(str, values)).encode())
