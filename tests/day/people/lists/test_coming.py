"""Whatever may decide who is coming is understood or asked about."""

import msgspec
import pytest

from referee.catalogue import render
from referee.day.people.lists.cells import is_coming
from referee.day.people.person import Person
from tests.day.people.lists.previews import described, left_out, read


def names(text, **choices):
    people = described(read(text.replace("|", "\n"), **choices))
    return ", ".join(person.partition(":")[0] for person in people)


@pytest.mark.parametrize(
    ("coming", "cells"),
    [
        (True, "Will be there|I will be there (can't stay long)|Coming with no children"),
        (True, "Not paid yet|Not cancelled|Can't wait!|Ich bin dabei|Yes, but not before two"),
        (False, "Will not be there|Not registered|No longer attending|Won't make it|Can't"),
        (False, "Ich komme nicht|Nehme nicht teil|Je ne viens pas|Ik kom niet|No voy"),
        (False, "Paid, cancelled|Registered (waiting list)|Sorry|No thanks"),
        (None, "Wouldn't miss it|Not yet confirmed|Registered, will not be there|No problem"),
    ],
)
def test_a_negation_counts_in_its_own_clause(coming, cells):
    assert [cell for cell in cells.split("|") if is_coming(cell) is not coming] == []


@pytest.mark.parametrize(
    "heading",
    ["Waiting list:", "Waiting list (3)", "--- Warteliste ---", "Can't come:", "Spectators"],
)
@pytest.mark.parametrize(
    "layout",
    ["1. Nora|2. Tim|{}|1. Udo|Confirmed:|Ida", "Name;Age|Nora;9|Tim;8|{};|Udo;7|Coming:|Ida"],
)
def test_those_under_a_heading_that_says_no_are_left_out_with_the_reason(layout, heading):
    text = layout.format(heading)
    assert names(text) == "Nora, Tim, Ida"
    assert f"Under “{heading.strip(' -:')}”" in left_out(read(text.replace("|", "\n"))).values()


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Fair|1. Nora|2. Tim|Waiting list:|Kids:|1. Udo", "Nora, Tim"),
        ("Nora|Tim|Waiting list: Udo, Ida", "Nora, Tim"),
        ("Team Red|Nora|Team 2|Tim|Children|Ida", "Nora, Tim, Ida"),
        ("Name;Age|Nora;9|Cancelled|Name;Age|Udo;7", "Nora"),
        ("Name,Coming|Nora,x|Udo,", "Nora"),
        ("Name,Coming|Nora,Yes|Tim,|Udo,No", "Nora, Tim"),
        ("Name,Vegetarian?,Photos ok|Nora,Yes,No|Tim,No,Yes", "Nora, Tim"),
        ("Name,Sunday?|Nora,Yes|Tim,Yes", "Nora, Tim"),
        ("Name,Notes|Nora,No nuts|Tim,can't eat gluten", "Nora, Tim"),
        ("Name,Status,Delivery|Nora,Paid,sent|Udo,Refunded,cancelled", "Nora"),
        ("Name,Age|Nora Sick,30|Tim van Roy,40", "Nora Sick, Tim van Roy"),
        ("Name,Plus one|Nora,Udo|Tim,no", "Nora, Udo, Tim"),
    ],
)
def test_what_is_understood_is_not_asked_about(text, people):
    assert names(text) == people


@pytest.mark.parametrize(
    ("text", "asked", "readings"),
    [
        ("Nora|Helpers:|Udo", "under “Helpers”", ["Nora, Udo", "Nora"]),
        ("Waiting list:|Udo", "under “Waiting list”", ["Udo", ""]),
        ("1. Nora|Moth|1. Udo", "under “Moth”", ["Nora, Udo", "Nora", "Nora, Moth, Udo"]),
        ("2a|Ida|Cancelled:|Ole|2b|Tim", "under “2b”", ["Ida, Tim", "Ida"]),
        ("Name,RSVP|Nora,Yes|Udo,Wouldn't miss it", "“Wouldn't miss it”", ["Nora, Udo", "Nora"]),
        ("Name,Status|Nora,p|Udo,p", "with “p”", ["Nora, Udo", ""]),
        ("Name,Coming|Nora,Yes|Udo,", "with nothing", ["Nora, Udo", "Nora"]),
        ("Name,Notes|Nora,No nuts|Udo,krank", "“krank”", ["Nora, Udo", "Nora"]),
        ("Name,Age|Nora,9|Udo (sick),8", "“sick”", ["Nora, Udo (sick)", "Nora"]),
        ("Nora Falk|Udo Sen - will not be there", "not be", ["Nora Falk, Udo Sen", "Nora Falk"]),
        ("Name,Sunday?|Nora,Yes|Udo,No|Tim,", "“Sunday?”", ["Nora, Udo, Tim", "Nora", "Udo, Tim"]),
        (",Sat 1,Sun 2|Nora,OK,|Udo,,OK", "“Sat 1” and “Sun 2”", ["Nora, Udo", "Nora", "Udo"]),
        ("Name,Guest|Nora,Piet", "“Name” and “Guest”", ["Nora", "Piet", "Nora, Piet"]),
        ("Name,Name of the child to collect|Bo,Cy", "differ", ["Bo", "Cy", "Bo, Cy"]),
        ("Name,Friend|Nora,Tim Roy", "such as “Tim Roy”", ["Nora, Tim Roy", "Nora"]),
        ("Name,Child's name|Nora,Ole|Udo,", "Who takes", ["Nora, Udo", "Ole", "Nora, Ole, Udo"]),
    ],
)
def test_the_rest_is_asked_about_once(text, asked, readings):
    reading = read(text.replace("|", "\n"))
    assert asked in render(reading.question.text, "en")
    assert reading.people == ()
    answers = [msgspec.structs.asdict(answer.choices) for answer in reading.question.answers]
    assert [names(text, **answer) for answer in answers] == readings


def test_a_guest_keeps_both_parts_of_their_name():
    text = "First name,Surname,Guest first name,Guest surname|Nora,Falk,Udo,Sen|Tim,Roy,,"
    assert names(text, columns={2: "companion"}) == "Nora Falk, Udo Sen, Tim Roy"


def test_the_row_of_a_child_shows_nothing_of_the_parent():
    reading = read("Name,Height,Child's name\nNora,168,Ole\nPiet,190,")
    assert [row.cells for row in reading.rows[:2]] == [("Nora", "168", "Ole"), ("", "", "Ole")]


def test_someone_who_is_here_is_never_taken_for_a_heading():
    reading = read("1. Nora\nMoth\n1. Udo", (Person("Moth"),))
    assert (len(described(reading)), reading.already_here) == (2, 1)
