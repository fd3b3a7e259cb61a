"""Order and durations, while the computer's clock or its zone is changed."""

import re
import time

import pytest

from referee.reports import jobs
from referee.reports.print_order import PrintOrder
from referee.store import backups
from tests.cli.test_restore import wuermeln
from tests.day.event import Event
from tests.printables.pages import read, text_of
from tests.store.test_backups import holding, named_race
from tests.web.local import Local

HOUR = 3600


@pytest.fixture
def set_clock(monkeypatch):
    """Puts the computer's clock this many seconds from the true time."""
    true = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: true() + seconds)


@pytest.fixture
def event(tmp_path):
    with Event(tmp_path / "event.sqlite") as event:
        yield event


def titles(server):
    return [each["title"]["en"] for each in server.json("GET", "/api/backups")["backups"]]


def test_the_newest_backups_are_kept_and_recommended_when_the_clock_goes_back(event, set_clock):
    event.begin()
    for race in range(1, 36):
        set_clock(-HOUR * (race // 12))
        event.send("win", worm="red", by_decision=True)
        event.send("rematch")
    assert titles(event) == [f"After Red won (Race {race})" for race in range(35, 5, -1)]
    advice = wuermeln("restore", "--event", event.event)[1].strip().splitlines()[-1]
    assert "-race-35.sqlite" in advice
    newest = event.json("GET", "/api/backups")["backups"][0]
    assert newest["at"] / 1000 == pytest.approx(time.time(), abs=60)


def test_backups_from_before_the_numbers_are_the_oldest(event):
    backups.back_up(event.event, "race-1")
    (old,) = backups.listed(event.event)
    old.rename(old.with_name("2999-01-01-120000-000000-race-1.sqlite"))
    old.with_name("2999-13-01-120000-000000-race-7.sqlite").touch()
    backups.back_up(event.event, "race-2")
    assert [backups.reason_for(path)[1] for path in backups.listed(event.event)] == [2, 1, 7]


def test_no_two_backups_have_one_title(event):
    event.knockout(2, 2)
    event.crown(event.run(1))
    event.run(2, 4)
    for person in event.people(2):
        event.send("remove_people", people=[person])
    assert titles(event) == [
        "Before people were removed, 2 of 2",
        "Before people were removed, 1 of 2",
        "After Yellow won (Heat 2)",
        "After Red won (Heat 1), 2 of 2",
        "After Red won (Heat 1), 1 of 2",
        "Before teams were made",
    ]


def test_erasing_in_an_archive_tells_earlier_from_later_when_the_clock_goes_back(event, set_clock):
    set_clock(HOUR)
    named_race(event)
    set_clock(0)
    event.send("new_event")
    set_clock(-HOUR)
    named_race(event, "Quentin")
    folder = event.event.parent
    later = holding(folder, b"Quentin")
    with Local(backups.archives(event.event)[0]) as in_place:
        in_place.send("erase_names")
    assert holding(folder, b"Quentin") == later
    event.ledger.file.journal.settle()
    assert holding(folder) == []


@pytest.mark.parametrize(("jump", "restart"), [(-HOUR, False), (HOUR, False), (-HOUR, True)])
def test_races_and_countdowns_last_as_long_as_they_do(event, set_clock, jump, restart):
    event.knockout(2, 2)
    event.send("configure", countdown=30)
    first = event.send("start_fixture", fixture=1)
    set_clock(jump)
    if restart:
        event.restart()
    event.crown(first["race"])
    second = event.send("start_fixture", fixture=2)
    assert 0 <= second["deadline"] - first["deadline"] < 20_000
    assert 10 < second["deadline"] / 1000 - event.ledger.clock.now() <= 30.001
    race = event.ledger.day.races[first["race"]]
    assert 0 <= race.ended - race.started < 20


def test_printed_times_are_by_the_clock_as_it_is_now(event, set_clock):
    event.send(
        "configure", starts_at=time.strftime("%Y-%m-%dT%H:%M", time.gmtime()), time_zone="UTC"
    )
    event.knockout(2, 2)
    event.run(1)
    set_clock(-HOUR)
    sheet = text_of(read(jobs.printout(PrintOrder(("schedule",)), event.event).pdf))
    soon = {time.strftime("%H:%M", time.gmtime(time.time() + 60 * n)) for n in range(6)}
    assert re.findall(r"\d\d:\d\d", sheet)[0] in soon


def test_a_backup_from_a_computer_that_is_ahead_does_not_lie_in_the_future(
    event, set_clock, tmp_path
):
    set_clock(HOUR)
    with Local(tmp_path / "other.sqlite") as other:
        other.send("configure", countdown=30)
        other.begin()
        backup = backups.snapshot(other.event)
    set_clock(0)
    view = event.json("POST", "/api/restore", backup)
    assert view["deadline"] / 1000 - event.ledger.clock.now() <= 30.001
