"""Whether a column of whole names has the surname first, as class lists often do."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.day.people.given_names import given_first, given_last, is_given
from referee.day.people.lists.table import BULLET
from referee.day.people.names import first_name

_WORDS_ONLY = re.compile(r"[^\W\d_]{2}[^\d,.()@]* [^\d,.()@]*[^\W\d_]{2}")
_COUNT = re.compile(r"\d{1,4} ")


class NameOrder(NamedTuple):
    """How many names are known to be written each way, and those that could be either."""

    forwards: int
    backwards: int
    unclear: list[str]

    @property
    def surname_first(self) -> bool:
        return self.backwards >= 2 and self.backwards > 2 * self.forwards

    def is_in_doubt(self, *, class_list: bool) -> bool:
        """With nothing to go by, only a class list is likely to be the other way round."""
        both_ways = self.backwards > 0 and 2 * self.backwards >= self.forwards
        return bool(self.unclear) and (both_ways or (class_list and not self.forwards))


def name_order(cells: Sequence[str]) -> NameOrder:
    """A comma, capitals or a title settle a name by themselves, so those have no say."""
    names = [name.split() for name in map(_unnumbered, cells) if _WORDS_ONLY.fullmatch(name)]
    unclear = [
        " ".join(name)
        for name in names
        if not (is_given(name[0]) or is_given(name[-1]))
        and name[0].isupper() == name[-1].isupper()
        and first_name(" ".join(name)) == name[0]
    ]
    return NameOrder(sum(map(given_first, names)), sum(bool(given_last(n)) for n in names), unclear)


def _unnumbered(cell: str) -> str:
    mark = BULLET.match(cell) or _COUNT.match(cell)
    return cell[mark.end() :] if mark else cell
