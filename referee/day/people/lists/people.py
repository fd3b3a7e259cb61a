"""People from rows of cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from referee.day.people.lists.columns import Column, by_content, by_headings
from referee.day.people.lists.headings import NAME_FIELDS, Field, find_header
from referee.day.people.lists.lengths import read_length
from referee.day.people.lists.table import Row, quoted
from referee.day.people.lists.words import kind_named, says_nothing, yes_or_no
from referee.day.people.person import MAX_NAME, MAX_PEOPLE, Kind, Person
from referee.errors import Malformed, TooLarge

_BULLET = re.compile(r"(?:[-–—*+>] |[•◦▪‣·●○☐☑✓] ?|-(?=\w)|\[[ xX]?\] ?|[#(]?\d{1,4} ?[-.):] ?)+")
_COUNTED = re.compile(r"\d{1,4} (?=\D)")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt|anzahl|average|mittelwert)\b[\W\d]*")
_SHEET_ERROR = re.compile(r"#([A-Z/0]+[!?]|N/A|NV)")
_MOST_TITLES_OVER_NAMES = 2
_TICKED: dict[Field, Kind] = {"adult": "adult", "tall": "tall", "child": "child"}


class Reading(Struct, frozen=True):
    people: tuple[Person, ...]
    columns: dict[str, str]  # each field read, and the heading it was read from
    ignored: tuple[str, ...]  # the headings of the columns that are not stored


def read_people(rows: Sequence[Row]) -> Reading:
    header = find_header(rows)
    body = _below(header, rows) if header else _without_title(rows)
    while body and _TOTAL.fullmatch(next(filter(None, body[-1].cells))):
        body.pop()
    if not body:
        raise Malformed("lists.empty")
    if len(body) > MAX_PEOPLE:
        raise TooLarge("lists.too_many", most=MAX_PEOPLE)
    columns, ignored = by_headings(header, body) if header else by_content(body)
    first = min(column.position for field, column in columns.items() if field in NAME_FIELDS)
    counted = all(_COUNTED.match(row.cell(first)) for row in body)
    people = tuple(_person(row, columns, _COUNTED if counted else _BULLET) for row in body)
    # A bare list of names has no columns to speak of.
    shown = columns if header or ignored or len(columns) > 1 else {}
    return Reading(people, {field: at.heading for field, at in shown.items()}, tuple(ignored))


def _below(header: Row, rows: Sequence[Row]) -> list[Row]:
    above = rows.index(header)
    # In a single column, what stands above a "Guest" or a late "Name" may well be people.
    titles = _MOST_TITLES_OVER_NAMES if "name" in _first(header).casefold() else 0
    if above > titles and all(sum(map(bool, row.cells)) == 1 for row in rows):
        raise Malformed("lists.title_or_name", row=header.number, value=_first(header))
    body = []
    for row in rows[above + 1 :]:
        if any(row.cells[len(header.cells) :]):
            raise Malformed("lists.too_many_cells", row=row.number)
        # Printed lists repeat their headings, and number more lines than get filled in.
        unused = row.cells[0].rstrip(".").isdecimal() and not any(row.cells[1:])
        if row.cells != header.cells and not unused:
            body.append(row)
    return body


def _without_title(rows: Sequence[Row]) -> list[Row]:
    """A title is dropped where that is certain, and asked about where it is likely."""
    body = [row for row in rows if not _BULLET.fullmatch("".join(row.cells))]
    if len(body) > 2 and sum(map(bool, body[0].cells)) == 1:
        top, *rest = body
        bulleted = [bool(_BULLET.match(_first(row))) for row in body]
        if any(cell.endswith(":") for cell in top.cells) or (all(bulleted[1:]) and not bulleted[0]):
            body = rest
        elif top.number + 1 < rest[0].number and all(
            below.number <= row.number + 1 for row, below in pairwise(rest)
        ):
            raise Malformed("lists.title_or_name", row=top.number, value=_first(top))
    for row in body:
        if "".join(row.cells).endswith(":"):
            raise Malformed("lists.title_or_name", row=row.number, value=_first(row))
    return body


def _first(row: Row) -> str:
    return quoted(next(filter(None, row.cells)))


def _person(row: Row, columns: dict[Field, Column], marker: re.Pattern[str]) -> Person:
    def text(field: Field) -> str:
        cell = row.cell(columns[field].position) if field in columns else ""
        if _SHEET_ERROR.fullmatch(cell):
            raise Malformed("lists.formula_error", value=cell)
        # "Na" and "Null" are names.
        return cell if field in NAME_FIELDS or not says_nothing(cell) else ""

    def length(field: Field) -> float | None:
        return read_length(cell, columns[field].unit) if (cell := text(field)) else None

    def label(field: Field) -> str:
        cell = text(field)
        return "" if cell.casefold() in ("no", "nein") else _short(cell)

    try:
        name = _name(text("first_name"), text("name"), text("last_name"))
        if marked := marker.match(name):
            name = name[marked.end() :]
        if not name:
            raise Malformed("lists.no_name")
        return Person(
            name=_short(name),
            span_cm=length("span"),
            height_cm=length("height"),
            kind=_kind(text("kind"), {kind: text(field) for field, kind in _TICKED.items()}),
            group=label("group"),
            team=label("team"),
        )
    except Malformed as refusal:
        raise Malformed("lists.in_row", row=row.number, cause=refusal.phrase) from None


def _name(first: str, name: str, last: str) -> str:
    """Beside "Vorname", a column "Name" is the surname, unless it repeats the other part."""
    parts = [part for part in (first, last) if part]
    if name and all(f" {part} " in f" {name.replace(',', ' ')} " for part in parts):
        return name
    return " ".join(filter(None, (first, name, last)))


def _short(text: str) -> str:
    if len(text) > MAX_NAME:
        raise Malformed("lists.name_too_long", value=quoted(text), most=MAX_NAME)
    return text


def _kind(named: str, ticks: dict[Kind, str]) -> Kind | None:
    """From a column that names it, or columns to tick. "Kind" heads either, by language."""
    said: set[Kind] = set()
    for column, cell in ((None, named), *ticks.items()):
        if column and (ticked := yes_or_no(cell)) is not None:
            said |= {column} if ticked else set()
        elif cell and (kind := kind_named(cell)):
            said.add(kind)
        elif cell:
            raise Malformed("lists.not_a_kind", value=quoted(cell))
    if {"child", "adult"} <= said:
        raise Malformed("lists.child_and_adult")
    if said:
        return "child" if "child" in said else "tall" if "tall" in said else "adult"
    # All that is left is a "no" to one of the two.
    return "adult" if ticks["child"] else "child" if ticks["adult"] else None
