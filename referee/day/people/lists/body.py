"""The rows below the headings as entries, with titles, totals and notes told from people."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from referee.day.people.lists.cells import kind_in
from referee.day.people.lists.columns import Column
from referee.day.people.lists.entries import ListEntry, Section, Style
from referee.day.people.lists.headings import CLASSES, Header, heads_names, meaning
from referee.day.people.lists.model import NAME_FIELDS, ListChoices
from referee.day.people.lists.table import Row
from referee.day.people.lists.typed import BULLET
from referee.day.people.person import fingerprint, one_line
from referee.day.people.words import is_one_of, unaccented
from referee.phrase import Phrase

_COUNTED = re.compile(r"\d{1,4} (?=\D)")
_UNUSED = re.compile(r"\d{1,4}[.)]?|\W")
_SHARED = ("status", "cancelled", "email", "time", "group", "team")


def marker_in(rows: Sequence[Row]) -> re.Pattern[str]:
    return _COUNTED if all(_COUNTED.match(row.filled[0]) for row in rows) else BULLET


def entries_in(
    header: Header, columns: Sequence[Column], style: Style, choices: ListChoices
) -> Iterator[ListEntry]:
    used = [column for column in columns if column.field != "ignore"]
    seats = {
        seat: [c for c in used if c.seat == seat or (c.seat == 1 and c.field in _SHARED)]
        for seat in sorted({1, *(c.seat for c in used if c.field in NAME_FIELDS)})
    }
    section = Section()
    for row in header.above:
        section = _section(" ".join(row.filled), section._replace(kind=None))._replace(kind=None)
    title = not header.number and _starts_with_title(header.below)
    for row in header.below:
        # Printed lists number more lines than get filled in.
        if row.filled == [row.cell(columns[0].position)] and _UNUSED.fullmatch(row.filled[0]):
            continue
        remark = (title and row is header.below[0]) or _is_remark(row, header)
        if remark:
            section = _section(" ".join(row.filled), section)
        for seat, own in seats.items():
            if seat > 1 and not any(row.cell(c.position) for c in own if c.field in NAME_FIELDS):
                continue
            key = f"{row.number}.{seat}" if seat > 1 else str(row.number)
            entry = ListEntry(key, row, own, style, section)
            if mends := choices.cells.get(key):
                entry = _mended(entry, ListEntry(key, _with(row, mends), own, style, section))
            if header.number and len(header.headings) > 1 and len(row.cells) > len(header.headings):
                extra = range(len(header.headings), len(row.cells))
                stray = Phrase("lists.too_many_cells")
                entry.problems |= {at: stray for at in extra if entry.row.cell(at)}
            if remark:
                entry.why, entry.problems = Phrase("lists.why.not_a_person"), {}
            yield entry


def _with(row: Row, mends: dict[int, str]) -> Row:
    width = max(len(row.cells), *(at + 1 for at in mends))
    return Row(row.number, tuple(one_line(mends.get(at, row.cell(at))) for at in range(width)))


def _mended(before: ListEntry, after: ListEntry) -> ListEntry:
    """The next export will still have the name as it was."""
    if before.person.name and (origin := fingerprint(before.person)) != fingerprint(after.person):
        after.person = replace(after.person, origin=origin)
    return after


def _is_remark(row: Row, header: Header) -> bool:
    first = row.filled[0]
    if row.cells == header.headings or is_one_of("totals", re.sub(r"\d", "", first)):
        return True
    if len(row.filled) > 1:
        return first.endswith(":") or (heads_names(first) and heads_names(row.filled[1]))
    noted = len(header.headings) > 1 and ": " in first
    counts = first[0].isdigit() and not BULLET.match(first) and meaning(first).bare
    heads = heads_names(first) and not re.search(r"\d", first)
    return first.endswith(":") or noted or counts or heads or bool(class_in(first))


def _starts_with_title(rows: Sequence[Row]) -> bool:
    """The only line without a bullet, or the only one before a gap."""
    if len(rows) < 3 or len(rows[0].filled) > 1:
        return False
    top, *rest = (bool(BULLET.match(row.filled[0])) for row in rows)
    gap, *gaps = (below.number > row.number + 1 for row, below in pairwise(rows))
    return (all(rest) and not top) or (gap and not any(gaps))


def class_in(title: str) -> re.Match[str] | None:
    return re.search(CLASSES["title"], unaccented(title))


def _section(title: str, before: Section) -> Section:
    if found := class_in(title):
        club = found[1] if found[1][0].isdigit() else found[1].upper()
        return Section(club, found[0].split()[0])
    return before._replace(kind=kind_in(title)) if title.endswith(":") else before
