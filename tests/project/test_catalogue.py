"""The two catalogues stay in step with each other and with the code."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from referee.catalogue import LANGUAGES, STATIC, identities
from referee.desk.commands import TYPES
from tests.project.keys import unused
from tests.texts import texts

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


@pytest.mark.parametrize("name", AREAS)
def test_a_singular_stands_in_the_file_of_its_plural(name):
    keys = area("en", name).keys()
    assert {key.removesuffix(".one") for key in keys} & texts("en").keys() <= keys


def test_every_key_that_the_code_names_has_a_text():
    callers = "t|Phrase|Illegal|Malformed|Forbidden|NotFound|TooLarge|TooMany|Stale|NotSaved"
    named = set(re.findall(rf'\b(?:{callers})\(\s*"([\w.-]+)"', SOURCE))
    assert len(named) > 200
    assert named - texts("en").keys() == set()


def test_no_page_names_a_text_that_only_the_server_has():
    scripts = "".join(path.read_text() for path in (STATIC / "js").rglob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([\w.-]+)"', scripts))
    unsent = {key for name in ("cli", "day", "refusals") for key in area("en", f"{name}.json")}
    assert named & unsent == set()


def test_every_text_is_used():
    # A command's type is its class's name, so it is quoted nowhere.
    usual = [re.sub(r"^(in_pocket|cards_only|online|walking)\.", "", key) for key in texts("en")]
    assert set(usual) <= texts("en").keys()
    assert unused(usual, SOURCE + repr(TYPES)) == []


def test_a_composed_key_is_used_only_if_each_of_its_parts_is_in_the_source():
    source = """Phrase(f"undo.{cause}.{n}"); Literal["bid"]; t(`page.${each}`); { start, people }"""
    keys = ["undo.bid.2", "undo.bid.2.one", "undo.gone.2", "page.people", "page.gone", "bid.bid"]
    assert unused(keys, source) == ["undo.gone.2", "page.gone", "bid.bid"]


def test_a_stray_text_would_be_noticed_beside_every_text():
    strays = {f"{key.rpartition('.')[0]}.no_such_text" for key in texts("en")}
    assert set(unused(strays, SOURCE)) == strays


def test_every_worm_has_a_word_and_a_shape_of_its_own():
    worms = identities()
    assert len({worm["shape"] for worm in worms.values()}) == len(worms)
    assert {f"worm.{worm}" for worm in worms} <= texts("en").keys()
