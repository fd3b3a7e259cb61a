"""Reading and writing an open event: the log of commands, and the day's tables."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace
from sqlite_utils import Database

from referee.day.model import Day
from referee.errors import Illegal, NotSaved
from referee.store.changes import Delta

_NOT_THE_CONTENT = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


class Row(Struct, frozen=True):
    """An accepted command. Only its type and its outcome are kept, so the log holds no names."""

    seq: int
    sender: str
    id: str
    type: str
    race: int | None
    events: str | None
    at: float
    # See `Outcome.undoes`.
    undoes: int | None = None


class EventFile:
    def __init__(self, db: Database, path: Path) -> None:
        self._db = db
        self.path = path
        self._inodes: dict[Path, int] = {}

    def watch_place(self) -> None:
        """From now on a commit fails if the file is gone. SQLite would write on into nothing."""
        # Also leaves the file whole without its write-ahead log, in case only it gets copied.
        self.purge()
        parts = (self.path, Path(f"{self.path}-wal"))
        self._inodes = {part: part.stat().st_ino for part in parts}

    def verify(self) -> None:
        """Finds damage within rows, which SQLite's own checks pass over."""
        with self._reading():
            for table in ("log", *Day.__struct_fields__):
                columns = ", ".join(Row.__struct_fields__) if table == "log" else "id, body"
                rows = self._db.execute(f"SELECT {columns}, crc FROM [{table}]")
                if any(_crc(row[:-1]) != row[-1] for row in rows):
                    raise sqlite3.DataError
            logged = {race for (race,) in self._db.execute("SELECT DISTINCT race FROM log")}
            day = self.day()
            racing = {team for race in day.races.values() for team in race.teams.values()}
            if day.races.keys() - logged or racing - day.teams.keys():
                raise sqlite3.DataError

    def day(self) -> Day:
        tables = {}
        with self._reading():
            for field in msgspec.structs.fields(Day):
                decode = msgspec.json.Decoder(field.type.__args__[1]).decode
                rows = self._db.execute(f"SELECT id, body FROM [{field.name}] ORDER BY id")
                tables[field.name] = {key: decode(body) for key, body in rows}
        return Day(**tables)

    def find(self, sender: str, command_id: str) -> Row | None:
        found = self._rows("sender = ? AND id = ?", [sender, command_id])
        return found[0] if found else None

    def log_of(self, race: int) -> list[Row]:
        return self._rows("race = ? AND events IS NOT NULL ORDER BY seq", [race])

    def next_seq(self) -> int:
        with self._reading():
            last = self._db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'log'").fetchone()
        return int(last[0]) + 1 if last else 1

    def commit(
        self, row: Row | None, day: Day, changed: dict[str, Delta], *, afresh: bool = False
    ) -> None:
        """Returns once all of it is on disk, or raises with none of it there."""
        if not self._in_place():
            raise NotSaved("error.file_gone", name=self.path.name)
        try:
            with self._db.atomic():
                if afresh:
                    # The referees' keys live on, so a late repeat must still act only once.
                    kept = self._rows("sender LIKE 'referee:%' ORDER BY seq DESC LIMIT 500", [])
                    self._db.execute("DELETE FROM log")
                    for earlier in kept:
                        self._put("log", astuple(replace(earlier, race=None, events=None)))
                if row:
                    self._put("log", astuple(row))
                for table, delta in changed.items():
                    self._write(table, getattr(day, table), delta)
        except sqlite3.Error as error:
            raise NotSaved("error.not_saved", cause=str(error)) from None

    def purge(self) -> bool:
        """Empties the write-ahead log, where overwritten rows linger. A reader can prevent it."""
        with suppress(sqlite3.Error):
            return not self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
        return False

    def _in_place(self) -> bool:
        with suppress(OSError):
            return all(part.stat().st_ino == inode for part, inode in self._inodes.items())
        return False

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, msgspec.DecodeError, TypeError, UnicodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_CONTENT:
                raise NotSaved("file.unusable", path=self.path.name, cause=str(error)) from None
            raise Illegal("file.damaged", path=self.path.name) from None

    def _rows(self, where: str, values: Sequence[object]) -> list[Row]:
        with self._reading():
            rows = self._db.execute(f"SELECT * FROM log WHERE {where}", values)
            return [Row(*row[:-1]) for row in rows]

    def _write(self, table: str, rows: dict[Any, Struct], delta: Delta) -> None:
        for key in delta.gone:
            self._db.execute(f"DELETE FROM [{table}] WHERE id = ?", [key])
        for key in delta.written:
            self._put(table, (key, msgspec.json.encode(rows[key]).decode()))

    def _put(self, table: str, values: tuple[object, ...]) -> None:
        verb, marks = "INSERT" if table == "log" else "REPLACE", "?, " * len(values)
        self._db.execute(f"{verb} INTO [{table}] VALUES ({marks}?)", (*values, _crc(values)))


def _crc(values: tuple[object, ...]) -> int:
    return zlib.crc32("\0".join(map(str, values)).encode())
