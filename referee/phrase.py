"""Words that are not yet in a language, and refusals made of them."""

from collections.abc import Sequence
from typing import ClassVar, TypeAlias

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


class Refusal(Exception):
    """Something that will not be done, and why. Each kind has its HTTP status and error code."""

    status: ClassVar[int]
    code: ClassVar[str]

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **values)


class Malformed(Refusal):
    status, code = 400, "malformed"


class UnknownKey(Refusal):
    status, code = 401, "unknown_key"


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class NotFound(Refusal):
    status, code = 404, "not_found"


class Illegal(Refusal):
    status, code = 409, "illegal"


class Stale(Refusal):
    status, code = 409, "stale"


class TooLarge(Refusal):
    status, code = 413, "too_large"


class TooMany(Refusal):
    status, code = 429, "too_many"


class NotSaved(Refusal):
    status, code = 507, "not_saved"
