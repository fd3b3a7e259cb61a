"""Reading and writing an open event: the log of commands, and the day's tables."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from referee.event.day import Day
from referee.phrase import Illegal, NotSaved


class Row(Struct, frozen=True):
    """An accepted command. Only its type and its outcome are kept, so the log holds no names."""

    seq: int
    sender: str
    id: str
    type: str
    race: int | None
    events: str | None
    at: float


class EventFile:
    def __init__(self, db: Database, path: Path) -> None:
        self._db = db
        self.path = path

    def day(self) -> Day:
        tables = {}
        try:
            for field in msgspec.structs.fields(Day):
                decode = msgspec.json.Decoder(field.type.__args__[1]).decode
                rows = self._db.execute(f"SELECT id, body FROM [{field.name}] ORDER BY id")
                tables[field.name] = {key: decode(body) for key, body in rows}
        except msgspec.DecodeError:
            raise Illegal("file.damaged", path=str(self.path)) from None
        return Day(**tables)

    def find(self, sender: str, command_id: str) -> Row | None:
        found = self._rows("sender = ? AND id = ?", [sender, command_id])
        return found[0] if found else None

    def log_of(self, race: int) -> list[Row]:
        return self._rows("race = ? AND events IS NOT NULL ORDER BY seq", [race])

    def next_seq(self) -> int:
        last = self._db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'log'").fetchone()
        return int(last[0]) + 1 if last else 1

    def commit(self, row: Row | None, old: Day, new: Day, *, afresh: bool = False) -> None:
        """Returns once all of it is on disk, or raises with none of it there."""
        try:
            with self._db.atomic():
                if afresh:
                    self._db.execute("DELETE FROM log")
                if row:
                    values = msgspec.structs.astuple(row)
                    self._db.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)", values)
                for table in Day.__struct_fields__:
                    self._write(table, getattr(old, table), getattr(new, table))
        except sqlite3.Error as error:
            raise NotSaved("error.not_saved", cause=str(error)) from None

    def purge(self) -> None:
        """Empties the write-ahead log, where overwritten rows would linger."""
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _rows(self, where: str, values: Sequence[object]) -> list[Row]:
        return [Row(*row) for row in self._db.execute(f"SELECT * FROM log WHERE {where}", values)]

    def _write(self, table: str, old: dict[Any, Struct], new: dict[Any, Struct]) -> None:
        if old is new:
            return
        for key in old.keys() - new.keys():
            self._db.execute(f"DELETE FROM [{table}] WHERE id = ?", [key])
        for key in [key for key, row in new.items() if old.get(key) is not row]:
            body = msgspec.json.encode(new[key]).decode()
            self._db.execute(f"REPLACE INTO [{table}] VALUES (?, ?)", [key, body])
