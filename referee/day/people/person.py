"""Someone who takes part."""

import hashlib
import re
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
MAX_NOTE = 500
MIN_CM, MAX_CM = 60, 250
MAX_AGE = 17

Kind = Literal["child", "adult", "tall"]
# A part that needs no running: setting a team's die, or moving the goal's posts.
Job = Literal["setter", "posts"]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]
Centimetres = Annotated[float, Meta(ge=MIN_CM, le=MAX_CM)]

# Control characters, and the letters and symbols that are drawn as an empty space.
_BLANK = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u115f\u1160\u2800\u3164\uffa0\ufff9-\ufffc\U00016fe4\U0001d159]"
)
# These and `_SHAPING` are the rest of Unicode's Default_Ignorable_Code_Point.
_UNSEEN = re.compile(
    r"[\xad\u034f\u061c\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]"
)
# Joiners, selectors and tags shape emoji and scripts such as Persian, but nothing in ASCII.
_SHAPING = r"\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e007f\U000e0100-\U000e01ef"
_SHAPING_NOTHING = re.compile(rf"(?<![^\x00-\x7f])[{_SHAPING}]+")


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
    job: Job | None = None
    # For the referee alone, such as an access need.
    note: Note = ""


def one_line(text: str) -> str:
    """Composed accents and single spaces. It is empty if nothing in it can be seen."""
    words = _BLANK.sub(" ", _UNSEEN.sub("", text)).split()
    if text.isascii():
        return " ".join(words)
    seen = _SHAPING_NOTHING.sub("", " ".join(filter(_is_visible, words)))
    return unicodedata.normalize("NFC", seen)


def _is_visible(word: str) -> bool:
    """Accents and formatting need a character to belong to."""
    shaped = _SHAPING_NOTHING.sub("", word)
    return any(unicodedata.category(each) not in ("Mn", "Me", "Cf") for each in shaped)


def quoted(text: str) -> str:
    """Enough of a text to find it by."""
    return shortened(text, 40)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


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
        note=shortened(one_line(person.note), MAX_NOTE),
    )


def _label(text: str) -> str:
    """A label such as "none" becomes empty, or all who answer so would form one group."""
    label = tidy(text)
    return "" if says_nothing(label) or is_one_of("alone", label) else label


def corrected(before: Person, after: Person) -> Person:
    """The edited person. An unchanged field is dropped if it would overrule a changed one, as a
    span does a height.
    """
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


def may_be(name: str, person: Person) -> bool:
    """Whether it is their name, or one of the two is short for the other: "Anna" or "Anna W."."""
    if name_key(name) in (name_key(person.name), name_key(person.called)):
        return True
    first = plain(first_name(name))
    if not first or first != plain(first_name(person.name)):
        return False
    short, full = sorted((plain(name).split(), plain(person.name).split()), key=_letters)
    initials = {word[0] for word in full if word not in first.split()}
    return set(short) <= initials.union(first.split())


def _letters(words: list[str]) -> int:
    return sum(map(len, words))


def digest(text: str) -> str:
    """Enough to know a text again without keeping it."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def fingerprint(person: Person) -> str:
    return digest(f"{name_key(person.name)}\n{plain(person.club)}")


def listed_as(person: Person) -> str:
    """The fingerprint of their row on a list, whatever has been corrected since."""
    return person.origin or fingerprint(person)


def called_name(person: Person) -> str:
    """What the hall sees and hears. It is empty where only a title or a surname is known."""
    return person.called or first_name(person.name)
