"""The two catalogues stay in step with each other and with the code."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from referee.catalogue import LANGUAGES, STATIC, identities, texts

ROOT = Path(__file__).parents[2]
AREAS = sorted(path.name for path in (STATIC / "locales" / "en").iterdir())
SOURCE = "\n".join(
    path.read_text()
    for folder, pattern in (("referee", "*.py"), ("printables", "*.py"), ("static/js", "*.js"))
    for path in (ROOT / folder).rglob(pattern)
)


def area(language, name):
    return json.loads((STATIC / "locales" / language / name).read_text())


def gaps(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("name", AREAS)
def test_german_has_every_text_with_the_same_gaps(name):
    english, german = area("en", name), area("de", name)
    assert english.keys() == german.keys()
    assert [key for key in english if gaps(english[key]) != gaps(german[key])] == []


def test_no_sentence_is_left_untranslated():
    english, german = map(texts, LANGUAGES)
    same = [text for key, text in english.items() if text == german[key]]
    wordy = [text for text in same if len(re.findall(r"(?<![{\w])[a-z]{3,}", text)) > 2]
    assert set(wordy) == {"Da ist der Wurm drin"}


def test_each_key_stands_in_one_file():
    counts = Counter(key for name in AREAS for key in area("en", name))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_key_that_the_code_names_has_a_text():
    callers = "t|Phrase|Illegal|Malformed|Forbidden|NotFound|TooLarge|TooMany|Stale|NotSaved"
    named = set(re.findall(rf'\b(?:{callers})\(\s*"([\w.-]+)"', SOURCE))
    assert len(named) > 200
    assert named - texts("en").keys() == set()


def test_every_text_is_used():
    quoted = set(re.findall(r"""["']([\w.-]+)["']""", SOURCE))
    # Keys that the code puts together, such as `undo.${cause}`, or from a prefix and a word.
    stems = tuple(set(re.findall(r'["`]([a-z][\w.-]*[._])\$?\{', SOURCE)))
    unused = [
        key
        for key in texts("en")
        if key.removesuffix(".one") not in quoted
        and not key.startswith(stems)
        and not set(key.rsplit(".", 1)) <= quoted
    ]
    assert unused == []


def test_every_worm_has_a_word_and_a_shape_of_its_own():
    worms = identities()
    assert len({worm["shape"] for worm in worms.values()}) == len(worms)
    assert {f"worm.{worm}" for worm in worms} <= texts("en").keys()
