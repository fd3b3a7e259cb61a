"""Rows that are no people, and what a heading among the rows says of those below it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from referee.day.people.given_names import is_given
from referee.day.people.lists.cells import is_coming, kind_in
from referee.day.people.lists.headings import CLASSES, TITLE_ROWS, Header, heads_names, meaning
from referee.day.people.lists.table import BULLET, Row
from referee.day.people.person import Kind
from referee.day.people.words import is_one_of, mentions, unaccented

_DECORATION = " :-–—=_*#"
# "3rd" and "7 Ida" only look like classes.
_NO_CLASS = re.compile(r"\d+(st|nd|rd|th| [^\W\d]{2}.*)")
_PLAIN_HEADINGS = ("sections", "weekdays", "sidelined", "void", "declined")
# A German compound such as "Sommerfest", a year or a date.
_OCCASION = re.compile(r"\w{4}(liste|fest|feier|turnier|rennen)\b|\b20\d\d\b|\b\d\d?\.\d\d?\.")
_MOST_TITLES = 3


class Section(NamedTuple):
    """What a heading such as "Class 2a", "Children:" or "Waiting list" says."""

    club: str = ""
    club_word: str = ""  # "Classe" counts otherwise than "Klasse"
    kind: Kind | None = None
    title: str = ""
    coming: bool | None = True  # None where the referee has to say
    guessed_in: int = 0  # the heading's row, if only its place suggests that it is one


def class_in(title: str) -> re.Match[str] | None:
    return re.search(CLASSES["title"], unaccented(title))


def is_class(cell: str) -> bool:
    return bool(re.fullmatch(CLASSES["label"], unaccented(cell))) and not _NO_CLASS.fullmatch(cell)


def is_heading(text: str) -> bool:
    """Whether its wording alone shows that it heads the rows below."""
    title = text.strip(_DECORATION)
    uncounted = re.sub(r"\(.*\)|\d", "", title)
    return (
        text.rstrip(" *_").endswith(":")
        or bool(re.match(r"#+ [^\W\d]", text))
        or bool(is_class(title) or class_in(title))
        or any(is_one_of(topic, uncounted) for topic in _PLAIN_HEADINGS)
        or _names_party(title)
        or _says_no(title)
    )


def is_remark(row: Row, header: Header) -> bool:
    """A heading, a total, a note, or the headings of the columns once more."""
    first, *rest = row.filled
    if row.cells == header.headings or is_one_of("totals", re.sub(r"\d", "", first)):
        return True
    if is_one_of("greetings", first.partition(",")[0]):
        return True
    if rest:
        return first.endswith(":") or (heads_names(first) and heads_names(rest[0]))
    at = row.cells.index(first)
    if at and {"status", "cancelled"} & {*meaning(Row(0, header.headings).cell(at)).fields}:
        return False  # A cancelled order that has lost its name.
    noted = (len(header.headings) > 1 and ": " in first) or re.match(r"https?://\S+$|```", first)
    label, colon, _ = first.partition(": ")
    in_charge = bool(colon) and meaning(label).role == "other"
    counts = first[0].isdigit() and not BULLET.match(first) and meaning(first).bare
    heads = heads_names(first) and not re.search(r"\d", first)
    return bool(noted) or in_charge or counts or heads or is_heading(first)


def sectioned(
    header: Header, is_person: Callable[[Row], bool]
) -> Iterator[tuple[Row, Section | None]]:
    """Each row below the headings with its section, or with None if it is no person."""
    section, rows = Section(), header.below
    for row in header.above:
        section = _with_class(" ".join(row.filled), section)
    remarks = {row.number for row in rows if is_remark(row, header)}
    apart = {row.number for row in _standing_apart(rows)} - remarks
    if not header.number:
        apart |= {row.number for row in rows if _is_answer(row)}
    if not header.number and _starts_with_title(rows, remarks | apart):
        remarks.add(rows[0].number)
    if not header.number:
        remarks |= {row.number for row in _worded_titles(rows) if not is_person(row)}
    headings = apart | {r.number for r in rows if r.number in remarks and _heads(r)}
    people = below_heading = 0
    for row in rows:
        text = " ".join(row.filled)
        if row.number not in remarks and (row.number not in apart or is_person(row)):
            people, below_heading = people + 1, below_heading + 1
            yield row, section
            continue
        if row.number in headings:
            title = text.strip(_DECORATION)
            section = _below(title, section, nested=not below_heading)
            section = section._replace(guessed_in=row.number if row.number in apart else 0)
            # The first heading may be the title of the whole list.
            if not people and section.coming is None and not mentions("sections", title):
                section = section._replace(coming=True)
            elif not people and section.coming is False and len(headings) == 1:
                section = section._replace(coming=None)
            below_heading = 0
        section = _with_class(text, section)
        yield row, None


def _heads(row: Row) -> bool:
    """Not of "Teacher:" beside a name, which is a note."""
    first = row.filled[0]
    if is_one_of("totals", re.sub(r"\d", "", first)):
        return False
    return is_heading(first if len(row.filled) == 1 else first.rstrip(":"))


def _says_no(title: str) -> bool:
    """Of "Can't make it" and "Kommen nicht", but not of "Ben can't make it"."""
    first = title.partition(" ")[0]
    return (is_one_of("negations", first) or is_one_of("coming", first)) and (
        first != title and is_coming(title) is False
    )


def _is_answer(row: Row) -> bool:
    return len(row.filled) == 1 and is_one_of("answers", re.sub(r"\d", "", row.cell(0)))


def _names_party(title: str) -> bool:
    first, *rest = title.split() or [""]
    return len(rest) == 1 and is_one_of("parties", first)


def _below(title: str, before: Section, *, nested: bool) -> Section:
    """A heading is `nested` in the one before it if nobody stands between them."""
    kind, coming = kind_in(title), is_coming(title)
    section = before._replace(kind=kind or (before.kind if nested else None))
    if coming is False or mentions("extras", title):
        return section._replace(title=title, coming=False)
    if (coming and not mentions("unsure", title)) or (not kind and "name" in meaning(title).fields):
        return section._replace(title=title, coming=True)
    if not (kind or is_class(title) or class_in(title) or mentions("parties", title)):
        return section._replace(title=title, coming=None)
    # It only sorts people. After a waiting list, nothing tells whether it is a part of that.
    return section if nested or before.coming else section._replace(title=title, coming=None)


def _with_class(text: str, section: Section) -> Section:
    if found := class_in(text):
        club = found[1] if found[1][0].isdigit() else found[1].upper()
        return section._replace(club=club, club_word=found[0].split()[0])
    title = text.strip(_DECORATION)
    return section._replace(club=title, club_word="") if is_class(title) else section


def _is_bulleted(row: Row) -> bool:
    return bool(BULLET.match(row.cell(0)))


def _standing_apart(rows: Sequence[Row]) -> Iterator[Row]:
    """Headings in words that are not known: no bullet among bullets, or one word after a gap."""
    wordy = 4 * sum(" " in " ".join(row.filled) for row in rows) >= 3 * len(rows)
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        words = row.filled[0].split()
        if len(row.filled) > 1 or _is_bulleted(row) or is_given(words[0]) or is_given(words[-1]):
            continue
        opens = above.number + 1 < row.number == below.number - 1
        decorated = row.filled[0].startswith(("--", "==", "**", "__"))
        among_bullets = _is_bulleted(above) and _is_bulleted(below)
        if decorated or among_bullets or (opens and wordy and len(words) == 1):
            yield row


def _worded_titles(rows: Sequence[Row]) -> list[Row]:
    """The first lines, where they name an occasion and the lines below them do not."""

    def may_head(row: Row) -> bool:
        words = row.cell(0).split()
        return _names_occasion(row) and not (
            _is_bulleted(row) or is_given(words[0]) or is_given(words[-1])
        )

    titles = list(takewhile(may_head, rows[:_MOST_TITLES]))
    below = rows[len(titles) : TITLE_ROWS]
    return titles if 4 * sum(map(_names_occasion, below)) < len(below) else []


def _names_occasion(row: Row) -> bool:
    if not (words := row.cell(0).split()):
        return False
    # "Sunday Okafor" is a person, and "Sunday 14:00" is not.
    day = mentions("weekdays", " ".join(words[1:] if words[-1].isalpha() else words))
    return day or mentions("occasions", row.cell(0)) or bool(_OCCASION.search(row.cell(0)))


def may_be_title(rows: Sequence[Row]) -> bool:
    """Whether the first line has no known first name, and another length than all the names."""
    first, *rest = (row.cell(0).split() for row in rows[:TITLE_ROWS])
    if len(rest) < 3 or not all(rest) or len(rows[0].filled) > 1 or any(map(is_given, first)):
        return False
    named = 2 * sum(is_given(words[0]) for words in rest) > len(rest)
    return named and len(first) not in map(len, rest)


def _starts_with_title(rows: Sequence[Row], remarks: set[int]) -> bool:
    """The only line without a bullet, or the only one before a gap, headings aside."""
    if len(rows) < 3 or len(rows[0].filled) > 1:
        return False
    rest = [_is_bulleted(row) for row in rows[1:] if row.number not in remarks]
    gaps = [
        below.number > row.number + 1
        for row, below in pairwise(rows[1:])
        if remarks.isdisjoint((row.number, below.number))
    ]
    gap = rows[1].number > rows[0].number + 1
    return (any(rest) and all(rest) and not _is_bulleted(rows[0])) or (gap and not any(gaps))
