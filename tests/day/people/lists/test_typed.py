"""Typed and pasted lines become columns, which can be reassigned like those of a file."""

import pytest

from referee.day.people.person import Person
from tests.day.people.lists.previews import described, left_out, read


@pytest.mark.parametrize(
    "layout",
    [
        *("{}, {}", "{} ({})", "{} {}", "{} - {}", "{},{}", "{}, class {}", "{} Klasse {}"),
        *("{1} {0}", "{1}: {0}", "{1}, {0}", "{1}:\n{0}", "\n{1}\n{0}", "- {}, {}"),
    ],
)
def test_a_class_may_stand_after_before_or_above_a_name(layout):
    pupils = {"Nora Falk": "2a", "Tim Roy": "2a", "Chidi Sen": "3b"}
    assert described(read("\n".join(layout.format(*each) for each in pupils.items()))) == [
        "Nora Falk: Nora 130 child 2a",
        "Tim Roy: Tim 130 child 2a",
        "Chidi Sen: Chidi 130 child 3b",
    ]


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("172 Nora|181 Piet|Udo", "Nora: Nora 172|Piet: Piet 181|Udo: Udo 170"),
        ("171 Nora|172 Piet", "Nora: Nora 171|Piet: Piet 172"),
        ("1,72 Nora|1.81 m Piet|165 - Udo", "Nora: Nora 172|Piet: Piet 181|Udo: Udo 165"),
        ("1. 172 Nora|2. 181 Piet", "Nora: Nora 172|Piet: Piet 181"),
        ("7 Ida|9 Ole", "Ida: Ida 124 child|Ole: Ole 135 child"),
        ("1 Ida|2 Ole|3 Tim|3 guests", "Ida: Ida 170|Ole: Ole 170|Tim: Tim 170"),
        ("101 Ida|102 Ole", "Ida: Ida 170|Ole: Ole 170"),
        (
            "2a: Ida, Ole|Udo 3rd",
            "Ida: Ida 130 child 2a|Ole: Ole 130 child 2a|Udo 3rd: Udo 130 child 2a",
        ),
        (
            "Ida & Ole Falk|Nora, Tim, Udo",
            "Ida: Ida 170|Ole Falk: Ole 170|Nora: Nora 170|Tim: Tim 170|Udo: Udo 170",
        ),
        ("Ida - paid|Ole (cancelled)|Tim, no|Udo ❌", "Ida: Ida 170"),
    ],
)
def test_what_stands_around_a_name(text, people):
    assert described(read(text.replace("|", "\n"))) == people.split("|")


def test_a_number_that_was_taken_wrongly_can_be_reassigned():
    assert read("172 Nora", columns={1: "span"}).people == (Person("Nora", span_cm=172),)
    assert described(read("5 Ida\n6 Ole", columns={7: "age"}))[1] == "Ole: Ole 118 child"


@pytest.mark.parametrize("layout", ["{}, {}", "{} - {}", "{} ({})", "{}: {}"])
def test_other_text_is_a_column_that_waits_to_be_assigned(layout):
    text = "\n".join(layout.format(name, "Owls") for name in ("Chidi Sen", "Ren Sato"))
    assert read(text).people == (Person("Chidi Sen"), Person("Ren Sato"))
    assert {person.team for person in read(text, columns={8: "team"}).people} == {"Owls"}


def test_a_comma_after_a_surname_starts_no_column():
    names = ["Gil Paz, Iker", "Le Goff, Maud", "Kim, Ja", "Nora Falk, PhD"]
    reading = read("\n".join(names))
    assert ([person.name for person in reading.people], left_out(reading)) == (names, {})
