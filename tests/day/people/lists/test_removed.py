"""A newer export of a list does not bring back those who were removed."""

import pytest

LIST = "Name;Class\nAnna Weber;3a\nBen Roth;3a\nBen Roth;3a\nIda Koch;3b\n"
WHY = "Removed earlier. Tick to add again."


def loaded(event, text=LIST, choices="{}"):
    return event.json("POST", "/api/list?choices=1", f"{choices}\n{text}".encode())


def new(reading):
    return [person["name"] for person in reading["people"]]


@pytest.fixture(autouse=True)
def _listed(event):
    event.send("add_people", people=loaded(event)["people"])


def test_they_are_left_out_with_a_reason_until_their_row_is_ticked(event):
    event.send("edit_person", person=1, details={"name": "Anna Weber-Ott", "class": "3a"})
    event.send("remove_people", people=[1, 2])
    event.restart()
    reading = loaded(event, f"{LIST}Mia Falk;3b\nAnna Weber;4c")
    assert new(reading) == ["Mia Falk", "Anna Weber"]
    assert [row["row"] for row in reading["rows"] if row["why"] and row["why"]["en"] == WHY] == [
        2,
        4,
    ]
    assert (reading["already_here"], reading["removed_earlier"]) == (2, 2)

    event.send("add_people", people=loaded(event, choices='{"ticks": {"4": true}}')["people"])
    assert new(loaded(event, f"{LIST}Ben Roth;3a")) == ["Ben Roth"]


def test_an_undo_leaves_no_mark(event):
    event.send("remove_people", people=[4])
    event.send("revert")
    assert new(loaded(event, f"{LIST}Ida Koch;3b")) == ["Ida Koch"]


@pytest.mark.parametrize(
    "command", [{"kind": "erase_names"}, {"kind": "remove_people", "people": [1, 2, 3]}]
)
def test_clearing_the_list_forgets_them(event, command):
    event.send("remove_people", people=[4])
    event.send(**command)
    assert event.ledger.day.removed == {}
    assert len(new(loaded(event))) == 4
