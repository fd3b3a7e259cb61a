"""From a file and the referee's choices to the preview, and the people to add."""

from collections.abc import Iterable, Sequence
from datetime import date

import msgspec
from msgspec.structs import replace

from referee.day.people.lists import questions
from referee.day.people.lists.body import entries_in, marker_in
from referee.day.people.lists.columns import Column, columns_of
from referee.day.people.lists.entries import ListEntry, Style
from referee.day.people.lists.headings import TITLE_ROWS, find_header, likeness
from referee.day.people.lists.model import ListChoices, ListColumn, ListRow, Reading
from referee.day.people.lists.repeats import (
    leave_out_known,
    leave_out_removed,
    leave_out_repeats,
    oldest_first,
)
from referee.day.people.lists.table import MAX_COLUMNS, MAX_UPLOAD, ListTable, letter
from referee.day.people.lists.text import decode, table_in
from referee.day.people.lists.typed import table_of
from referee.day.people.person import MAX_PEOPLE, Person, called_name, quoted, tidy
from referee.day.people.stature import is_child, is_measured, stretch_cm
from referee.day.people.words import plain
from referee.errors import Malformed, TooLarge
from referee.phrase import Phrase

_ZIP = b"PK\x03\x04"
# Excel 97 files and workbooks with a password are both OLE containers.
_OLE = b"\xd0\xcf\x11\xe0"
_NOT_STORED = ("ignore", "birth_date", "status", "cancelled", "email", "time")


def read_upload(
    body: bytes,
    typed: bool,
    chosen: bool,
    known: Sequence[Person],
    today: date,
    removed: Sequence[str],
) -> Reading:
    """With `chosen`, the first line holds the choices, and the sender can answer questions."""
    first, _, data = body.partition(b"\n") if chosen else (b"{}", b"", body)
    try:
        choices = msgspec.json.decode(first, type=ListChoices)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed("lists.bad_choices", cause=quoted(str(error))) from None
    content = data.decode(errors="replace") if typed else data
    reading = preview(content, choices, known, today, removed)
    return reading if chosen else settled(reading)


def read_list(data: bytes | str) -> Reading:
    """As of today, for a caller that has no people yet and cannot ask."""
    return settled(preview(data, ListChoices(), (), date.today()))


def settled(reading: Reading) -> Reading:
    """Refuses a reading that has a question, or nobody in it."""
    if reading.question:
        raise Malformed(reading.question.text.key, **reading.question.text.values)
    if not (reading.people or reading.already_here or reading.removed_earlier):
        raise Malformed("lists.empty")
    return reading


def preview(
    data: bytes | str,
    choices: ListChoices,
    known: Sequence[Person],
    today: date,
    removed: Sequence[str] = (),
) -> Reading:
    """The content decides the format, not a file name. `removed` holds fingerprints."""
    if any(not 0 <= at < MAX_COLUMNS for mends in choices.cells.values() for at in mends):
        raise Malformed("lists.bad_choices", cause="cells")
    sheets = {name: table for name, table in _sheets(data).items() if table.rows}
    likely = _likely(sheets, choices.sheet)
    table = sheets[likely[0]]
    header = find_header(table.rows, choices.header, set(map(plain, choices.headings)))
    if not header.below:
        if len(sheets) == 1 and choices.header is None:
            raise Malformed("lists.empty")
        header = find_header(table.rows, 0, ())
    columns = columns_of(header, table.fields, choices)
    question = next(questions.about_columns(columns, header, choices, today), None)
    if len(likely) > 1:
        question = questions.about_sheets(likely)

    day_first = choices.dates == "dmy" or (
        not choices.dates and bool(questions.day_comes_first(columns, header.below))
    )
    style = Style(today, day_first, choices.unit, marker_in(header.below))
    entries = _within_limit(entries_in(header, columns, style, choices))
    in_order = oldest_first(entries, day_first)
    leave_out_repeats(in_order)
    already_here = leave_out_known(in_order, known)
    removed_earlier = leave_out_removed(in_order, removed)
    rows = [_row(entry, choices) for entry in entries]
    people = [entry.person for entry, row in zip(entries, rows, strict=True) if row.ticked]
    if len(people) > MAX_PEOPLE:
        raise TooLarge("lists.too_many", most=MAX_PEOPLE)
    return Reading(
        people=() if question else tuple(people),
        columns={c.field: c.label for c in reversed(columns) if c.field != "ignore"},
        ignored=tuple(c.label for c in columns if c.field in _NOT_STORED),
        question=question,
        sheets=tuple(filter(None, sheets)),
        sheet=likely[0],
        header=header.number,
        header_rows=tuple(row.number for row in table.rows[:-1][:TITLE_ROWS]),
        titles=tuple(quoted(" ".join(row.filled)) for row in header.above),
        table=tuple(map(_column, columns)),
        rows=tuple(rows),
        already_here=already_here,
        removed_earlier=removed_earlier,
    )


def _sheets(data: bytes | str) -> dict[str, ListTable]:
    if len(data) > MAX_UPLOAD:
        raise TooLarge("lists.file_too_large", mb=MAX_UPLOAD >> 20)
    if isinstance(data, str):
        return {"": table_in(data)}
    if data.startswith(_OLE):
        raise Malformed("lists.old_excel")
    if data.startswith(_ZIP):
        from referee.day.people.lists.workbook import sheets_in

        return {name: table_of(rows) for name, rows in sheets_in(data).items()}
    return {"": table_in(decode(data))}


def _likely(sheets: dict[str, ListTable], chosen: str | None) -> list[str]:
    """The chosen sheet, those with headings, or else all."""
    if not sheets:
        raise Malformed("lists.empty")
    if chosen is not None and chosen not in sheets:
        raise Malformed("lists.no_such_sheet", name=quoted(chosen))
    if chosen is not None or len(sheets) == 1:
        return [chosen or next(iter(sheets))]
    headed = [name for name in sheets if any(map(likeness, sheets[name].rows[:-1][:TITLE_ROWS]))]
    return headed or list(sheets)


def _within_limit(entries: Iterable[ListEntry]) -> list[ListEntry]:
    """Stops early on a list that is too long even if everyone answered twice."""
    read, coming = [], 0
    for entry in entries:
        read.append(entry)
        coming += not (entry.why or entry.refusal)
        if coming > 2 * MAX_PEOPLE:
            raise TooLarge("lists.too_many", most=MAX_PEOPLE)
    return read


def _column(column: Column) -> ListColumn:
    return ListColumn(column.position, letter(column.position), column.heading, column.field)


def _row(entry: ListEntry, choices: ListChoices) -> ListRow:
    if entry.key in choices.called:
        entry.person = replace(entry.person, called=tidy(choices.called[entry.key]))
    person, why = entry.person, entry.why or entry.refusal
    ticked = bool(person.name) and choices.ticks.get(entry.key, why is None)
    return ListRow(
        key=entry.key,
        row=entry.row.number,
        cells=entry.row.cells,
        ticked=ticked,
        name=person.name,
        called=called_name(person),
        child=is_child(person),
        stretch_cm=stretch_cm(person),
        measured=is_measured(person),
        why=None if ticked else why or Phrase("lists.why.unticked"),
        problems=entry.problems if ticked or not person.name else {},
    )
