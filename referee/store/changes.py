"""What differs between two versions of the day."""

from collections.abc import Mapping, Sequence
from itertools import chain, compress, islice, repeat
from operator import is_not
from typing import Any, NamedTuple

from referee.day.model import Day


class Delta(NamedTuple):
    """The ids of a table's rows that are gone, and of those that are new or replaced."""

    gone: Sequence[Any] = ()
    written: Sequence[Any] = ()


_UNCHANGED = dict.fromkeys(Day.__struct_fields__, Delta())


def changes(old: Day, new: Day) -> dict[str, Delta]:
    if old is new:
        return dict(_UNCHANGED)
    return {name: delta(getattr(old, name), getattr(new, name)) for name in Day.__struct_fields__}


def delta(old: Mapping[Any, object], new: Mapping[Any, object]) -> Delta:
    if old is new:
        return Delta()
    # Mostly rows keep their places, and comparing by place is what keeps a long day quick.
    if list(old) == list(islice(new, len(old))):
        differs = chain(map(is_not, old.values(), new.values()), repeat(True))
        return Delta((), list(compress(new, differs)))
    written = [key for key, row in new.items() if old.get(key) is not row]
    return Delta(list(old.keys() - new.keys()), written)
