"""Opening an event file, or refusing it and leaving it as it was."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlite_utils import Database

from referee.errors import Illegal
from referee.store.event_file import EventFile
from referee.store.schema import APPLICATION_ID, FORMAT, migrations

OWNER_ONLY = 0o600
# No SQLite file is smaller. SQLite itself would take a file of one byte for an empty one.
SMALLEST = 512


@contextmanager
def for_serving(path: Path) -> Iterator[EventFile]:
    """Creates or resumes an event, and keeps every other server out of it."""
    path = path.resolve()
    with ExitStack() as stack:
        with _explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                _examine(path, to_serve=True)
            # Closing any handle drops the process's SQLite locks, so this comes before connecting.
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, OWNER_ONLY))
            stack.enter_context(FileLock(f"{path}.lock", timeout=0, mode=OWNER_ONLY))
            for suffix in ("", "-wal", "-shm"):
                # A FAT stick has no owners to restrict it to.
                with suppress(FileNotFoundError, PermissionError):
                    Path(f"{path}{suffix}").chmod(OWNER_ONLY)
            db = Database(stack.enter_context(closing(_connect(path, "mode=rw"))))
            db.enable_wal()
            for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
                db.execute(f"PRAGMA {pragma}")
            if db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                migrations.apply(db)
            file = EventFile(db, path)
            file.watch_place()
        yield file


@contextmanager
def for_reading(path: Path) -> Iterator[EventFile]:
    """One consistent snapshot, also while a server writes to the file."""
    if not path.exists():
        raise Illegal("file.missing", path=str(path))
    path = path.resolve()
    with ExitStack() as stack:
        with _explained(path):
            _examine(path, to_serve=False)
            # In a read-only folder SQLite cannot make the files that it shares with a writer.
            mode = "mode=ro" if os.access(path.parent, os.W_OK) else _traceless(path)
            connection = stack.enter_context(closing(_connect(path, mode)))
            db = Database(connection)
            connection.execute("BEGIN")
        yield EventFile(db, path)


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    # A long wait for someone else's lock would stop the whole hall.
    return sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True, timeout=1)


def _traceless(path: Path) -> str:
    """A plain read would leave a write-ahead log beside a file that had none."""
    return "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"


def _examine(path: Path, *, to_serve: bool) -> None:
    if not path.is_file() or 0 < path.stat().st_size < SMALLEST:
        raise Illegal("file.not_event", path=str(path))
    with closing(_connect(path, _traceless(path))) as probe:

        def ask(sql: str) -> object:
            return probe.execute(sql).fetchone()[0]

        owner, version = ask("PRAGMA application_id"), ask("PRAGMA user_version")
        tables = ask("SELECT count(*) FROM sqlite_master WHERE tbl_name != '_sqlite_migrations'")
        # A first start that was killed half-way leaves a database with nothing of anyone's in it.
        if to_serve and not (tables or owner or version):
            return
        if owner != APPLICATION_ID:
            raise Illegal("file.not_event", path=str(path))
        if not isinstance(version, int) or version > FORMAT:
            raise Illegal("file.newer", path=str(path), found=str(version), known=FORMAT)
        if version < 1 or ask("PRAGMA integrity_check(1)") != "ok":
            raise Illegal("file.damaged", path=str(path))
        if version == FORMAT:
            EventFile(Database(probe), path).verify()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise Illegal("file.in_use", path=str(path)) from None
    except OSError as error:
        raise Illegal("file.unusable", path=str(path), cause=str(error.strerror)) from None
    except UnicodeDecodeError:
        # SQLite's complaint quoted the garbled bytes.
        raise Illegal("file.damaged", path=str(path)) from None
    except sqlite3.DatabaseError as error:
        known = {sqlite3.SQLITE_NOTADB: "file.not_event", sqlite3.SQLITE_CORRUPT: "file.damaged"}
        key = known.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "file.unusable")
        raise Illegal(key, path=str(path), cause=str(error)) from None
