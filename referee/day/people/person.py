"""Someone who takes part."""

import unicodedata
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

MAX_PEOPLE = 1000
MAX_NAME = 100
MIN_CM, MAX_CM = 60, 250

Kind = Literal["child", "adult", "tall"]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Centimetres = Annotated[float, Meta(ge=MIN_CM, le=MAX_CM)]


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    """All but the name is optional. Two people may share a name, so lists go by position."""

    name: Name = ""
    span_cm: Centimetres | None = None
    height_cm: Centimetres | None = None
    kind: Kind | None = None
    # People with the same group stay together; people with the same team form that team.
    group: Name = ""
    team: Name = ""
    # A school class or a club, whose people form worms of their own.
    club: Name = field(default="", name="class")
    # What the hall calls them, where that is not the first word of the name.
    called: Name = ""


def tidy(name: str) -> str:
    """One line, composed accents, single spaces, and no control characters."""
    spaced = "".join(" " if unicodedata.category(c) == "Cc" else c for c in name)
    return " ".join(unicodedata.normalize("NFC", spaced).split())


def first_name(name: str) -> str:
    """What watchers may see of "Anna Weber" or "Weber, Anna"."""
    return next(iter(name.split(",", 1)[-1].split()), "").rstrip(",")
