"""Where two readings of a list are both plausible, the referee is asked."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations

from referee.day.people.given_names import is_given
from referee.day.people.lengths import may_be_inches, unit_in
from referee.day.people.lists.assigning import unassigned_words, whole_names
from referee.day.people.lists.cells import age_on, is_coming, is_tick, yes_or_no
from referee.day.people.lists.column import Column
from referee.day.people.lists.coming import empty_under
from referee.day.people.lists.company import ALONG, headed_names, signs_of_family
from referee.day.people.lists.entries import ListEntry
from referee.day.people.lists.headings import RANKS, TITLE_ROWS, Header, meaning, touches
from referee.day.people.lists.model import (
    NAME_FIELDS,
    SIZE_FIELDS,
    ListAnswer,
    ListChoices,
    ListField,
    ListQuestion,
)
from referee.day.people.lists.order import name_order
from referee.day.people.lists.sections import class_in, is_class
from referee.day.people.lists.table import Row
from referee.day.people.person import MAX_AGE, quoted
from referee.day.people.words import mentions, plain, says_nothing
from referee.phrase import Phrase

_DAY_AND_MONTH = re.compile(r"(\d\d?)[-/](\d\d?)[-/]\d\d")
_MOST_ANSWERS = 6


def about_sheets(sheets: Sequence[str]) -> ListQuestion:
    answers = (ListAnswer(_quote(sheet), ListChoices(sheet=sheet)) for sheet in sheets)
    return ListQuestion(Phrase("lists.ask.sheet", sheets=sheets), tuple(answers))


def about_columns(
    columns: Sequence[Column],
    header: Header,
    rows: Sequence[Row],
    choices: ListChoices,
    today: date,
) -> Iterator[ListQuestion]:
    if not any(column.field in (*NAME_FIELDS, "called") for column in columns):
        yield _about_names(unassigned_words(columns))
    if both := _rivals(columns, header):
        one, other = (quoted(column.label) for column in both)
        answers = [_assign(_quote(c.label), {c.position: c.field}) for c in both]
        if both[1].field in ("name", "first_name"):
            answers.append(_assign(Phrase("lists.answer.both"), {both[1].position: "companion"}))
        yield ListQuestion(Phrase("lists.ask.rivals", one=one, other=other), tuple(answers))
    yield from _about_family(columns, rows)
    yield from _about_whom(columns)
    yield from _about_order(columns, header)
    for column in columns:
        unitless = column.field in ("height", "span") and not unit_in(column.heading)
        if unitless and not choices.unit and column.mostly(may_be_inches):
            value = next(filter(may_be_inches, column.cells))
            centimetres = ListAnswer(Phrase("lists.answer.cm"), ListChoices(unit="cm"))
            inches = ListAnswer(Phrase("lists.answer.in"), ListChoices(unit="in"))
            yield ListQuestion(Phrase("lists.ask.unit", value=value), (inches, centimetres))
    if not choices.dates and day_comes_first(columns, header.below) is None:
        for cell in _dates(columns, header.below, "birth_date"):
            ages = {age_on(today, cell, day_first) or 0 for day_first in (True, False)}
            if len(ages) > 1 and min(ages) <= MAX_AGE:
                day = ListAnswer(Phrase("lists.answer.dmy"), ListChoices(dates="dmy"))
                month = ListAnswer(Phrase("lists.answer.mdy"), ListChoices(dates="mdy"))
                yield ListQuestion(Phrase("lists.ask.dates", value=cell), (day, month))


def about_people(columns: Sequence[Column], entries: Sequence[ListEntry]) -> Iterator[ListQuestion]:
    """Even a column that is not understood may say who is coming, or name more people."""
    yield from (entry.doubt for entry in entries if entry.doubt)
    coming = [entry for entry in entries if not (entry.why or entry.refusal)]
    unread = [column for column in columns if column.is_open and _is_unknown(column)]
    if ticks := [column for column in unread if _divides(column, coming)]:
        yield _about_ticks(ticks)
    named_by_hand = any(c.chosen and c.field == "name" and not c.heading for c in columns)
    for column in () if named_by_hand else unread:
        if name := _second_name(column, coming):
            text = Phrase("lists.ask.second", name=quoted(name), heading=quoted(column.label))
            yes = _assign(Phrase("lists.answer.coming"), {column.position: "companion"})
            no = _assign(Phrase("lists.answer.not_coming"), {column.position: "ignore"})
            yield ListQuestion(text, (yes, no))


def _is_unknown(column: Column) -> bool:
    aside = touches("beside_the_point", column.heading)
    # "Are you bringing a child?" adds someone, and says nothing about whoever answers.
    brings = touches("bringing", column.heading) and column.mostly(is_tick)
    understood = meaning(column.heading).fields or aside or brings
    return not understood and column.role not in ("other", "buyer")


def _divides(column: Column, entries: Sequence[ListEntry]) -> bool:
    """Whether it is a column of yes and no in which not everyone has said the same."""
    if not column.mostly(is_tick) or any(c.isdecimal() and not is_tick(c) for c in column.cells):
        return False
    return len({yes_or_no(entry.row.cell(column.position)) for entry in entries}) > 1


def _about_ticks(ticks: Sequence[Column]) -> ListQuestion:
    answers = [_assign(Phrase("lists.answer.everyone"), {c.position: "ignore" for c in ticks})]
    for column in ticks[:_MOST_ANSWERS]:
        fields: dict[int, ListField] = {other.position: "ignore" for other in ticks}
        only = ListChoices(
            columns=fields | {column.position: "status"}, coming={empty_under(column): False}
        )
        answers.append(ListAnswer(Phrase("lists.answer.only", heading=quoted(column.label)), only))
    if len(ticks) == 1:
        label = Phrase("lists.answer.all_but", heading=quoted(ticks[0].label))
        answers.append(_assign(label, {ticks[0].position: "cancelled"}))
    headings = [f"“{quoted(column.label)}”" for column in ticks[:_MOST_ANSWERS]]
    return ListQuestion(Phrase("lists.ask.ticks", headings=headings), tuple(answers))


def _second_name(column: Column, entries: Sequence[ListEntry]) -> str:
    """The first cell that names someone else, in a column that is mostly people's names."""

    def is_name(cell: str) -> bool:
        first, *rest = cell.split()
        return len(rest) < 4 and is_given(first) and is_coming(cell) is None

    if not (column.mostly(is_name) or (touches("bringing", column.heading) and column.is_worded)):
        return ""
    for entry in entries:
        cell, own = entry.row.cell(column.position), plain(entry.person.name).split()
        if cell in column.cells and not is_tick(cell) and not set(plain(cell).split()) <= set(own):
            return cell
    return ""


