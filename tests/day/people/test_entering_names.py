"""A name can be seen, and a sign-up is asked about one that may be on the list already."""

import pytest

from referee.day.people.person import Person, may_be, tidy
from tests.day.people.lists.previews import read
from tests.web.clients import status_of

BLANKS = "\u3164\u2800\u115f\u1160\uffa0\u200c\u200d\u2063\u034f\u061c\u17b4\u180e\ufe0f\ufffc"
BLANKS += "\u2066\u0301\u3000\U0001d159\U0001d173\U000e0020\U000e0000\U000e0100\U000e0fff"


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_what_cannot_be_seen_is_no_name_and_no_first_name(blank):
    assert tidy(blank * 3) == tidy(f"{blank} {BLANKS}") == ""
    assert tidy(f"{blank} Nora {blank}") == "Nora"
    assert read(f"Nora\n{blank}\nPiet").people == (Person("Nora"), Person("Piet"))


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "👩\u200d🚀", "❤\ufe0f Bo", "葛\U000e0100", "민준", "⠁⠝"]
)
def test_joiners_and_selectors_stay_where_they_shape_a_name(name):
    assert tidy(name) == name


def test_no_command_takes_a_blank_name(event):
    event.send("configure", signup_open=True)
    event.send("add_people", people=[{"name": "Nora", "called": "\u2800", "group": "\u3164"}])
    edit = {"person": 1, "details": {"name": "\u2800"}}
    assert [
        status_of(event.send, "add_people", people=[{"name": "\u3164"}]),
        status_of(event.send, "edit_person", **edit),
        status_of(event.send, "sign_up", event.key_of("signup"), name="\u3164\u2800"),
    ] == [(400, "malformed")] * 3
    assert list(event.ledger.day.people.values()) == [Person("Nora")]


@pytest.mark.parametrize(
    ("typed", "listed", "asked"),
    [
        ("anna", "Anna Weber", True),
        ("Anna", "Weber, Anna", True),
        ("Anna Weber", "Anna", True),
        ("Anna W.", "Dr. Anna Weber", True),
        ("Anna Weber jun.", "Anna Weber", False),
        ("Anni", "Anna Weber", True),
        ("Anna Roth", "Anna Weber", False),
        ("Anna R.", "Anna Weber", False),
        ("Weber", "Anna Weber", False),
        ("Ann", "Anna Weber", False),
    ],
)
def test_a_name_may_be_short_for_another(typed, listed, asked):
    assert may_be(typed, Person(listed, called="Anni")) is asked
