"""The English and German words that lists use for kinds of people, and for yes, no and nothing."""

import re
import unicodedata

from referee.day.people.person import Kind

_KINDS: dict[Kind, str] = {
    "child": r"c|k|child|children|kids?|minor|junior|boy|girl|kind|kinder|junge|madchen",
    "adult": r"a|e|adults?|grown ?up|parent|teen|teenager|erw|erwachsen\w*( person)?"
    r"|jugendlich\w*",
    "tall": r"t|(adult )?(very )?tall( adult)?|(sehr )?gross(e[rs]?)?( erwachsene\w*| person)?",
}
_YES = {"x", "y", "yes", "true", "1", "j", "ja", "wahr", "✓", "✔", "✅", "☑"}
_NO = {"n", "no", "false", "0", "nein", "falsch", "☐"}
_NOTHING = {"n a", "na", "none", "null", "unknown", "k a", "kein", "keine", "unbekannt"}
# The e of "Groesse", but not that of "guest" or "does".
_UMLAUTS_SPELT_OUT = re.compile(r"(?<=[aou])(?<!\bgu)(?<!\bdo)e")


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation: "Größe" and "GROESSE" are "grosse"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", _UMLAUTS_SPELT_OUT.sub("", bare)))


def kind_named(cell: str) -> Kind | None:
    # Forms explain their options: "Child (under 12)", "Erwachsene/r".
    words = plain(re.sub(r"\(.*|[/*:](r|in)\b", "", cell))
    return next((kind for kind, names in _KINDS.items() if re.fullmatch(names, words)), None)


def yes_or_no(cell: str) -> bool | None:
    answer = cell.casefold().rstrip(".!\ufe0f")
    return True if answer in _YES else False if answer in _NO else None


def says_nothing(cell: str) -> bool:
    """Empty, or what people write in place of leaving it empty. "#N/A" is a failed formula."""
    return not cell.strip("-–—?./ ") or (plain(cell) in _NOTHING and cell[0] != "#")
