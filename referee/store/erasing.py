"""Erasing names from every file that was written for this event or an earlier one."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from referee.day.model import Day
from referee.errors import NotSaved, Refusal
from referee.store import backups
from referee.store.changes import changes
from referee.store.event_file import EventFile
from referee.store.opening import for_serving


def erase_everywhere(file: EventFile, erased: Callable[[Day], Day]) -> None:
    """Follows the commit that erased the names in the open file."""
    try:
        file.scrub()
    finally:
        _erase_copies(file.path, erased)


def _erase_copies(event: Path, erased: Callable[[Day], Day]) -> None:
    """Backups are deleted. Whole events keep their results. One failure does not stop the rest."""
    failed = []
    in_use = [Path(f"{event}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")]
    for path in (path for path in _related(event) if path not in in_use):
        try:
            if path.parent.suffix == ".backups":
                path.unlink(missing_ok=True)
            else:
                _erase_within(path, erased)
        except (OSError, Refusal):
            failed.append(path)
    if failed:
        raise NotSaved("error.names_stay", path=str(failed[0]))


def _erase_within(path: Path, erased: Callable[[Day], Day]) -> None:
    # Leaving write-ahead mode fails while a server has the file open, so no lock is needed.
    with for_serving(path, wal=False) as file:
        old = file.day()
        new = erased(old).put(keys={k: None for k, h in old.keys.items() if h.role == "person"})
        file.commit([], new, changes(old, new))
        file.scrub()


def _related(event: Path) -> Iterator[Path]:
    """A backup or an archive can be served where it lies. Later events are then left alone."""
    yield from _made_from(event)
    origin = _origin(event)
    if origin is None:
        return
    made = backups.stamp_of(event)
    ends = [end for end in map(backups.stamp_of, backups.archives(origin)) if end >= made]
    if ends:
        yield from _made_from(origin, min(ends))
    else:
        yield from [origin] if origin.exists() else []
        yield from _related(origin)


def _made_from(event: Path, until: backups.Stamp | None = None) -> Iterator[Path]:
    def in_time(path: Path) -> bool:
        dated = re.search(backups.STAMP, path.name)
        return until is None or not dated or backups.stamp_of(path) <= until

    # Listed only when their turn comes, since opening an old archive makes a backup of it.
    for archive in backups.archives(event):
        if in_time(archive):
            yield archive
            yield from _made_from(archive)
    for path in backups.folder_of(event).glob("*"):
        if in_time(path):
            inside = path.suffix == ".backups"
            yield from (p for p in path.rglob("*") if p.is_file()) if inside else [path]


def _origin(event: Path) -> Path | None:
    """The event that this file was made from, if it is a backup or an archive."""
    if archive := re.fullmatch(f"(.+)-{backups.STAMP}", event.stem):
        return event.with_stem(archive[1])
    if event.parent.suffix == ".backups" and re.match(backups.STAMP, event.name):
        return event.parent.with_suffix("")
    return None
