"""Opening an event file, or refusing it and leaving it as it was."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlite_utils import Database

from referee.phrase import Illegal
from referee.store.event_file import EventFile
from referee.store.schema import APPLICATION_ID, FORMAT, migrations

OWNER_ONLY = 0o600


@contextmanager
def for_serving(path: Path) -> Iterator[EventFile]:
    """Creates or resumes an event, and keeps every other server out of it."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with _explained(path):
            if path.exists() and path.stat().st_size:
                with closing(_connect(path, "ro")) as probe:
                    _check(probe, path, may_be_blank=True)
            stack.enter_context(FileLock(f"{path}.lock", timeout=0, mode=OWNER_ONLY))
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, OWNER_ONLY))
            path.chmod(OWNER_ONLY)
            db = Database(stack.enter_context(closing(_connect(path, "rw"))))
            db.enable_wal()
            for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
                db.execute(f"PRAGMA {pragma}")
            migrations.apply(db)
            file = EventFile(db, path)
        yield file


@contextmanager
def for_reading(path: Path) -> Iterator[EventFile]:
    """One consistent snapshot, also while a server writes to the file."""
    if not path.is_file():
        raise Illegal("file.missing", path=str(path))
    with _explained(path), closing(_connect(path.resolve(), "ro")) as connection:
        _check(connection, path, may_be_blank=False)
        db = Database(connection)
        connection.execute("BEGIN")
        yield EventFile(db, path)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # A long wait for someone else's lock would stop the whole hall.
    return sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True, timeout=1)


def _check(connection: sqlite3.Connection, path: Path, *, may_be_blank: bool) -> None:
    def ask(sql: str) -> object:
        return connection.execute(sql).fetchone()[0]

    # A first start that was killed half-way leaves a database with nothing of anyone's in it.
    tables = ask("SELECT count(*) FROM sqlite_master WHERE tbl_name != '_sqlite_migrations'")
    if may_be_blank and not tables and not ask("PRAGMA application_id"):
        return
    if ask("PRAGMA application_id") != APPLICATION_ID:
        raise Illegal("file.not_event", path=str(path))
    version = ask("PRAGMA user_version")
    if not isinstance(version, int) or version > FORMAT:
        raise Illegal("file.newer", path=str(path), found=str(version), known=FORMAT)
    if ask("PRAGMA quick_check(1)") != "ok":
        raise Illegal("file.damaged", path=str(path))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise Illegal("file.in_use", path=str(path)) from None
    except sqlite3.DatabaseError as error:
        known = {sqlite3.SQLITE_NOTADB: "file.not_event", sqlite3.SQLITE_CORRUPT: "file.damaged"}
        key = known.get(error.sqlite_errorcode, "file.unusable")
        raise Illegal(key, path=str(path), cause=str(error)) from None
