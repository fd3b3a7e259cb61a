"""How large a workbook would be once read, measured before reading it.

Calamine lays out every cell up to the farthest one, and copies repeated text into each. A file of
a few hundred bytes can so ask for gigabytes, and a failed allocation there ends the process.
"""

import re
from collections import Counter
from xml.parsers.expat import ParserCreate

from referee.day.people.lists.table import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, too_wide_or_long
from referee.errors import Malformed, TooLarge

_MAX_CELLS = MAX_ROWS * MAX_COLUMNS
_MAX_DEPTH = 100
# Keeps the measuring itself under a second. A cell takes two or three elements.
_MAX_ELEMENTS = 250_000
_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_SHEETS = ("sheetData", "table")
_ROWS = ("row", "table-row")
_CELLS = ("c", "table-cell", "covered-table-cell")


class Extent:
    """Takes the XML parts of an xlsx or ods file one by one, and refuses once past a limit."""

    def __init__(self) -> None:
        self._cells = self._characters = self._elements = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[int] = Counter()
        self._open: list[str] = []
        self._width = self._height = self._row = self._cell_row = self._column = 0
        self._rows = self._columns = 1  # how often the current row and cell repeat
        self._filled = self._shared = False
        self._length = 0

    def add(self, xml: bytes) -> None:
        parser = ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)

    def check_text(self) -> None:
        shared = (length * self._shared_uses[at] for at, length in enumerate(self._shared_lengths))
        if self._characters + sum(shared) > MAX_UNPACKED:
            raise TooLarge("lists.unpacked_too_large", mb=MAX_UNPACKED >> 20)

    def _doctype(self, name: str, system: str | None, public: str | None, subset: int) -> None:
        # Old office suites name a DTD. Only one written into the file can define entities.
        if subset:
            raise Malformed("lists.damaged")

    def _start(self, tag: str, qualified: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        attributes = {key.rpartition(":")[2]: value for key, value in qualified.items()}
        self._elements += 1
        if self._elements > _MAX_ELEMENTS:
            raise TooLarge("lists.workbook_too_full")
        if len(self._open) > _MAX_DEPTH:
            raise Malformed("lists.damaged")
        if tag in _SHEETS and not any(outer in _SHEETS for outer in self._open):
            self._width = self._height = self._row = 0
        elif tag in _ROWS:
            self._rows = _count(attributes.get("number-rows-repeated", "1"))
            self._row = max(self._row + self._rows, _count(attributes.get("r", "0")))
            self._column = 0
        elif tag in _CELLS:
            self._start_cell(attributes)
        elif tag == "si":
            self._length = 0
        elif tag == "sst":
            # Calamine reserves room for as many strings as are announced.
            if _count(attributes.get("uniqueCount", "0")) > _MAX_CELLS:
                raise too_wide_or_long()
        else:
            self._filled = True
            if tag == "s":
                spaces = _count(attributes.get("c", "1"))
                self._length += spaces
                self._characters += spaces
        self._open.append(tag)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._columns = _count(attributes.get("number-columns-repeated", "1"))
        self._column += self._columns
        self._cell_row = self._row
        if "r" in attributes:
            if not (address := _ADDRESS.fullmatch(attributes["r"])):
                raise Malformed("lists.damaged")
            column = 0
            for letter in address[1].upper():
                column = 26 * column + ord(letter) - ord("A") + 1
            self._column = max(self._column, column)
            self._cell_row = max(self._row, int(address[2]))
        values = [value for key, value in attributes.items() if "value" in key or key == "formula"]
        self._filled = bool(values)
        self._length = sum(map(len, values))
        self._shared = attributes.get("t") == "s"

    def _text(self, text: str) -> None:
        self._length += len(text)
        if self._shared and self._open[-1] == "v":
            self._shared_uses[int(text)] += 1

    def _end(self, _: str) -> None:
        tag = self._open.pop()
        if tag == "si":
            self._shared_lengths.append(self._length)
        elif tag in _CELLS and self._filled:
            self._characters += self._length * self._columns * self._rows
            self._cells -= self._width * self._height
            self._width = max(self._width, self._column)
            self._height = max(self._height, self._cell_row)
            self._cells += self._width * self._height
            if self._width > MAX_COLUMNS or self._height > MAX_ROWS or self._cells > _MAX_CELLS:
                raise too_wide_or_long()


def _count(text: str) -> int:
    if not text.isdecimal():
        raise Malformed("lists.damaged")
    return int(text)
