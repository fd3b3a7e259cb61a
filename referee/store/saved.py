"""Backups as something to go back to: what there is to choose from, and one read whole."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from referee.day.model import Day
from referee.errors import Illegal, NotFound, Refusal
from referee.store import backups
from referee.store.journal import connect
from referee.store.ledger import Ledger
from referee.store.opening import for_reading
from referee.store.rows import LogRow

# 500 races come to about a third of this.
MAX_UPLOAD = 32 << 20


class Saved(Struct, frozen=True):
    day: Day
    log: list[LogRow]
    next_seq: int


class Result(Struct, frozen=True):
    """The part of a race's record that a backup's title needs, in every format."""

    winner: str | None = None
    stage: str | None = None
    number: int = 0


class Copy(Struct, frozen=True):
    """An automatic backup or an archive, at a glance."""

    path: Path
    made: datetime
    reason: str
    # Of the race after which it was made.
    result: Result
    people: int
    races: int


def copies(event: Path) -> list[Copy]:
    """The newest first. What cannot be read is not offered."""
    found = []
    for path in backups.newest_first(_paths(event)):
        with suppress(sqlite3.Error, msgspec.DecodeError, UnicodeError):
            found.append(_glance(path))
    return found


def named(event: Path, name: str) -> Path:
    for path in _paths(event):
        if path.name == name:
            return path
    raise NotFound("error.no_such_backup")


def read(source: Path) -> Saved:
    """Replays every race, so that nothing is restored that fails later."""
    with for_reading(source) as file:
        ledger = Ledger(file)
        for race in ledger.day.races:
            ledger.running(race)
        return Saved(ledger.day, file.whole_log(), file.next_seq())


def newest_day(event: Path) -> Day:
    """What is known of an event whose file is lost."""
    for copy in copies(event):
        with suppress(Refusal), for_reading(copy.path) as file:
            return file.day()
    return Day()


def read_offered(source: Path | bytes) -> Saved:
    """As `read`, with refusals for someone who knows no paths."""
    try:
        if isinstance(source, Path):
            return read(source)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "upload").write_bytes(source)
            return read(Path(scratch, "upload"))
    except Illegal as refusal:
        keys = {"file.not_event": "error.restore_foreign", "file.newer": "error.restore_newer"}
        raise Illegal(keys.get(refusal.phrase.key, "error.restore_damaged")) from None


def _paths(event: Path) -> list[Path]:
    return [*backups.listed(event), *backups.archives(event)]


def _glance(path: Path) -> Copy:
    reason, race = backups.reason_for(path)
    with closing(connect(path, "immutable=1")) as db:
        (people,) = db.execute("SELECT count(*) FROM people").fetchone()
        (races,) = db.execute("SELECT count(*) FROM races WHERE id > 0").fetchone()
        record = db.execute("SELECT body FROM races WHERE id = ?", [race]).fetchone()
    result = msgspec.json.decode(record[0], type=Result) if record else Result()
    return Copy(path, backups.stamp_of(path).made, reason, result, people, races)
