"""A newer export keeps the referee's columns and ticks, and counts those who have cancelled."""

import json

import pytest

from tests.web.clients import status_of

LIST = "Name;Cm;Status\nNora Falk;168;Paid\nPiet Roy;190;Paid\nRavi Sen;175;Paid\n"
LIST += "Udo Uhl;180;Waitlist\n"


def loaded(event, text, **choices):
    return event.json("POST", "/api/list?choices=1", f"{json.dumps(choices)}\n{text}".encode())


def add(event, text, **choices):
    reading = loaded(event, text, **choices)
    event.send("add_people", people=reading["people"], list=reading["list"])


def new(reading, field="name"):
    assert not reading["question"]
    return [person[field] for person in reading["people"]]


def test_columns_follow_their_headings_and_ticks_their_people_across_a_restart(event):
    add(event, LIST, columns={1: "span"}, ticks={"3": False, "5": True})
    event.restart()
    heading, *rows = LIST.splitlines()
    newer = "\n".join(f"-;{row}" for row in (heading, "Sina Ott;161;Paid", *reversed(rows)))
    reading = loaded(event, newer)
    assert (new(reading), new(reading, "span_cm")) == (["Sina Ott"], [161])
    counts = [reading[key] for key in ("already_here", "unticked_earlier", "cancelled_since")]
    assert counts == [3, 1, []]

    add(event, newer)
    assert (new(loaded(event, newer)), len(event.ledger.day.lists)) == ([], 1)
    add(event, LIST, ticks={"3": True})
    assert new(loaded(event, f"{LIST}Piet Roy;150;Paid"), "span_cm") == [150]


def test_a_new_choice_goes_before_a_kept_one(event):
    text = "Name;A;B\nNora;168;160\nPiet;190;180\n"
    add(event, text, columns={1: "height"})
    assert new(loaded(event, f"{text}Udo;175;165", columns={2: "height"}), "height_cm") == [165]


@pytest.mark.parametrize(
    ("text", "more", "answer"),
    [
        ("Falk;Ole\nRoy;Tim\n", "Sen;Ida", 1),
        ("Name,Height\nOle,50\nTim,52\n", "Ida,48", 0),
        ("Name,Sunday?\nOle,Yes\nTim,No\n", "Ida,Yes\nUdo,", 1),
        ("Ole\nTim\nHelpers:\nUdo\n", "Nora\nPlayers:\nIda", 1),
    ],
)
def test_a_question_is_not_asked_again(event, text, more, answer):
    add(event, text, **loaded(event, text)["question"]["answers"][answer]["choices"])
    assert [name.split()[0] for name in new(loaded(event, text + more))] == ["Ida"]


def test_another_list_with_the_same_headings_starts_afresh(event):
    add(event, LIST, columns={1: "span"})
    reading = loaded(event, "Name;Cm;Status\nIda Koch;140;Paid\nNora Falk;168;Paid")
    assert (new(reading, "span_cm"), reading["missing_since"]) == ([None], [])


def test_those_who_cancelled_or_were_dropped_are_counted_and_stay(event):
    event.send("add_people", people=[{"name": "Gone"}, {"name": "Walk-up"}])
    event.send("remove_people", people=[1])
    add(event, LIST, ticks={"5": True})
    newer = LIST.replace("Piet Roy;190;Paid\n", "").replace("Waitlist", "Cancelled")
    for _ in range(2):
        reading = loaded(event, newer.replace("168;Paid", "168;Refunded"))
        assert (reading["cancelled_since"], reading["missing_since"]) == ([3, 6], [4])
        event.send("add_people", people=[], list=reading["list"])
    assert len(event.ledger.day.people) == 5


@pytest.mark.parametrize("command", ["revert", "erase_names"])
def test_it_holds_no_text_of_the_list_and_goes_with_the_people(event, command):
    add(event, LIST, columns={1: "span"}, ticks={"3": False}, coming={"Waitlist": False})
    kept = repr(event.ledger.day.lists)
    assert "span" in kept
    assert not any(text in kept for text in ("Piet", "Cm", "aitlist"))
    event.send(command)
    assert event.ledger.day.lists == {}


def test_nobody_and_no_list_is_refused(event):
    assert status_of(event.send, "add_people", people=[]) == (400, "malformed")
