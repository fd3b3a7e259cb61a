"""No commit can write what could not be read back, whatever a command comes to."""

import json

import pytest
from msgspec.structs import replace

from referee.day.model import Holder
from referee.day.people.person import Person
from referee.errors import Illegal
from referee.store.changes import changes
from referee.store.rows import LogRow
from tests.web.clients import status_of

UNREADABLE = {
    "a name too long": lambda day: day.put(people={1: Person("a" * 101)}),
    "half a character": lambda day: day.put(people={1: Person("\ud800")}),
    "no number": lambda day: day.set(room_m=float("inf"), countdown=float("nan")),
    "an unknown word": lambda day: day.set(units="yards"),
    "an id of the wrong type": lambda day: day.put(people={"1": Person("Ann")}),
    "an id too large": lambda day: day.put(people={2**70: Person("Ann")}),
    "a race without its team": lambda day: day.put(teams={1: None}),
    "a hat without its wearer": lambda day: day.set_team(1, places={1: 7}),
    "a course without its race": lambda day: day.set_track(2, race=7),
    "a race without its competition": lambda day: day.put(competitions={1: None}),
    "a key without its owner": lambda day: day.put(keys={"k": Holder("person", 7)}),
    "a race without a log": lambda day: day.put(races={2: day.races[1]}),
}


def refused_whole(local, day, events=None):
    file, before = local.ledger.file, (local.ledger.day, local.view())
    seq = file.next_seq()
    rows = [
        LogRow(seq, "referee:1", "a", "x", None, None, 0.0),
        LogRow(seq + 1, "desk", "b", "x", 1, events, 0.0),
    ]
    with pytest.raises(Illegal, match="not_storable"):
        file.commit(rows, day, changes(local.ledger.day, day))
    assert file.next_seq() == seq
    local.restart()
    assert (local.ledger.day, local.view()) == before


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_day_that_would_not_open_is_refused(local, kind):
    local.begin()
    refused_whole(local, UNREADABLE[kind](local.ledger.day))


@pytest.mark.parametrize(
    "event", [{"type": "bid_placed", "worm": "red", "face": "9"}, {"type": "rolled"}]
)
def test_an_event_that_would_not_decode_is_refused(local, event):
    local.begin()
    refused_whole(local, local.ledger.day, json.dumps([event]))


def test_one_commit_adds_to_several_races(local):
    local.begin()
    local.begin()
    file, day = local.ledger.file, local.ledger.day
    closed = LogRow(
        file.next_seq(), "desk", "1", "close", 1, '[{"type":"closed","worms":["red"]}]', 0.0
    )
    file.commit(
        [closed, replace(closed, seq=closed.seq + 1, id="2", race=2)], day, changes(day, day)
    )
    local.restart()
    assert [local.view(race=race)["worms"]["red"]["closed"] for race in (1, 2)] == [True, True]


def test_a_name_that_grows_when_it_is_normalised_cannot_spoil_the_file(local):
    local.send("configure", signup_open=True)
    key = local.key_of("signup")
    status, _ = status_of(local.send, "sign_up", key, name="a" * 99 + "\u095b", step=None)
    assert status in (400, 409)
    local.restart()
    assert not local.day()["people"]


def test_a_practice_on_both_courses_that_one_ends_cannot_spoil_the_file(local):
    other = local.key_of("referee", 2)
    practice = local.send("practise")["race"]
    status_of(local.send, "practise", other, race=practice)
    assert status_of(local.send, "end_practice")[0] in (200, 409)
    day = local.ledger.day
    local.restart()
    assert local.ledger.day == day
