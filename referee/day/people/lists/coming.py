"""Who is coming. What may decide it is either understood, or the referee is asked."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from referee.day.people.lists.cells import is_coming, is_mark, is_tick, may_decline, yes_or_no
from referee.day.people.lists.column import Column
from referee.day.people.lists.entries import ListEntry
from referee.day.people.lists.headings import Header, listed
from referee.day.people.lists.model import NAME_FIELDS, ListAnswer, ListChoices, ListQuestion
from referee.day.people.person import digest, quoted
from referee.day.people.words import is_one_of, mentions, plain, says_nothing
from referee.phrase import Phrase

# pretix writes an order's status as paid, pending, cancelled, expired or refunded.
_ORDER_LETTERS = {"p": True, "n": True, "c": False, "e": False, "r": False}
_LONGEST_NOTE = 200
# "Ben (cancelled)", "Ben - Sick" or "Ben not coming", but not the surname of "Ben Sick".
_AFTER_NAME = re.compile(r"\(.*|(?<= [-–] ).*|(?<= )[a-z].*")


class Objection(NamedTuple):
    """Something that speaks against a person's coming."""

    text: str  # what the referee's answer goes by
    about: str  # "section", "status" or "empty"
    heading: str
    value: str
    coming: bool | None  # None where it is not understood


def answer_key(text: str) -> str:
    return digest(plain(text) or text)


def empty_under(column: Column) -> str:
    """What stands for a column's empty cells in `ListChoices.coming`."""
    return f"empty {column.label}"


def judged(
    entries: Iterable[ListEntry],
    columns: Sequence[Column],
    header: Header,
    answers: Mapping[str, bool],
) -> Iterator[ListEntry]:
    """Gives each entry its `refusal`, or a `doubt` if its coming stays open."""
    rules = _Rules(columns, header, answers)
    for entry in entries:
        objections = [] if entry.why else list(rules.objections(entry))
        if against := next((each for each in objections if each.coming is False), None):
            entry.refusal = _worded("why", against)
        elif objections:
            entry.doubt = _question(objections[0], entry)
        yield entry


class _Rules:
    def __init__(
        self, columns: Sequence[Column], header: Header, answers: Mapping[str, bool]
    ) -> None:
        self._answers = answers
        self._is_coming = cache(is_coming)
        self._ordered = any(listed("order_codes", heading) for heading in header.headings)
        statuses = [column for column in columns if column.field == "status"]
        self._lettered = {column.position for column in statuses if _is_lettered(column)}
        self._empty = {column.position: _if_empty(column) for column in statuses}
        self._notes = [column for column in columns if _may_hold_notes(column, header)]

    def objections(self, entry: ListEntry) -> Iterator[Objection]:
        """Those that the referee has not dismissed."""
        for each in self._found(entry):
            if each.coming is None or each.about != "section":
                each = each._replace(coming=self._answers.get(answer_key(each.text), each.coming))
            if not each.coming:
                yield each

    def _found(self, entry: ListEntry) -> Iterator[Objection]:
        if not (section := entry.section).coming:
            yield Objection(section.title, "section", "", section.title, section.coming)
        for column in (column for column in entry.columns if column.field == "status"):
            yield from self._status(entry, column)
        for column, cell in entry.texts("cancelled"):
            if _is_ticked(cell):
                yield _said(column, cell, False)
        for column, cell in entry.texts("ticket"):
            if _is_extra(cell):
                yield _said(column, cell, False)
        for column in (column for column in entry.columns if column.field in NAME_FIELDS):
            remark = _AFTER_NAME.search(entry.row.cell(column.position))
            if remark and len(remark[0]) > 2 and self._is_coming(remark[0]) is False:
                yield _said(column, remark[0].strip("()"), None)
        for column in self._notes:
            cell = entry.row.cell(column.position)
            if len(cell) < _LONGEST_NOTE and self._speaks_against(cell):
                yield _said(column, cell, None)

    def _speaks_against(self, note: str) -> bool:
        declines = self._is_coming(note) is False and not is_tick(note)
        return declines or is_one_of("sidelined", note)

    def _status(self, entry: ListEntry, column: Column) -> Iterator[Objection]:
        at = column.position
        cell = entry.row.cell(at)
        if says_nothing(cell):
            yield Objection(empty_under(column), "empty", column.label, "", self._empty[at])
        elif at in self._lettered:
            yield _said(column, cell, _ORDER_LETTERS.get(cell) if self._ordered else None)
        elif (coming := self._is_coming(cell)) is not None or may_decline(cell):
            yield _said(column, cell, coming)
        elif answer_key(cell) in self._answers:
            yield _said(column, cell, None)
        else:
            entry.problems[at] = Phrase("lists.odd_status", value=quoted(cell))


def _said(column: Column, cell: str, coming: bool | None) -> Objection:
    return Objection(cell, "status", column.label, cell, coming)


def _is_lettered(column: Column) -> bool:
    """Beside a "p", an "n" is not a no."""
    return all(len(cell) == 1 for cell in column.cells) and not all(map(is_tick, column.cells))


def _if_empty(column: Column) -> bool | None:
    """Among crosses under a heading it is a no. Among nothing but "yes" it may be one."""
    if column.mostly(is_mark):
        return False if column.heading else None
    return None if column.cells and all(map(yes_or_no, column.cells)) else True


def _may_hold_notes(column: Column, header: Header) -> bool:
    """One search of the whole column spares most columns a reading of each cell."""
    if not column.is_open or column.role in ("other", "buyer") or not column.is_worded:
        return False
    cells = {row.cell(column.position) for row in header.below}
    notes = " , ".join(cell for cell in cells if len(cell) < _LONGEST_NOTE)
    return may_decline(notes) or mentions("sidelined", notes)


def _is_ticked(cell: str) -> bool:
    """A date or a sum ticks "Refunded" too, unless the sum is nought."""
    return yes_or_no(cell) is not False and not re.fullmatch(r"\D*0[0.,]*\D*", cell)


def _is_extra(ticket: str) -> bool:
    """Not of "Adult, with T-shirt"."""
    return mentions("extras", re.split(r"(?i)[(+,]| (?:with|incl|mit|inkl|avec)\b", ticket)[0])


def _worded(kind: str, objection: Objection) -> Phrase:
    heading, value = quoted(objection.heading), quoted(objection.value)
    return Phrase(f"lists.{kind}.{objection.about}", heading=heading, value=value)


def _question(objection: Objection, entry: ListEntry) -> ListQuestion:
    text = objection.text
    answers = [
        ListAnswer(Phrase("lists.answer.coming"), ListChoices(coming={text: True})),
        ListAnswer(Phrase("lists.answer.not_coming"), ListChoices(coming={text: False})),
    ]
    if objection.about == "section" and (row := entry.section.guessed_in):
        label = Phrase("lists.answer.person", value=quoted(text))
        answers.append(ListAnswer(label, ListChoices(ticks={str(row): True})))
    return ListQuestion(_worded("ask", objection), tuple(answers))
