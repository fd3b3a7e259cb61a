"""A table from lines that a person typed, or from the recipients of an e-mail."""

import re
from collections.abc import Sequence

from referee.day.people.lengths import looks_like_length
from referee.day.people.lists.cells import age_in
from referee.day.people.lists.model import ListField
from referee.day.people.lists.table import MAX_ROWS, ListTable, Row, filled_rows
from referee.day.people.names import ADDRESS, without_addresses
from referee.day.people.words import is_one_of, mentions

BULLET = re.compile(r"(?:[-–—*+>] |[•◦▪‣·●○☐☑✓] ?|-(?=\w)|\[[ xX]?\] ?|[#(]?\d{1,4} ?[-.):] ?)+")
_FIELDS: tuple[ListField, ...] = ("name", "height", "age", "kind", "email")
_LONGEST = 300
_GAP = re.compile(
    r",\s+|,(?=\D)|(?<=\D),|\s+[-–]\s+|\s*[()]\s*(?:[-–] )?|:\s+|(?<=[^\s,:–-]) (?=\d|~\d|ca\.? \d)"
)
_COUNTED = re.compile(r"(.*?\D) \(?([12])\)?")
_MAIL_FIELD = re.compile(r"(?im)^(?:to|cc|bcc|an|à|cci) ?: ")
_AFTER_ADDRESS = re.compile(rf"({ADDRESS.pattern}[>)\]]?) *[;,](?! *\d+\b(?![^ ]*@))[^\S\n]*\n?")


def entries_in(text: str) -> list[str]:
    """The entries of "Anna <a@x>; Ben <b@x>" or "Anna, Ben, Cem", and none for any other text."""
    one_line = "\n" not in text.strip()
    bare = not ADDRESS.sub("", _MAIL_FIELD.sub("", text)).strip(",; \n")
    if "@" in text and "\t" not in text and (one_line or bare or re.search(r"@[\w.-]+>", text)):
        lines = _AFTER_ADDRESS.sub("\\1\n", _MAIL_FIELD.sub("", text)).replace(";", "\n")
        return lines.split("\n", MAX_ROWS)
    if one_line and (mark := next((mark for mark in "\t;," if mark in text), None)):
        entries = text.replace(mark, "\n", MAX_ROWS).split("\n")
        named = [entry.strip() for entry in entries if entry.strip()]
        details = (e[0].isdigit() or _field(e) or is_one_of("suffixes", e) for e in named)
        if len(named) > 2 and not any(details):
            return named
    return []


def typed_table(lines: Sequence[str]) -> ListTable:
    return table_of(filled_rows([line] for line in lines))


def table_of(rows: Sequence[Row]) -> ListTable:
    """A spreadsheet's only column is typed in as lines are."""
    if any(len(row.filled) > 1 or not row.cells[0] for row in rows):
        return ListTable(rows)
    # Beside "Player 1", the number of "Player 100" is no height.
    counted = {found[1] for row in rows if (found := _COUNTED.fullmatch(row.cells[0][:_LONGEST]))}
    split = (Row(row.number, _cells(row.cells[0], counted)) for row in rows)
    return ListTable([row for row in split if row.filled], _FIELDS)


def _cells(line: str, counted: set[str]) -> tuple[str, ...]:
    """A name, with any size, age or kind after it: "Weber, Anna, 1,72 m" or "Ben (7)"."""
    if len(line) > _LONGEST:
        return (line,)
    found: dict[ListField, str] = {}
    if address := ADDRESS.search(line):
        line, found["email"] = without_addresses(line), address[0]
    if whole := re.fullmatch(r'"((?:[^"]|"")*)",?', line):
        line = whole[1].replace('""', '"')
    name = line = line.rstrip(",")
    start = bullet.end() if (bullet := BULLET.match(line)) else 0
    gaps = [gap for gap in _GAP.finditer(line) if gap.start() > start]
    while True:
        # The longest detail first, since "5 ft 8 in" ends in what looks like another.
        splits = ((gap, name[gap.end() :].strip("), ")) for gap in gaps if gap.end() < len(name))
        details = ((gap, detail, _field(detail)) for gap, detail in splits)
        gap, detail, field = next((each for each in details if each[2]), (None, "", None))
        if not gap or not field or field in found or line[: gap.start()] in counted:
            break
        name, found[field] = line[: gap.start()], detail
    return (name, *(found.get(field, "") for field in _FIELDS[1:]))


def _field(detail: str) -> ListField | None:
    """An initial or a 2 only tells two Annas apart."""
    if len(detail) > 20 or detail in ("0", "1", "2") or re.search(r", |[()]| [-–] ", detail):
        return None
    bare = detail.isdecimal()
    if not (bare and int(detail) < 90) and looks_like_length(detail):
        return "height"
    if isinstance(age_in(detail), int) and not mentions("child", detail):
        return "age"
    kinds = (is_one_of(kind, detail) for kind in ("child", "adult", "tall"))
    return "kind" if any(kinds) or (re.search(r"\d", detail) and age_in(detail)) else None
