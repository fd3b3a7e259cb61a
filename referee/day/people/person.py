"""Someone who takes part."""

import hashlib
import unicodedata
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from referee.day.people.names import first_name as first_name
from referee.day.people.names import without_addresses
from referee.day.people.words import is_one_of, plain, says_nothing
from referee.errors import Malformed

MAX_PEOPLE = 1000
MAX_NAME = 100
MIN_CM, MAX_CM = 60, 250
MAX_AGE = 17

Kind = Literal["child", "adult", "tall"]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Centimetres = Annotated[float, Meta(ge=MIN_CM, le=MAX_CM)]

# Byte order marks, soft hyphens and direction marks come along unseen when text is copied.
_UNSEEN = "\ufeff\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060"
_CONTROLS = [*range(0x20), *range(0x7F, 0xA0)]
_CLEANED = dict.fromkeys(map(ord, _UNSEEN), "") | dict.fromkeys(_CONTROLS, " ")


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
    # What the hall calls them, where that is not the first name.
    called: Name = ""
    # In whole years, and only for those who are still growing.
    age: Annotated[int, Meta(ge=0, le=MAX_AGE)] | None = None
    # Their `fingerprint` before a correction, by which a newer export of their list finds them.
    origin: Annotated[str, Meta(pattern="^[0-9a-f]{0,12}$")] = ""


def one_line(text: str) -> str:
    """Composed accents, single spaces, and no control characters."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_CLEANED)).split())


def quoted(text: str) -> str:
    """Enough of a text to find it by."""
    return text if len(text) <= 40 else text[:39] + "…"


def tidy(name: str) -> str:
    """A name or label as it is stored. The limit comes last, as normalising can lengthen text."""
    name = without_addresses(one_line(name))
    if len(name) > MAX_NAME:
        raise Malformed("lists.name_too_long", value=quoted(name), most=MAX_NAME)
    return name


def checked(person: Person) -> Person:
    """The person as they are stored. A name that was only an e-mail address is empty afterwards."""
    return replace(
        person,
        name=tidy(person.name),
        called=tidy(person.called),
        group=_label(person.group),
        team=_label(person.team),
        club=_label(person.club),
    )


def _label(text: str) -> str:
    """All who answer "none" must not end up in one group."""
    label = tidy(text)
    return "" if says_nothing(label) or is_one_of("alone", label) else label


def corrected(before: Person, after: Person) -> Person:
    """`after`, checked, and without what was left as it was but would overrule the correction."""
    after = checked(after)
    if after.height_cm not in (None, before.height_cm) and after.span_cm == before.span_cm:
        after = replace(after, span_cm=None)
    if after.kind != before.kind and after.kind in ("adult", "tall") and after.age == before.age:
        after = replace(after, age=None)
    if after.called == before.called and after.name != before.name:
        old, new, called = (set(plain(n).split()) for n in (before.name, after.name, after.called))
        if not old & new or called & (old - new):
            after = replace(after, called="")
    moved = before.name and after.name and fingerprint(before) != fingerprint(after)
    origin = before.origin or (fingerprint(before) if moved else "")
    return replace(after, origin=origin if after.name else "")


def name_key(name: str) -> str:
    """The same for "Weber, Anna" and "anna weber"."""
    return " ".join(sorted(plain(name).split())) or name


def fingerprint(person: Person) -> str:
    known_by = f"{name_key(person.name)}\n{plain(person.club)}"
    return hashlib.sha256(known_by.encode()).hexdigest()[:12]


def listed_as(person: Person) -> str:
    """The fingerprint of their row on a list, whatever has been corrected since."""
    return person.origin or fingerprint(person)


def called_name(person: Person) -> str:
    """What the hall sees and hears. It is empty where only a title or a surname is known."""
    return person.called or first_name(person.name)
