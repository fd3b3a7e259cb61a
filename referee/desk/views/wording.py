"""Encoding what leaves the desk, with each phrase in every language."""

from typing import Any

import msgspec

from referee.catalogue import LANGUAGES, Names, render
from referee.phrase import Phrase


def encode(data: object, names: Names | None = None) -> bytes:
    """Each device picks its language, so one encoding serves a whole hall."""

    def in_words(phrase: Any) -> dict[str, str]:
        assert isinstance(phrase, Phrase)
        return {language: render(phrase, language, names) for language in LANGUAGES}

    return msgspec.json.encode(data, enc_hook=in_words)
