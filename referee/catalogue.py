"""The texts and team identities under static/, which the browser and the PDFs share."""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Literal, get_args

import msgspec

from referee.phrase import Hat, Phrase, Value

Language = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
# Gives the name under a worm's hat, or "".
Names = Callable[[str, int], str]

_PACKAGE = Path(__file__).parent
# A wheel carries static/ inside the package; a checkout has it beside.
STATIC = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parent / "static"
_GAP = re.compile(r"\{(\w+)\}(?=([.,:!?]?))")
# What reads each of a language's files of texts.
_files: dict[Language, list[Callable[[], bytes]]] = {}


def read_texts_from(names: list[str], read: Callable[[str], bytes]) -> None:
    """In place of the folder, whose files an upgrade may take from under a running program."""
    for language in LANGUAGES:
        own = sorted(name for name in names if name.startswith(f"locales/{language}/"))
        _files[language] = [partial(read, name) for name in own]


@cache
def _beside(language: Language, key: str) -> dict[str, str]:
    """The texts in this key's file. Those of later files, such as the paper's, stay on disk."""
    if language not in _files:
        paths = sorted((STATIC / "locales" / language).glob("*.json"))
        _files[language] = [path.read_bytes for path in paths]
    for read in _files[language]:
        if key in (texts := _texts(read)):
            return texts
    raise KeyError(key)


@cache
def _texts(read: Callable[[], bytes]) -> dict[str, str]:
    return msgspec.json.decode(read(), type=dict[str, str])


@cache
def identities() -> dict[str, dict[str, str]]:
    """Each worm's colours, pattern and shape (an SVG path in a 100 × 100 box)."""
    return msgspec.json.decode(
        (STATIC / "identities.json").read_bytes(), type=dict[str, dict[str, str]]
    )


def say(language: Language, key: str, /, **values: Value) -> str:
    return render(Phrase(key, **values), language)


def render(value: Value, language: Language, names: Names | None = None) -> str:
    """Puts a phrase into words. When its `n` is 1, the text under `KEY.one` is preferred."""
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, Hat):
        name = names(value.worm, value.number) if names else ""
        return f"{value.number}, {name}," if name else str(value.number)
    if not isinstance(value, Phrase):
        *most, last = [render(item, language, names) for item in value] or [""]
        return f"{', '.join(most)} {say(language, 'and')} {last}" if most else last

    def fill(gap: re.Match[str]) -> str:
        filling = value.values[gap[1]]
        words = render(filling, language, names)
        # "hat 2, Tom." and not "hat 2, Tom,."
        return words.removesuffix(",") if gap[2] and isinstance(filling, Hat) else words

    texts = _beside(language, value.key)
    singular = value.values.get("n") == 1 and texts.get(f"{value.key}.one")
    return _GAP.sub(fill, singular or texts[value.key])