def day_comes_first(columns: Sequence[Column], rows: Sequence[Row]) -> bool | None:
    """One day past the twelfth settles it, and so does a German or French heading."""
    for field in ("birth_date", "time"):
        parts = [_DAY_AND_MONTH.findall(cell)[0] for cell in _dates(columns, rows, field)]
        days, months = (sum(int(part[at]) > 12 for part in parts) for at in (0, 1))
        if days != months:
            return days > months
    headings = " | ".join(column.heading for column in columns)
    return False if mentions("month_first", headings) else mentions("day_first", headings) or None


def _dates(columns: Sequence[Column], rows: Sequence[Row], field: ListField) -> list[str]:
    cells = (row.cell(c.position) for c in columns if c.field == field for row in rows)
    return [cell for cell in cells if _DAY_AND_MONTH.match(cell)]


def _rivals(columns: Sequence[Column], header: Header) -> tuple[Column, Column] | None:
    """Two guessed columns that give one person two names or two heights."""
    guessed = [c for c in columns if c.field in (*NAME_FIELDS, "height", "span") and not c.chosen]
    for one, other in combinations(guessed, 2):
        halves = (unit_in(one.heading), unit_in(other.heading)) == ("ft", "in")
        if (one.field, one.seat) == (other.field, other.seat) and not halves:
            pairs = ((row.cell(one.position), row.cell(other.position)) for row in header.below)
            if any(a != b and not says_nothing(a) and not says_nothing(b) for a, b in pairs):
                return one, other
    return None


