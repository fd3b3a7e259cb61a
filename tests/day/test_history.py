"""`revert` takes back the last change to people, teams or the schedule."""

import pytest

CHANGES = {
    "add_people": {"people": [{"name": "New"}]},
    "edit_person": {"person": 1, "details": {"name": "Other"}},
    "remove_people": {"people": [1, 5]},
    "place_person": {"person": 1, "team": 2},
    "close_up": {"team": 1, "hat": 2},
    "swap_places": {"first": {"team": 1, "hat": 1}, "second": {"team": 2, "hat": 2}},
    "rename": {"team": 1, "name": "Moles"},
    "form_teams": {"teams": [{"members": [0] * 3}] * 2, "heats": [[0, 1]], "assistants": True},
    "add_teams": {"teams": [{"members": [0] * 3}] * 2},
    "mark_away": {"team": 1, "away": True},
    "edit_fixture": {"fixture": 1, "teams": []},
    "start": {"game": "wuermeln"},
    "start_fixture": {"fixture": 2},
}


def shown(event):
    day = event.day() | {"backups": None}
    return day, {key: event.view(key) for key in event.ledger.day.keys}


@pytest.mark.parametrize("kind", CHANGES)
def test_a_change_and_its_revert_leave_every_screen_as_it_was(event, kind):
    event.league(6, 2)
    before = shown(event)
    event.send(kind, **CHANGES[kind])
    assert shown(event) != before
    event.restart()
    event.send("revert")
    assert shown(event) == before


def test_it_goes_back_step_by_step_to_the_empty_event(event):
    event.knockout(2)
    event.send("start_fixture", fixture=1)
    labels = []
    while revert := event.day()["revert"]:
        labels.append(revert["label"]["en"])
        event.send("revert")
    assert labels == ["Start of Race 1", "Making teams", "Adding people"]
    event.refuses("no change", "revert")


def test_it_says_what_stands_in_the_way(event):
    event.knockout(2)
    event.send("start_fixture", fixture=1)
    event.turn("5 6")
    event.refuses("Race 1 is under way", "revert")
    (spare,) = event.people(1)
    event.send("arrive", worm="red", person=spare)
    event.refuses("changed in a race", "revert")
    event.send("undo")
    event.send("revert")
    event.send("win", worm="red")
    event.refuses("Race 1 has been raced", "revert")
