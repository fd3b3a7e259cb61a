"""Which copies are kept, and that erasing names reaches every one of them."""

import sqlite3
from collections import Counter
from contextlib import closing

from referee.store import backups, saved
from tests.web.clients import status_of
from tests.web.local import Local


def named_race(local, name="Zuleika"):
    local.begin()
    local.send("substitute", worm="red", hat=2, name=name)
    local.send("win", worm="red", by_decision=True)


def holding(folder, name=b"Zuleika"):
    return [path for path in folder.rglob("*") if path.is_file() and name in path.read_bytes()]


def test_routine_work_does_not_push_out_the_backups_of_races_and_of_replanning(local):
    local.send("add_people", people=[{"name": f"Person {n}"} for n in range(70)])
    for _ in range(2):
        local.send("form_teams", **local.json("GET", "/api/proposal"))
    local.send("start_fixture", fixture=1)
    local.send("win", worm="red", by_decision=True)
    local.send("add_people", people=[{"name": f"No-show {n}"} for n in range(30)])
    for person in range(71, 101):
        local.send("remove_people", people=[person])
    reasons = Counter(backups.reason_for(path)[0] for path in backups.listed(local.event))
    assert reasons == {"race": 1, "before-form_teams": 2, "before-remove_people": 10}


def test_the_latest_thirty_races_are_kept(local):
    for race in range(1, 34):
        backups.back_up(local.event, f"race-{race}")
    kept = [backups.reason_for(path)[1] for path in backups.listed(local.event)]
    assert kept == list(range(33, 3, -1))


def test_a_refused_command_leaves_no_copy(local, monkeypatch):
    monkeypatch.setattr("referee.store.journal.WAIT_MS", 0)
    local.send("add_people", people=[{"name": "Ann"}])
    local.ledger.file.journal.settle()
    before = set(local.event.parent.rglob("*"))
    with closing(sqlite3.connect(local.event)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert status_of(local.send, "new_event") == (507, "not_saved")
        assert status_of(local.send, "remove_people", people=[1]) == (507, "not_saved")
    assert set(local.event.parent.rglob("*")) == before


def test_erasing_reaches_archives_and_their_backups_and_keeps_their_results(local):
    for _ in range(2):
        named_race(local)
        local.send("new_event")
    with Local(backups.archives(local.event)[0]) as in_place:
        named_race(in_place)
        in_place.send("new_event")
    with Local(backups.listed(local.event)[0]) as in_place:
        named_race(in_place)
    mine = local.event.with_name("event-copy.sqlite")
    mine.write_text("Zuleika")
    local.send("erase_names")
    assert holding(local.event.parent) == [mine]
    assert saved.read(backups.archives(local.event)[1]).day.races[1].winner == "red"


def test_erasing_in_a_backup_that_is_served_in_place_reaches_the_files_around_it(tmp_path):
    with Local(tmp_path / "event.sqlite") as local:
        named_race(local)
        local.send("new_event")
        named_race(local)
        named_race(local)
    with Local(backups.listed(local.event)[1]) as in_place:
        in_place.send("erase_names")
        assert holding(tmp_path) == []
        named_race(in_place, "Ann")
    assert len(saved.read(local.event).day.races) == 2


def test_erasing_in_an_archive_leaves_the_later_event_alone(local):
    named_race(local)
    local.send("new_event")
    named_race(local, "Quentin")
    later = holding(local.event.parent, b"Quentin")
    with Local(backups.archives(local.event)[0]) as in_place:
        in_place.send("erase_names")
    assert holding(local.event.parent, b"Quentin") == later
    local.ledger.file.journal.settle()
    assert holding(local.event.parent) == []


def test_an_archive_that_cannot_be_erased_is_named_and_the_rest_is_erased(local):
    for _ in range(2):
        named_race(local)
        local.send("new_event")
    spoiled = backups.archives(local.event)[0]
    spoiled.write_text("Zuleika" * 100)
    status, answer = local.attempt({"id": "1", "type": "erase_names"})
    assert status == 507 and spoiled.name in answer["message"]
    assert holding(local.event.parent) == [spoiled]
