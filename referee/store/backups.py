"""Consistent copies of an event file. Each is an event file of its own."""

import os
import sqlite3
import tempfile
import threading
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from referee.errors import NotSaved

KEPT = 30
# A backup under way must not outlive the pruning that erases names.
_one_at_a_time = threading.Lock()


def folder_of(event: Path) -> Path:
    return event.with_name(f"{event.name}.backups")


def listed(event: Path) -> list[Path]:
    """The newest first."""
    return sorted(folder_of(event).glob("*.sqlite"), reverse=True)


def back_up(event: Path, reason: str) -> None:
    with _one_at_a_time:
        new = folder_of(event) / f"{_now()}-{reason}.sqlite"
        copy(event, new)
        older = [path for path in listed(event) if path != new][KEPT - 1 :]
        _delete([*older, *folder_of(event).glob("*.partial*")])


def forget(event: Path) -> None:
    """Deletes every backup, also those that a crash left half-made."""
    with _one_at_a_time:
        _delete([*listed(event), *folder_of(event).glob("*.partial*")])


def _delete(paths: list[Path]) -> None:
    try:
        for path in paths:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise NotSaved("error.backup_stays", cause=str(error.strerror)) from None


def archive(event: Path) -> None:
    """Keeps a finished event beside the file, for good."""
    copy(event, event.with_name(f"{event.stem}-{_now()}{event.suffix}"))


def snapshot(event: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        copy(event, Path(scratch, "event.sqlite"))
        return Path(scratch, "event.sqlite").read_bytes()


def copy(event: Path, target: Path) -> None:
    """Uses its own connection, so that it can run beside the server's."""
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(f"{event.as_uri()}?mode=ro", uri=True)) as source:
            source.execute("VACUUM INTO ?", [str(partial)])
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        cause = getattr(error, "strerror", None) or str(error)
        raise NotSaved("error.no_backup", cause=cause) from None


def _now() -> str:
    return datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")
