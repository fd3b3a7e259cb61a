"""A table from CSV, TSV or pasted text."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from referee.day.people.lists.headings import TITLE_ROWS, likeness
from referee.day.people.lists.table import MAX_CELL, MAX_COLUMNS, MAX_LINE, ListTable, filled_rows
from referee.day.people.lists.typed import entries_in, typed_table
from referee.errors import Malformed, TooLarge

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"]
# The comma is last, since names and German decimals contain it.
_SEPARATORS = "\t;|,"
_LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
_NOT_TEXT = re.compile(
    r"[\x00-\x08\x1b\ud800-\udfff]|\A(%PDF|\{\\rtf|<(\?xml|!|html|table)|[\[{]\s*[{\"])"
)
_EXCEL_HINT = re.compile(r"\A\"?sep=.\"?$", re.MULTILINE)


def decode(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    try:
        return data.decode(found["encoding"] or "ascii")
    except UnicodeDecodeError:
        raise Malformed("lists.not_a_list") from None


def table_in(text: str) -> ListTable:
    text = _EXCEL_HINT.sub("", _LINE_BREAK.sub("\n", text.lstrip("\ufeff").rstrip("\n\x1a")))
    if _NOT_TEXT.search(text):
        raise Malformed("lists.not_a_list")
    lines = text.split("\n")
    scores = {mark: _headings(text, mark) for mark in _SEPARATORS if mark in text}
    if not any(scores.values()) and (entries := entries_in(text)):
        return typed_table(entries)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise TooLarge("lists.line_too_long", line=number, most=MAX_LINE)
    # People put a space after a comma, and programs do not.
    if not scores.get(",", 1) and not re.search(r"[^\d\s],[^\s]|\",", text):
        del scores[","]
    if not scores:
        return typed_table(lines)
    return ListTable(filled_rows(_records(lines, max(scores, key=scores.__getitem__))))


def _headings(text: str, separator: str) -> int:
    lines = (line for line in io.StringIO(text) if line.strip(f"\n {_SEPARATORS}"))
    top = io.StringIO("".join(islice(lines, TITLE_ROWS))[:MAX_CELL])
    records = csv.reader(top, delimiter=separator, skipinitialspace=True)
    rows = filled_rows(record[:MAX_COLUMNS] for record in records)
    return max((likeness(row) for row in rows if len(row.cells) > 1), default=0)


def _records(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """A stray quotation mark stays in its cell, and takes no later row with it."""
    start = 0
    while start < len(lines):
        rest = (f"{lines[at]}\n" for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        read = 0
        try:
            for record in reader:
                read = reader.line_num
                yield record
            return
        except csv.Error:
            yield lines[start + read].split(separator)
            start += read + 1
