"""Which column gives which field: by the headings, or without any by what the columns hold."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.day.people.lists.headings import (
    TITLE_ROWS,
    Field,
    fields_in,
    is_vague,
    meaning,
    unit_in,
)
from referee.day.people.lists.lengths import Unit
from referee.day.people.lists.table import Row, quoted
from referee.day.people.lists.words import kind_named, says_nothing
from referee.errors import Malformed

_MEASURE = re.compile(r"(?i)(~|ca\.? )?\d[\d.,'’′\"”″ ]*((cm|m|ft|in)[\d ]*){0,2}")
_TIMESTAMP_OR_MAIL = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d{1,4}\b.*|[^@ ]+@[^@ ]+")
_MARKER = re.compile(r"\d{1,4}[.)]|[^\w\s]")


class Column(NamedTuple):
    position: int
    heading: str  # or the column's letter, where there are no headings
    unit: Unit | None = None


Layout = tuple[dict[Field, Column], list[str]]


def by_headings(header: Row, rows: Sequence[Row]) -> Layout:
    """The columns understood, and the headings of the others."""
    columns: dict[Field, Column] = {}
    for position, heading in enumerate(header.cells):
        field, cells = meaning(heading), _cells(rows, position)
        if not field or (is_vague(heading) and not _mostly(_FITS[field], cells)):
            continue
        # Microsoft Forms adds a "Name" of its own, which is empty for anonymous answers.
        earlier = _cells(rows, columns[field].position) if field in columns else []
        if earlier and cells and earlier != cells:
            raise Malformed(
                "lists.two_columns", one=quoted(columns[field].heading), other=quoted(heading)
            )
        if not earlier:
            columns[field] = Column(position, heading, unit_in(heading))
    if "first_name" in columns and "last_name" in columns and "name" in columns:
        if _cells(rows, columns["first_name"].position):
            del columns["name"]
        else:
            del columns["first_name"], columns["last_name"]
    used = {column.position for column in columns.values()}
    others = [
        heading or _letter(position)
        for position, heading in enumerate(header.cells)
        if position not in used and (heading or _cells(rows, position))
    ]
    return columns, others


def by_content(rows: Sequence[Row]) -> Layout:
    """Names, one size and a kind can be told apart. A second column of words could be anything."""
    for row in rows[:TITLE_ROWS]:
        # "Team 2" and "Group A" are values, not headings.
        headings = Row(row.number, tuple(c for c in row.cells if not re.search(r"\d| \w$", c)))
        if sum(map(bool, row.cells)) > 1 and fields_in(headings) & {"span", "height", "team"}:
            raise Malformed("lists.no_name_column", row=row.number)
    columns: dict[Field, Column] = {}
    others = []
    for position in range(max(len(row.cells) for row in rows)):
        if not (cells := _cells(rows, position)):
            continue
        if _counts_rows(cells) or _mostly(_TIMESTAMP_OR_MAIL.fullmatch, cells):
            others.append(_letter(position))
            continue
        field: Field = "name"
        if "name" in columns and _mostly(kind_named, cells):
            field = "kind"
        elif _mostly(_MEASURE.fullmatch, cells):
            field = "span"
        if field in columns:
            raise Malformed(
                "lists.headings_needed", column=_letter(position), value=quoted(cells[0])
            )
        columns[field] = Column(position, _letter(position))
    if "name" not in columns:
        raise Malformed("lists.no_name_column", row=rows[0].number)
    return columns, others


def describes_a_person(cell: str) -> bool:
    return bool(_MEASURE.fullmatch(cell) or kind_named(cell))


_FITS: dict[Field, Callable[[str], object]] = {"height": _MEASURE.fullmatch, "kind": kind_named}


def _cells(rows: Sequence[Row], position: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(position)) and not says_nothing(cell)]


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _counts_rows(cells: Sequence[str]) -> bool:
    numbers = [str(number) for number in range(1, len(cells) + 1)]
    return cells == numbers or all(map(_MARKER.fullmatch, cells))


def _letter(position: int) -> str:
    wraps, last = divmod(position, 26)
    return (_letter(wraps - 1) if wraps else "") + chr(ord("A") + last)
