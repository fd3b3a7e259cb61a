"""The standby copy: an event as a tablet keeps it, in case the connection to its host fails.

It is a run of gzipped JSON lines. Each line adds rows to the log or changes rows of the day, so the
tablet follows the event by appending what it is sent, and never reads it.
"""

import gzip
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct

from referee.day.model import Day
from referee.errors import Illegal, Malformed
from referee.store.changes import changes
from referee.store.opening import for_serving
from referee.store.rows import LogRow
from referee.store.schema import FORMAT

ROWS_IN_A_LINE = 500


class Mark(NamedTuple):
    """Names a state of the event by its last command. A restore renumbers rows, so `seq` cannot."""

    format: int
    at: Annotated[float, Meta(ge=0, le=1e12)]
    command: Annotated[str, Meta(max_length=16)]

    @classmethod
    def of(cls, last: LogRow | None) -> Self:
        if last is None:
            return cls(FORMAT, 0.0, "")
        digest = hashlib.sha256(f"{last.sender} {last.id}".encode()).hexdigest()
        return cls(FORMAT, last.at, digest[:16])

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            return msgspec.convert(text.split("_"), cls, strict=False)
        except msgspec.ValidationError:
            raise Malformed("error.standby_mark") from None

    def __str__(self) -> str:
        return "_".join(map(str, self))


class _Line(Struct, frozen=True, omit_defaults=True):
    # Only the first line has it.
    format: int | None = None
    log: Sequence[LogRow] = ()
    # By table and id. None is a row that is gone.
    day: dict[str, dict[str, Any]] = {}


def whole(day: Day, log: Sequence[LogRow]) -> Iterator[bytes]:
    """Line by line, so that a server can do other work in between."""
    yield _packed(_Line(FORMAT, day=_changed_rows(Day(), day)))
    for first in range(0, len(log), ROWS_IN_A_LINE):
        yield _packed(_Line(log=log[first : first + ROWS_IN_A_LINE]))


def addition(old: Day, new: Day, log: Sequence[LogRow]) -> bytes:
    return _packed(_Line(log=log, day=_changed_rows(old, new)))


def unpack(copy: Path, event: Path) -> None:
    """Turns the copy into an event file."""
    lines = msgspec.json.Decoder(_Line).decode_lines(gzip.decompress(copy.read_bytes()))
    if lines[0].format != FORMAT:
        raise Illegal("error.standby_format")
    tables: dict[str, dict[str, Any]] = {}
    for line in lines:
        for name, rows in line.day.items():
            tables.setdefault(name, {}).update(rows)
    present = {n: {k: r for k, r in rows.items() if r is not None} for n, rows in tables.items()}
    day = msgspec.json.decode(msgspec.json.encode(present), type=Day)
    write_new(event, day, [row for line in lines for row in line.log])
    copy.unlink()


def write_new(event: Path, day: Day, log: Sequence[LogRow]) -> None:
    with for_serving(event, wal=False) as file:
        file.commit(log, day, changes(Day(), day))


def _changed_rows(old: Day, new: Day) -> dict[str, dict[str, Any]]:
    return {
        name: {str(key): getattr(new, name).get(key) for key in (*delta.gone, *delta.written)}
        for name, delta in changes(old, new).items()
        if delta.gone or delta.written
    }


def _packed(line: _Line) -> bytes:
    return gzip.compress(msgspec.json.encode(line) + b"\n", 6, mtime=0)
