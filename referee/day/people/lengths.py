"""A span or a height, in whichever unit it was written."""

import re
import unicodedata
from typing import Literal

from referee.day.people.person import MAX_CM, MIN_CM, quoted
from referee.day.people.words import plain
from referee.errors import Malformed

Unit = Literal["mm", "cm", "m", "in", "ft"]

UNITS: dict[Unit, str] = {
    "mm": r"mm|millimet(?:er|re)[sn]?",
    "cm": r"cms?|[cz]entimet(?:er|re)[sn]?",
    "m": r"m|m[eè]t(?:er|re)[sn]?",
    "in": r"in|ins|inch|inches|zoll|\"|''",
    "ft": r"ft|feet|foot|fuss|'",
}
_CM: dict[Unit, float] = {"mm": 0.1, "cm": 1, "m": 100, "in": 2.54, "ft": 30.48}
# In this range a bare number is as likely an adult in inches as a toddler in centimetres.
_FEWEST_INCHES, _MOST_INCHES = 36, 84
_LONGEST_TEXT = 40

_NUMBER = r"(\d+(?:[.,]\d+)?(?:e[-+]\d\d?)?)"
_ROUGHLY = re.compile(r"^(?:~|'|(?:ca|circa|about|approx|etwa|ungefähr|environ)\.?) ?")
_ONE_UNIT = re.compile(rf"{_NUMBER} ?(\D*?)\.?")
_FEET_AND_INCHES = re.compile(
    rf"(\d) ?(?:{UNITS['ft']})[-., ]*{_NUMBER}( ?1/2)? ?(?:{UNITS['in']})?\.?"
)
_METRES_AND_CM = re.compile(rf"([012]) ?(?:{UNITS['m']}) ?(\d\d) ?(?:cm)?")
_MARKS = str.maketrans(dict.fromkeys("’‘′´`", "'") | dict.fromkeys("”“″", '"') | {"½": " 1/2"})


def read_length(text: str, unit: Unit | None = None) -> float:
    """Centimetres. `unit` is what a heading or a form's label says that bare numbers are in."""
    shown = quoted(text)
    bare = " ".join(unicodedata.normalize("NFKC", text.translate(_MARKS)).casefold().split())
    cm = _centimetres(_ROUGHLY.sub("", bare), unit, shown) if len(bare) < _LONGEST_TEXT else None
    if cm is None:
        raise Malformed("lists.not_a_length", value=shown)
    if not MIN_CM <= cm <= MAX_CM:
        raise Malformed("lists.length_out_of_range", value=shown, least=MIN_CM, most=MAX_CM)
    return round(float(cm), 1)


def looks_like_length(text: str) -> bool:
    """Whether it is written as one, even if its unit is unclear."""
    try:
        read_length(text)
    except Malformed as refusal:
        return refusal.phrase.key in ("lists.unit_unclear", "lists.feet_unclear")
    return True


def may_be_inches(text: str) -> bool:
    return bool(re.fullmatch(_NUMBER, text)) and _FEWEST_INCHES <= _number(text) <= _MOST_INCHES


def unit_in(heading: str) -> Unit | None:
    """The unit that a heading asks for, unless it offers a choice."""
    # "in" is the preposition wherever a word follows it.
    words = re.sub(r"\bin (?=\w)", "", plain(heading)).split()
    units = {unit for unit in UNITS for word in words if re.fullmatch(UNITS[unit], word)}
    if units == {"ft", "in"}:
        return "ft"
    return units.pop() if len(units) == 1 else None


def _centimetres(text: str, unit: Unit | None, shown: str) -> float | None:
    if both := _FEET_AND_INCHES.fullmatch(text):
        inches = _number(both[2]) + (0.5 if both[3] else 0)
        return int(both[1]) * _CM["ft"] + inches * _CM["in"] if inches < 12 else None
    if both := _METRES_AND_CM.fullmatch(text):
        return int(both[1]) * 100 + int(both[2])
    if not (one := _ONE_UNIT.fullmatch(text)):
        return None
    number = _number(one[1])
    if not one[2]:
        return number * _CM[_unit_of_bare(number, unit, shown)]
    named = (name for name, spellings in UNITS.items() if re.fullmatch(spellings, one[2]))
    return next((number * _CM[name] for name in named), None)


def _unit_of_bare(number: float, unit: Unit | None, shown: str) -> Unit:
    # Nobody measures 1.72 of anything but metres, whatever the heading asks for.
    if number * 100 <= MAX_CM:
        return "m"
    if 3 <= number < 8 and unit != "cm" and not (unit == "ft" and number.is_integer()):
        raise Malformed("lists.feet_unclear", value=shown)
    if unit in ("mm", "cm", "in") or (unit == "ft" and number < 8):
        return unit
    if _FEWEST_INCHES <= number <= _MOST_INCHES:
        raise Malformed("lists.unit_unclear", value=shown)
    return "cm"


def _number(text: str) -> float:
    return float(text.replace(",", "."))
