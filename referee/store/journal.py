"""The write-ahead log beside an event file, which holds the commits of the last moments."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

from sqlite_utils import Database

from referee.errors import NotSaved

# A long wait for someone else's lock would stop the whole hall.
WAIT_MS = 1000


def log_beside(event: Path) -> Path:
    return Path(f"{event}-wal")


def connect(event: Path, mode: str) -> sqlite3.Connection:
    # A host reads on its event loop and writes on a thread, though never both at once.
    uri = f"{event.as_uri()}?{mode}"
    db = sqlite3.connect(uri, uri=True, timeout=WAIT_MS / 1000, check_same_thread=False)
    # Each connection has its own setting, which also holds for the copies that it makes.
    db.execute("PRAGMA secure_delete = ON")
    return db


class Journal:
    def __init__(self, db: Database, event: Path) -> None:
        self._db, self._event, self._log = db, event, log_beside(event)
        self._inodes: dict[Path, int | None] = {}
        # Whether the event file is whole without the log.
        self.settled = False

    def watch(self) -> None:
        """From now on a commit fails if the file is gone. SQLite would write on into nothing."""
        self.settle()
        self._inodes[self._event] = _inode(self._event)
        if self._db.journal_mode == "wal":
            self._inodes[self._log] = None

    def check_place(self) -> None:
        with suppress(OSError):
            now = {part: _inode(part) for part in self._inodes}
            if all(was is None or now[part] == was for part, was in self._inodes.items()):
                return
        raise NotSaved("error.file_gone", name=self._event.name)

    @contextmanager
    def transaction(self, *, one_statement: bool) -> Iterator[None]:
        if self._db.conn.in_transaction:
            # A statement is all or nothing by itself, and a savepoint takes longer than it does.
            with nullcontext() if one_statement else self._db.atomic():
                yield
            return
        self.check_place()
        with self._db.atomic():
            if self.settled:
                self._db.execute("UPDATE generation SET previous = present, present = random()")
            yield
        self.settled = False
        if (log := self._log) in self._inodes and self._inodes[log] is None:
            with suppress(OSError):
                self._inodes[log] = _inode(log)
            if self._inodes[log] is None:
                # The log was swapped while it was empty, so this commit is in no file yet.
                self.settle()

    def vacuum(self) -> None:
        # VACUUM cannot run within a transaction, so an empty one starts the log's generation.
        with self.transaction(one_statement=False):
            pass
        self._db.vacuum()
        self.settle()

    def settle(self) -> bool:
        """Moves every commit into the event file, and empties the log of overwritten rows.

        Gives up at once while another program is reading.
        """
        if not self.settled:
            self._db.execute("PRAGMA busy_timeout = 0")
            with suppress(sqlite3.Error):
                busy = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
                self.settled = not busy
            self._db.execute(f"PRAGMA busy_timeout = {WAIT_MS}")
            if self.settled and self._log in self._inodes:
                self._inodes[self._log] = None
        return self.settled


def _inode(path: Path) -> int | None:
    """None for an empty file, whose inode changes on FAT and exFAT once it is written to."""
    found = path.stat()
    return found.st_ino if found.st_size else None


def is_stale(event: Path) -> bool:
    """Whether a killed server left its log, and another file was then copied over the event."""
    if not log_beside(event).exists() or not log_beside(event).stat().st_size:
        return False
    # Closing the file drops this process's SQLite locks, so never call this on an open event.
    with event.open("rb") as file:
        header = file.read(20)
    # A backup is not in write-ahead mode, so no log can be its own.
    if header[18:] == b"\1\1":
        return True
    # Each log's first commit stores a new random number beside the file's previous one. The log
    # belongs to this file only if the file has one of the two.
    with (
        suppress(sqlite3.Error, UnicodeError),
        closing(connect(event, "immutable=1")) as alone,
        closing(connect(event, "mode=ro")) as both,
    ):
        both.execute("BEGIN")
        fitting = both.execute("SELECT previous, present FROM generation").fetchone()
        found = alone.execute("SELECT present FROM generation").fetchone()
        return bool(fitting and found) and found[0] not in fitting
    return False
