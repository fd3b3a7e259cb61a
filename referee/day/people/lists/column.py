"""A column of a list, with what it has been taken to mean."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.day.people.lists.cells import is_tick
from referee.day.people.lists.model import ListField
from referee.day.people.lists.table import letter

_WORDED = re.compile(r"[^@]*[^\W\d_][^@]*$")


class Column(NamedTuple):
    position: int
    heading: str
    cells: Sequence[str]  # the first of those that say something
    field: ListField = "ignore"
    role: str = "anyone"
    seat: int = 1  # which of a row's people it is about
    chosen: bool = False

    @property
    def label(self) -> str:
        return self.heading or letter(self.position)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) >= max(len(self.cells), 1)

    @property
    def is_worded(self) -> bool:
        return self.mostly(lambda cell: _WORDED.match(cell) and not is_tick(cell))

    @property
    def is_open(self) -> bool:
        """Nothing is read from it, and the referee has not said so."""
        return self.field == "ignore" and not self.chosen
