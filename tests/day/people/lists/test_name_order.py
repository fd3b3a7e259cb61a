"""A surname is never what the hall calls someone, whichever way round a list is written."""

import pytest

from referee.catalogue import render
from referee.day.people.names import first_name
from referee.day.people.person import called_name
from tests.day.people.lists.previews import read


def called(data, **choices):
    reading = read(data, **choices)
    assert not reading.question
    return [called_name(person) for person in reading.people]


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("Weber Anna", "Anna"),
        ("Weber Anna-Lena", "Anna-Lena"),
        ("von Berg Anna Lena", "Anna"),
        ("Martin Léa", "Léa"),
        ("Anna Lena", "Anna"),
        ("Zadie Anna Smith", "Zadie"),
        ("Zadie Thomas", "Zadie"),
    ],
)
def test_a_common_first_name_is_found_at_either_end(name, first):
    assert first_name(name) == first


@pytest.mark.parametrize(
    "layout",
    ["Name;Klasse\n{};3b\n{};3b\n{};3b", "Class 3b\n1. {}\n2. {}\n3. {}", "{}\n{}\n{}"],
)
@pytest.mark.parametrize(
    "names",
    [("Weber Anna", "Roth Ben", "Okafor Chidi"), ("Anna Weber", "Ben Roth", "Chidi Okafor")],
)
def test_the_common_names_of_a_list_tell_how_the_others_are_written(layout, names):
    assert called(layout.format(*names)) == ["Anna", "Ben", "Chidi"]


def test_rows_that_break_the_order_of_their_list_show_no_surname():
    names = "Weber Anna\nRoth Ben\nKoch Ida\nMia Falk\nOkafor\nEmil"
    assert called(names) == ["Anna", "Ben", "Ida", "Mia", "O.", "Emil"]


@pytest.mark.parametrize(
    "data",
    [
        "Name;Klasse\nOkafor Chidi;3b",
        "Klassenliste 3b\nName\nOkafor Chidi",
        "Class 3b\n1. Okafor Chidi\n2. Sato Ren",
        "Okafor Chidi\nWeber Anna",
    ],
)
def test_where_nothing_tells_it_asks(data):
    question = read(data).question
    assert render(question.text, "en") == "Which part of “Okafor Chidi” is the first name?"
    firsts = [called(data, columns=answer.choices.columns)[0] for answer in question.answers]
    assert firsts == ["Okafor", "Chidi"]


@pytest.mark.parametrize(
    "data",
    ["Chidi Okafor", "Name;Class\nOkafor, Chidi;3b", "Name;Class\nOKAFOR Chidi;3b"],
)
def test_it_does_not_ask_without_cause(data):
    assert called(data) == ["Chidi"]
