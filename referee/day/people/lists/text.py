"""Rows from typed or pasted text, CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from referee.day.people.lists.columns import describes_a_person
from referee.day.people.lists.headings import TITLE_ROWS, fields_in, find_header
from referee.day.people.lists.table import MAX_CELL, MAX_COLUMNS, MAX_ROWS, Row, filled_rows
from referee.day.people.lists.words import kind_named
from referee.errors import Malformed, TooLarge

# The comma is last, since names and German decimals contain it.
_SEPARATORS = "\t;|,"
_LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
_NOT_TEXT = re.compile(
    r"[\x00-\x08\x1b\ud800-\udfff]|\A(%PDF|\{\\rtf|<(\?xml|!|html|table)|[\[{]\s*[{\"])"
)
_EXCEL_HINT = re.compile(r"\A\"?sep=.\"?$", re.MULTILINE)
_TYPED_DETAIL = re.compile(r",\s+|,(?=\D)|(?<=\D),|\s+[-–]\s+|\s*[()]\s*(?:[-–] )?|:\s+")
_TYPED_LENGTH = re.compile(r"(?<=[^\d\s,:–-]) (?=\d[\d.,]* ?(?:cm|m)$|\d['’′]\d)")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise Malformed("lists.not_a_list")
    return str(text)


def rows_in_text(text: str) -> list[Row]:
    text = _EXCEL_HINT.sub("", _LINE_BREAK.sub("\n", text.lstrip("\ufeff").rstrip("\n\x1a")))
    if _NOT_TEXT.search(text):
        raise Malformed("lists.not_a_list")
    lines = text.split("\n", MAX_ROWS)
    for number, line in enumerate(lines[:MAX_ROWS], 1):
        if len(line) > 2 * MAX_CELL:
            raise TooLarge("lists.cell_too_long", row=number, most=MAX_CELL)
    if separator := _separator(text):
        rows = filled_rows(_records(text, separator))
    else:
        rows = filled_rows(_typed(line[: 2 * MAX_CELL]) for line in lines)
    # "Anna, Ben, Cem, …" on one line.
    if len(rows) == 1 and not find_header(rows):
        cells = rows[0].cells if separator else rows[0].cells[0].split(", ")
        if len(cells) > 2 and not any(map(describes_a_person, (*cells, *rows[0].cells))):
            return [Row(rows[0].number, (cell,)) for cell in cells if cell]
    return rows


def _separator(text: str) -> str | None:
    """The one that brings out the most headings, or else one that a person would not type."""

    def headings(separator: str) -> int:
        lines = (line for line in io.StringIO(text) if line.strip(f"\n {_SEPARATORS}"))
        # Loosely, since a wrong separator makes nonsense of the quotation marks.
        top = "".join(islice(lines, TITLE_ROWS))[:MAX_CELL]
        records = _records(top, separator, strict=False)
        header = find_header(filled_rows(record[:MAX_COLUMNS] for record in records))
        return len(fields_in(header)) if header and len(header.cells) > 1 else 0

    present = {separator: headings(separator) for separator in _SEPARATORS if separator in text}
    if any(present.values()):
        return max(present, key=present.__getitem__)
    # People put a space after a comma, and programs do not.
    if "," in present and not re.search(r"[^\d\s],[^\s]|\",", text):
        del present[","]
    return next(iter(present), None)


def _records(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    read = 0
    try:
        for record in csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
        ):
            read += 1
            yield record
    except csv.Error:
        raise Malformed("lists.open_quote", row=read + 1) from None


def _typed(line: str) -> list[str]:
    """A name, with any size or kind after it: "Weber, Anna, 1,72 m" or "Ben (child)"."""
    line = " ".join(line.split())
    if whole := re.fullmatch(r'"((?:[^"]|"")*)"', line):
        return [whole[1].replace('""', '"')]
    line = _TYPED_LENGTH.sub(", ", line).rstrip(",")
    name, end = line, len(line)
    details: dict[bool, str] = {}
    for gap in reversed(list(_TYPED_DETAIL.finditer(line))):
        detail, end = line[gap.end() : end], gap.start()
        if not detail:
            continue
        is_size = not kind_named(detail)
        # An initial or a small number in brackets only tells two Annas apart.
        if len(detail) < 3 or not end or is_size in details or not describes_a_person(detail):
            break
        name, details[is_size] = line[:end], detail
    return [name, details.get(True, ""), details.get(False, "")] if details else [line]
