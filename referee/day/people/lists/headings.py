"""Which row holds the headings, and what each of them means."""

import re
from collections.abc import Sequence
from typing import Literal

from referee.day.people.lists.lengths import UNITS, Unit
from referee.day.people.lists.table import Row
from referee.day.people.lists.words import plain

# `child`, `adult` and `tall` are columns to tick.
Field = Literal[
    "name",
    "first_name",
    "last_name",
    "span",
    "height",
    "kind",
    "child",
    "adult",
    "tall",
    "group",
    "team",
]
NAME_FIELDS: tuple[Field, ...] = ("name", "first_name", "last_name")
TITLE_ROWS = 20
_LONGEST = 200

# A heading has to match as a whole once the words around a question are gone, so that
# "What is your name?" is the name and "Name of your school" is not. All spelt as `plain` gives.
_ASKING = re.compile(
    r"\b(what|whats|which|s|is|are|do|does|you|your|the|a|an|of|to|in|or|and|please|enter|tell|us"
    r"|want|would|like|be|belong|if|any|known|optional|required|approx|very|fixed|preferred"
    r"|wie|was|welche[mnrs]?|ist|bist|sind|lautet|du|sie|dein|deine|ihr|ihre|ein|eine|der|des|die"
    r"|zu|oder|und|bitte|gib|eingeben|angeben|mochtest|gehorst|sein|falls|bekannt|ca|sehr|festes"
    rf"|{'|'.join(UNITS.values())})\b|\d+"
)
_PERSON = r"participants?|players?|persons?|people|attendees?|members?|runners?|students?|guests?"
_PERSON += r"|(teilnehmer|spieler|schuler)( ?in| ?innen)?|teilnehmenden?|personen|mitglied"
_KIND = r"child|kid|kind|adult|erwachsen\w*( r)?|tall|gross"
_CLASS = r"type?|art|category|kategorie|age( ?group)?|alter(sgruppe|sklasse)?"
_MEANINGS: dict[Field, str] = {
    "name": rf"((full|{_PERSON}|voller|vollstandiger) ?)?name[ns]?( ({_PERSON}))?|{_PERSON}"
    r"|who|wer|heisst|heissen|first( name)? (last name|surname)|vor(name)? (nach|zu)?name"
    r"|(nach)?name vorname|(last name|surname) first name",
    "first_name": r"(first|given|fore|christian) ?names?|first|vornamen?|rufname",
    "last_name": r"(last|family|sur|second) ?names?|last|(nach|familien|zu)namen?",
    "span": r".*\b((arm|arms|wing)? ?span|(arm)?spannweite|armspanne)\b.*|reach|spanne",
    "height": r".*\b(height|how tall|korper(grosse|lange|hohe))\b.*|grosse|size",
    "kind": rf"({_KIND})( ({_KIND}))+|{_CLASS}",
    "child": r"child|kid|kind|minor",
    "adult": r"adult|erwachsen\w*( r)?",
    "tall": r"tall|gross",
    "group": r"(group|family|household|party|gruppen?|familie|haushalt)( id| nr| no)?"
    r"|group ?name|gruppen ?name|family group|.*\b((keep|stay) ?together|zusammen ?bleiben)\b.*"
    r"|together|zusammen",
    "team": r"(team|mannschafts?|worm|wurm) ?(name|nr|no|number|nummer)?|(play|join) team",
}
# These head other things as often (T-shirts, tickets, years), so their values have a say.
_VAGUE = re.compile(rf"size|{_CLASS}")
_NUMBERED = re.compile(r"(?i)(?<!name)(?<!\d)\d+$|\s[a-z]$")


def meaning(heading: str) -> Field | None:
    if len(heading) > _LONGEST:
        return None
    if re.search(r"\bwie gross\b", plain(heading)):
        return "height"
    gist = _gist(heading)
    return next((field for field, words in _MEANINGS.items() if re.fullmatch(words, gist)), None)


def is_vague(heading: str) -> bool:
    return bool(_VAGUE.fullmatch(_gist(heading)))


def unit_in(heading: str) -> Unit | None:
    """The unit that a heading asks for, unless it offers a choice."""
    # "in" is the preposition wherever a word follows it.
    words = re.sub(r"\bin (?=\w)", "", plain(heading)).split()
    units = {unit for unit in UNITS for word in words if re.fullmatch(UNITS[unit], word)}
    if units == {"ft", "in"}:
        return "ft"
    return units.pop() if len(units) == 1 else None


def fields_in(row: Row) -> set[Field]:
    return {field for cell in row.cells if cell and (field := meaning(cell))}


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row with a name heading and the most others, below any titles."""

    def likeness(row: Row) -> tuple[int, bool]:
        # "Participants" above "Name" is a title.
        return len(fields_in(row)), "name" in " ".join(row.cells).casefold()

    named = (row for row in rows[:TITLE_ROWS] if any(map(_heads_names, row.cells)))
    # "Guest, 172" is a person.
    worded = (row for row in named if likeness(row) > (1, False) or not _has_number(row))
    return max(worded, key=likeness, default=None)


def _has_number(row: Row) -> bool:
    return any(cell[:1].isdigit() for cell in row.cells)


def _heads_names(cell: str) -> bool:
    # "Player 12" and "Guest A" are people, while "Name2" is a form's second name column.
    return bool(cell) and meaning(cell) in NAME_FIELDS and not _NUMBERED.search(cell)


def _gist(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|\d)", " ", heading)
    # What follows a question, or stands in brackets, only explains it.
    asked = re.sub(r"\(.*?\)|\[.*?\]|\?.*", " ", spaced)
    return " ".join(_ASKING.sub(" ", plain(asked)).split())
