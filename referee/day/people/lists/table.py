"""What every format is turned into, numbered rows of tidy cells, and how much of it is read."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.day.people.lists.model import ListField
from referee.day.people.person import one_line
from referee.errors import TooLarge

MAX_UPLOAD = 2 << 20
MAX_UNPACKED = 8 << 20
MAX_ROWS = 5000
MAX_COLUMNS = 100
MAX_CELL = 10_000
MAX_LINE = 20_000

BULLET = re.compile(r"(?:[-–—*+>] |[•◦▪‣·●○☐☑✓] ?|-(?=\w)|\[[ xX]?\] ?|[#(]?\d{1,4} ?[-.):] ?)+")
_RULES = "-–—=_*:+`~ "


class Row(NamedTuple):
    number: int  # as the user's spreadsheet or editor counts, from 1
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class ListTable(NamedTuple):
    rows: Sequence[Row]
    # What the columns are, where they were made by splitting typed lines.
    fields: tuple[ListField, ...] = ()


def filled_rows(records: Iterable[Sequence[str]]) -> list[Row]:
    """Leaves out rows that are empty or only rule a line."""
    rows = []
    for number, cells in enumerate(records, 1):
        if not "".join(cells).strip(_RULES):
            continue
        if number > MAX_ROWS or any(cells[MAX_COLUMNS:]):
            raise too_wide_or_long()
        if max(map(len, cells)) > MAX_CELL:
            raise TooLarge("lists.cell_too_long", row=number, most=MAX_CELL)
        tidied = tuple(cell and one_line(cell) for cell in cells[:MAX_COLUMNS])
        if any(tidied):
            rows.append(Row(number, tidied))
    return rows


def too_wide_or_long() -> TooLarge:
    return TooLarge("lists.sheet_too_large", rows=MAX_ROWS, columns=MAX_COLUMNS)


def letter(position: int) -> str:
    wraps, last = divmod(position, 26)
    return (letter(wraps - 1) if wraps else "") + chr(ord("A") + last)
