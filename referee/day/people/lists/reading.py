"""From a file and the referee's choices to the preview, and the people to add."""

from collections.abc import Iterable, Sequence
from datetime import date

import msgspec
from msgspec.structs import replace

from referee.day.people.known_list import KnownList
from referee.day.people.lists import memory, questions
from referee.day.people.lists.assigning import chosen_fields, columns_of
from referee.day.people.lists.body import entries_in, marker_in
from referee.day.people.lists.column import Column
from referee.day.people.lists.coming import answer_key, judged
from referee.day.people.lists.entries import ListEntry, Style
from referee.day.people.lists.headings import TITLE_ROWS, Header, find_header, likeness
from referee.day.people.lists.model import ListChoices, ListColumn, ListRow, Reading
from referee.day.people.lists.repeats import (
    leave_out,
    leave_out_known,
    leave_out_repeats,
    oldest_first,
)
from referee.day.people.lists.sections import is_remark
from referee.day.people.lists.table import MAX_COLUMNS, MAX_UPLOAD, ListTable, letter
from referee.day.people.lists.text import decode, table_in
from referee.day.people.lists.typed import table_of
from referee.day.people.person import (
    MAX_PEOPLE,
    Person,
    called_name,
    listed_as,
    name_key,
    quoted,
    tidy,
)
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
    lists: Sequence[KnownList] = (),
) -> Reading:
    """With `chosen`, the first line holds the choices, and the sender can answer questions."""
    first, _, data = body.partition(b"\n") if chosen else (b"{}", b"", body)
    try:
        choices = msgspec.json.decode(first, type=ListChoices)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed("lists.bad_choices", cause=quoted(str(error))) from None
    content = data.decode(errors="replace") if typed else data
    reading = preview(content, choices, known, today, removed, lists)
    return reading if chosen else settled(reading)


def read_list(data: bytes | str) -> Reading:
    """As of today, for a caller that has no people yet and cannot ask."""
    return settled(preview(data, ListChoices(), (), date.today()))


def settled(reading: Reading) -> Reading:
    """Refuses a reading that has a question, or nobody in it."""
    if reading.question:
        raise Malformed(reading.question.text.key, **reading.question.text.values)
    earlier = reading.removed_earlier or reading.unticked_earlier or reading.cancelled_since
    if not (reading.people or reading.already_here or earlier):
        raise Malformed("lists.empty")
    return reading


def preview(
    data: bytes | str,
    choices: ListChoices,
    known: Sequence[Person],
    today: date,
    removed: Sequence[str] = (),
    lists: Sequence[KnownList] = (),
) -> Reading:
    """The content decides the format, not a file name. `removed` holds fingerprints.

    People of the event are given by their place in `known`.
    """
    if any(not 0 <= at < MAX_COLUMNS for mends in choices.cells.values() for at in mends):
        raise Malformed("lists.bad_choices", cause="cells")
    sheets = {name: table for name, table in _sheets(data).items() if table.rows}
    likely = _likely(sheets, choices.sheet)
    table = sheets[likely[0]]
    earlier = memory.recall(table, lists)
    choices = replace(
        choices,
        header=earlier.header if choices.header is None else choices.header,
        unit=choices.unit or earlier.unit,
        dates=choices.dates or earlier.dates,
    )
    coming = earlier.coming | {answer_key(text): said for text, said in choices.coming.items()}
    header = _header(table, choices, only_sheet=len(sheets) == 1)
    chosen = chosen_fields(header, choices)
    chosen = memory.recalled_columns(earlier, header, table, chosen) | chosen
    filled_in = [row for row in header.below if not is_remark(row, header)]
    columns = columns_of(header, filled_in, table.fields, chosen)
    question = next(questions.about_columns(columns, header, filled_in, choices, today), None)
    if len(likely) > 1:
        question = questions.about_sheets(likely)

    day_first = choices.dates == "dmy" or (
        not choices.dates and bool(questions.day_comes_first(columns, header.below))
    )
    style = Style(today, day_first, choices.unit, marker_in(header.below))
    names_here = {name_key(person.name) for person in known}
    unjudged = entries_in(header, columns, style, choices, names_here)
    entries = _within_limit(judged(unjudged, columns, header, coming))
    memory.overrule(entries, earlier)
    question = question or next(questions.about_people(columns, entries), None)

    in_order = oldest_first(entries, day_first)
    leave_out_repeats(in_order)
    here = leave_out_known(in_order, known)
    missing = _missing(earlier, entries, known, here.unlisted)
    removed_earlier = leave_out(in_order, removed, Phrase("lists.why.removed"))
    unticked_earlier = leave_out(in_order, earlier.unticked, Phrase("lists.why.unticked_earlier"))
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
        already_here=sum(entry.is_here for entry in entries) - len(here.cancelled),
        removed_earlier=removed_earlier,
        unticked_earlier=unticked_earlier,
        cancelled_since=() if question else tuple(here.cancelled),
        missing_since=() if question else tuple(missing),
        list=memory.noted(
            earlier, table, header, columns, choices, coming, entries, list(missing.values())
        ),
    )


def _header(table: ListTable, choices: ListChoices, *, only_sheet: bool) -> Header:
    header = find_header(table.rows, choices.header, set(map(plain, choices.headings)))
    if not header.below and only_sheet and choices.header is None:
        raise Malformed("lists.empty")
    return header if header.below else find_header(table.rows, 0, ())


def _missing(
    earlier: KnownList, entries: Sequence[ListEntry], known: Sequence[Person], unlisted: list[int]
) -> dict[int, str]:
    """Some shops drop a cancelled order. Another list with the same first names misses nobody."""
    listed, before = {listed_as(entry.person) for entry in entries}, set(earlier.people)
    if 2 * len(before & listed) <= len(before):
        return {}
    gone = before - listed
    return {at: each for at in unlisted if (each := listed_as(known[at])) in gone}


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
    ticked = entry.is_ticked(choices)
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