def _about_family(columns: Sequence[Column], rows: Sequence[Row]) -> Iterator[ListQuestion]:
    """Whoever fills in a form for a child may or may not take part."""
    own, children = headed_names(columns, "anyone"), headed_names(columns, "child")
    settled = any(column.chosen or column.seat > ALONG for column in (*own, *children))
    if not settled and signs_of_family(columns, rows):
        one, other = quoted(own[0].label), quoted(children[0].label)
        without: dict[int, ListField] = {c.position: "ignore" for c in columns if c.role == "child"}
        answers = (
            _assign(_quote(one), without),
            _assign(_quote(other), {children[0].position: children[0].field}),
            _assign(Phrase("lists.answer.both"), {children[0].position: "companion"}),
        )
        yield ListQuestion(Phrase("lists.ask.family", one=one, other=other), answers)


def _about_whom(columns: Sequence[Column]) -> Iterator[ListQuestion]:
    """A lone "Name" beside "Age of child" may be the child's or a parent's."""
    names = [column for column in columns if column.field in NAME_FIELDS and column.cells]
    parents = any(column.role == "other" for column in columns)
    if names and not parents and all(RANKS[column.role] <= RANKS["anyone"] for column in names):
        about = [
            c for c in columns if c.role == "child" and c.field in SIZE_FIELDS and not c.chosen
        ]
        if about and not any(column.chosen for column in names):
            name, heading = quoted(names[0].cells[0]), quoted(about[0].heading)
            yes = _assign(Phrase("lists.answer.yes"), {c.position: c.field for c in about})
            no = _assign(Phrase("lists.answer.no"), {c.position: "ignore" for c in about})
            yield ListQuestion(Phrase("lists.ask.whose", name=name, heading=heading), (yes, no))


def _about_order(columns: Sequence[Column], header: Header) -> Iterator[ListQuestion]:
    """A class list may say "Weber Anna", and "Nom et prénom" is filled in either way."""
    titles = (" ".join(row.filled) for row in (*header.above, *header.below[:TITLE_ROWS]))
    class_list = any(column.field == "class" for column in columns) or any(
        class_in(title) or is_class(title.rstrip(":")) for title in titles
    )
    for column in (column for column in columns if not column.chosen):
        either_way = column.field == "surname_first" and mentions("conjunctions", column.heading)
        if not either_way and column not in whole_names(columns):
            continue
        order = name_order(column.cells)
        if order.unclear if either_way else order.is_in_doubt(class_list=class_list):
            name = order.unclear[0]
            first, *_, last = map(quoted, name.split())
            orders: dict[ListField, str] = {"name": first, "surname_first": last}
            answers = (
                _assign(Phrase("lists.answer.first_name", value=word), {column.position: field})
                for field, word in orders.items()
            )
            yield ListQuestion(Phrase("lists.ask.order", value=quoted(name)), tuple(answers))


def _about_names(worded: Sequence[Column]) -> ListQuestion:
    answers = []
    if len(worded) > 1 and not any(column.heading for column in worded):
        for first, last in (worded[:2], worded[1::-1]):
            label = Phrase("lists.answer.first_name", value=quoted(first.cells[0]))
            fields: dict[int, ListField] = {
                first.position: "first_name",
                last.position: "last_name",
            }
            answers.append(_assign(label, fields))
    for column in worded[: 1 if answers else _MOST_ANSWERS]:
        label = Phrase("lists.answer.name", value=quoted(column.cells[0]))
        answers.append(_assign(label, {column.position: "name"}))
    return ListQuestion(Phrase("lists.ask.names"), tuple(answers))


def _assign(label: Phrase, columns: dict[int, ListField]) -> ListAnswer:
    return ListAnswer(label, ListChoices(columns=columns))


def _quote(text: str) -> Phrase:
    return Phrase("lists.answer.this", value=quoted(text))
