"""Refusals: what will not be done, and why."""

from typing import ClassVar

from referee.phrase import Phrase, Value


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

    @classmethod
    def body(cls, limit: int) -> "TooLarge":
        size = f"{limit >> 20} MB" if limit >= 1 << 20 else f"{limit >> 10} KB"
        return cls("error.too_large", size=size)


class TooMany(Refusal):
    status, code = 429, "too_many"


class NotSaved(Refusal):
    status, code = 507, "not_saved"


class Unavailable(Refusal):
    status, code = 503, "unavailable"


class NameListed(Refusal):
    status, code = 409, "name_listed"


class MovedOn(Refusal):
    status, code = 409, "moved_on"


class NeedsConsent(Refusal):
    status, code = 409, "needs_consent"
