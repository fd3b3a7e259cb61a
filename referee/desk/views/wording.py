"""Encoding what leaves the desk, with each phrase in every language."""

from typing import Any

import msgspec

from referee.catalogue import LANGUAGES, Names, render
from referee.phrase import Hat, Phrase, Value

# Most of a turn's calls read the same in every role's view.
MOST_RENDERED = 512
_rendered: dict[object, dict[str, str]] = {}


def encode(data: object, names: Names | None = None) -> bytes:
    """Each device picks its language, so one encoding serves a whole hall."""

    def in_words(phrase: Any) -> dict[str, str]:
        assert isinstance(phrase, Phrase)
        key = _signature(phrase, names)
        if key not in _rendered:
            if len(_rendered) >= MOST_RENDERED:
                _rendered.clear()
            _rendered[key] = {language: render(phrase, language, names) for language in LANGUAGES}
        return _rendered[key]

    return msgspec.json.encode(data, enc_hook=in_words)


def _signature(value: Value, names: Names | None) -> object:
    """All that the words depend on."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, Hat):
        return Hat, value.number, names(value.worm, value.number) if names else ""
    if isinstance(value, Phrase):
        return Phrase, value.key, *[(k, _signature(v, names)) for k, v in value.values.items()]
    return tuple([_signature(item, names) for item in value])
