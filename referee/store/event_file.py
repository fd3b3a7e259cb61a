"""Reading and writing an open event: the log of commands, and the day's tables."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import astuple, replace
from sqlite_utils import Database

from referee.day.model import Day
from referee.errors import Illegal, NotSaved
from referee.games import rules_for
from referee.store.changes import Delta
from referee.store.journal import Journal
from referee.store.rows import LogRow, checked, put
from referee.store.soundness import TABLES, check_references, event_decoder, row_decoder

__all__ = ["EventFile", "Snapshot"]

_NOT_THE_CONTENT = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_UNREADABLE = (msgspec.DecodeError, TypeError, UnicodeError, LookupError, OverflowError)


class EventFile:
    def __init__(self, db: Database, path: Path) -> None:
        self._db = db
        self.path = path
        self.journal = Journal(db, path)

    def verify(self) -> None:
        with self._reading():
            logged = self._checked_races()
            day = self.day()
            check_references(day)
            generation = self._db.execute("SELECT previous, present FROM generation").fetchall()
            if day.races.keys() - logged or not generation:
                raise sqlite3.DataError

    def day(self) -> Day:
        tables = {}
        with self._reading():
            for table in TABLES:
                decode = row_decoder(table).decode
                tables[table] = {key: decode(body) for key, body in checked(self._db, table)}
        return Day(**tables)

    def find(self, sender: str, command_id: str) -> LogRow | None:
        found = self._rows("sender = ? AND id = ?", [sender, command_id])
        return found[0] if found else None

    def log_of(self, race: int) -> list[LogRow]:
        return self._rows("race = ? AND events IS NOT NULL ORDER BY seq", [race])

    def whole_log(self) -> list[LogRow]:
        return self._rows("true ORDER BY seq", [])

    def log_from(self, seq: int) -> list[LogRow]:
        return self._rows("seq >= ? ORDER BY seq", [seq])

    def next_seq(self) -> int:
        with self._reading():
            last = self._db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'log'").fetchone()
        return int(last[0]) + 1 if last else 1

    def latest_moment(self) -> float:
        with self._reading():
            return float(self._db.execute("SELECT max(at) FROM log").fetchone()[0] or 0)

    @contextmanager
    def copied(self) -> Iterator["EventFile"]:
        """In memory, and not verified again."""
        with closing(sqlite3.connect(":memory:")) as memory:
            with self._reading():
                self._db.conn.backup(memory)
            yield EventFile(Database(memory), self.path)

    def commit(
        self, rows: Sequence[LogRow], day: Day, changed: dict[str, Delta], *, afresh: bool = False
    ) -> None:
        """Returns once all of it is on disk, or raises with none of it there.

        `afresh` drops the log so far.
        """
        changing = any(delta.gone or delta.written for delta in changed.values())
        try:
            with self.transaction(one_statement=len(rows) == 1 and not (changing or afresh)):
                if afresh:
                    self._start_log(rows)
                for row in rows:
                    if row.events is not None and (race := day.races.get(row.race or 0)):
                        event_decoder(rules_for(race.game, race.setup)).decode(row.events)
                    put(self._db, "log", astuple(row))
                if changing:
                    self._write(day, changed)
        except _UNREADABLE as error:
            raise Illegal("error.not_storable") from error

    @contextmanager
    def transaction(self, *, one_statement: bool = False) -> Iterator[None]:
        """Commits within it reach the disk only at its end."""
        try:
            with self.journal.transaction(one_statement=one_statement):
                yield
        except sqlite3.Error as error:
            raise NotSaved("error.not_saved", cause=str(error)) from None

    def scrub(self) -> None:
        """Writes the file anew. Even with `secure_delete`, pages keep bits of rows that moved."""
        try:
            self.journal.vacuum()
        except sqlite3.Error:
            raise NotSaved("error.names_stay", path=str(self.path)) from None

    def _checked_races(self) -> Iterable[int | None]:
        return {LogRow(*row).race for row in checked(self._db, "log")}

    def _start_log(self, coming: Sequence[LogRow]) -> None:
        # The referees' keys live on, so a late repeat must still act only once.
        kept = self._rows("sender LIKE 'referee:%' ORDER BY seq DESC LIMIT 500", [])
        self._db.execute("DELETE FROM log")
        taken = {(row.sender, row.id) for row in coming}
        for row in kept:
            if (row.sender, row.id) not in taken:
                put(self._db, "log", astuple(replace(row, race=None, events=None, undoes=None)))

    def _write(self, day: Day, changed: dict[str, Delta]) -> None:
        for table, delta in changed.items():
            for key in delta.gone:
                self._db.execute(f"DELETE FROM [{table}] WHERE id = ?", [key])
            for key in delta.written:
                body = msgspec.json.encode(getattr(day, table)[key])
                row_decoder(table).decode(body)
                put(self._db, table, (msgspec.convert(key, TABLES[table][0]), body.decode()))
        check_references(day, changed)
        for race in changed["races"].written:
            if not self._rows("race = ? AND events IS NOT NULL LIMIT 1", [race]):
                raise LookupError(f"log {race}")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, *_UNREADABLE) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_CONTENT:
                raise NotSaved("file.unusable", path=self.path.name, cause=str(error)) from None
            raise Illegal("file.damaged", path=self.path.name) from None

    def _rows(self, where: str, values: Sequence[object]) -> list[LogRow]:
        with self._reading():
            rows = self._db.execute(f"SELECT * FROM log WHERE {where}", values)
            return [LogRow(*row[:-1]) for row in rows]


class Snapshot(EventFile):
    """A copy that nobody writes to. It keeps what verifying it has read."""

    def __init__(self, db: Database, path: Path) -> None:
        super().__init__(db, path)
        self._day = super().day()
        self._logs: defaultdict[int | None, list[LogRow]] = defaultdict(list)
        self.verify()

    def day(self) -> Day:
        return self._day

    def log_of(self, race: int) -> list[LogRow]:
        return self._logs[race]

    def _checked_races(self) -> Iterable[int | None]:
        self._logs.clear()
        for values in checked(self._db, "log"):
            if (row := LogRow(*values)).events is not None:
                self._logs[row.race].append(row)
        return self._logs
