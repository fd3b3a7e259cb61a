"""Which way round a name is written, where one end of it is a common first name."""

from collections.abc import Sequence
from itertools import takewhile

from referee.day.people.words import plain, words


def is_given(word: str) -> bool:
    """Also of "Anna-Lena"."""
    parts = plain(word).split()
    return bool(parts) and all(part in words("given_names") for part in parts)


def given_first(name: Sequence[str]) -> bool:
    return is_given(name[0]) and not is_given(name[-1])


def given_last(name: Sequence[str]) -> str:
    """The Anna of "Weber Anna" and "von Berg Anna Lena", and nothing of "Anna Lena"."""
    if len(name) < 2 or is_given(name[0]):
        return ""
    return ["", *takewhile(is_given, reversed(name))][-1]
