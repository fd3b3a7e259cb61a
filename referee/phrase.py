"""Words that are not yet in a language."""

from collections.abc import Sequence
from typing import TypeAlias

Value: TypeAlias = "str | int | Phrase | Hat | Sequence[Value]"


class Phrase:
    """A catalogue key and what fills its gaps. A sequence reads "a, b and c"."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {self.values!r})"


class Hat:
    """A person in a phrase: their number, and their name where the reader may know it."""

    __slots__ = ("number", "worm")

    def __init__(self, worm: str, number: int) -> None:
        self.worm = worm
        self.number = number

    def __repr__(self) -> str:
        return f"Hat({self.worm!r}, {self.number})"
