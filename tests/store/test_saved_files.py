"""An event file of every released format opens whole, and goes on."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import asdict

from referee.day.schedule.fixtures import counts
from referee.errors import Refusal
from referee.store import backups, schema
from referee.store.opening import for_reading
from tests.served import run
from tests.store.saved_events import ALL_FORMATS, of_format_1, rows, shown, unpacked
from tests.web.local import Local

RECORDED = [dump for dump in ALL_FORMATS if dump.stem != "three_games"]
MENDED_NAMES = {
    # A race that goes on shows the roster, and Wanda has joined that in the rematch.
    ("reopened_after_rematch", "1"): {"red": {"4": "Quentin", "5": "Wanda"}},
    # Release 1 showed Mei and Greta in both worms.
    ("two_places", "1"): {
        "red": {"1": "Mei", "3": "Aylin"},
        "yellow": {"1": "Jonas", "3": "Greta"},
    },
}


def dumped(event):
    with closing(sqlite3.connect(event)) as db:
        return db.execute("PRAGMA user_version").fetchone(), sorted(db.iterdump())


def test_every_format_has_a_saved_event():
    formats = {f"format_{number}" for number in range(1, schema.FORMAT + 1)}
    assert {dump.parent.name for dump in ALL_FORMATS} == formats


def test_no_stored_field_of_todays_format_is_dropped_in_reading(tmp_path):
    """A renamed field with a default would otherwise pass unnoticed."""

    def within(stored, read):
        if isinstance(stored, dict):
            return all(key in read and within(value, read[key]) for key, value in stored.items())
        if isinstance(stored, list):
            return len(stored) == len(read) and all(map(within, stored, read))
        return stored == read

    with for_reading(event := unpacked(ALL_FORMATS[-1], tmp_path)) as file:
        day = json.loads(msgspec.json.encode(file.day()))
    for table in day:
        stored = {str(key): row for key, row in rows(event, table).items()}
        assert stored and within(stored, day[table]), table


def test_a_saved_event_opens_whole_and_goes_on(tmp_path):
    with Local(of_format_1("three_games", tmp_path)) as server:
        heat, garden, running = (server.view(race=race) for race in (1, 2, 3))
        assert heat["winner"] == "yellow"
        assert [row["moved"] for row in heat["pad"]] == [
            {"red": 5, "yellow": 7},
            {"red": 5, "yellow": 2},
        ]
        assert (heat["worms"]["red"]["setter"], heat["goal"]["degrees"]) == (2, 45)
        assert heat["teams"]["yellow"]["names"]["1"] == "Player 8"
        assert (garden["winner"], garden["lengths"]) == ("gritty", {"gritty": 40, "toni": 35})
        assert server.view(running["keys"]["red"])["worms"]["red"]["bid"] == "6"
        assert server.day()["course"]["hold"] == "elbows"
        assert server.send("undo", race=1)["phase"] == "moving"


@pytest.mark.parametrize("dump", RECORDED, ids=lambda dump: dump.stem)
def test_it_shows_what_was_shown_when_it_was_saved(tmp_path, dump):
    event, expected = unpacked(dump, tmp_path), shown(dump)
    keys = rows(event, "keys")
    with Local(event) as local:
        day = local.ledger.day
        assert {key: asdict(day.keys[key]) for key in keys} == keys
        assert {day.keys[key].role for key in day.keys.keys() - keys} <= {"person", "judge"}
        assert local.view(local.day()["tracks"]["1"]["judge"])["role"] == "judge"
        people = {str(number): person.name for number, person in day.people.items()}
        listed = {number: name[:100] for number, name in expected["people"].items() if name}
        players = {str(team.player) for team in day.teams.values()} - listed.keys()
        assert {number: people[number] for number in people.keys() - players} == listed
        for race, then in expected["races"].items():
            if (dump.stem, int(race) < 0) == ("practice_beside_heat", True):
                continue
            view = local.view(race=race)
            if not counts(day, int(race)):
                assert (dump.stem, race) in (("changed_heat", "3"), ("final_run_again", "3"))
                view["winner"] = day.races[int(race)].winner
            for field in then.keys() - {"names", "lines", "sealed", "pad"}:
                assert view[field] == then[field], field
            for row, was in zip(view.get("pad", []), then.get("pad", []), strict=True):
                assert {field: row[field] for field in was} == was
            names = {worm: team["names"] for worm, team in view["teams"].items() if team["names"]}
            assert names == MENDED_NAMES.get((dump.stem, race), then["names"])
            for worm, line in then.get("lines", {}).items():
                assert view["worms"][worm]["line"] == line
            for worm, face in then.get("sealed", {}).items():
                assert local.view(view["keys"][worm], race)["worms"][worm]["bid"] == face
        local.send("add_people", people=[{"name": "Newcomer"}])
        assert len(local.ledger.day.people) == len(people) + 1
        local.begin()
        view, day = local.turn("3 4 5 6 7"), local.ledger.day
        local.restart()
        assert (local.view(), local.ledger.day) == (view, day)


def test_the_upgrade_is_backed_up_first_and_made_once(tmp_path):
    before = dumped(event := of_format_1("stand_ins", tmp_path))
    with Local(event) as local:
        local.restart()
    (backup,) = backups.listed(event)
    assert (backups.reason_for(backup)[0], dumped(backup)) == ("before-upgrade", before)
    assert dumped(event)[0] == (schema.FORMAT,)


def test_an_upgrade_that_fails_half_way_leaves_format_1(tmp_path, monkeypatch):
    def disk_fills(db, table, values):
        if table == "keys" and db.execute("PRAGMA database_list").fetchone()[2]:
            raise sqlite3.OperationalError("database or disk is full")
        put(db, table, values)

    before, put = dumped(event := of_format_1("stand_ins", tmp_path)), schema.put
    monkeypatch.setattr(schema, "put", disk_fills)
    with pytest.raises(Refusal, match="unusable"):
        Local(event)
    assert (dumped(event), backups.listed(event)) == (before, [])


def test_no_upgrade_without_its_backup(tmp_path):
    before = dumped(event := of_format_1("stand_ins", tmp_path))
    backups.folder_of(event).write_text("in the way")
    with pytest.raises(Refusal, match="no_backup"):
        Local(event)
    assert dumped(event) == before


@pytest.mark.parametrize("table", ["log SET events", "people SET body"])
def test_the_upgrade_does_not_pass_off_damage_as_sound(tmp_path, table):
    event, column = of_format_1("stand_ins", tmp_path), table.split()[-1]
    with closing(sqlite3.connect(event)) as db, db:
        db.execute(f"""UPDATE {table} = replace(replace({column}, '"6"', '"5"'), 'Tom', 'Tim')""")
    before = event.read_bytes()
    with pytest.raises(Refusal, match="damaged"):
        Local(event)
    assert (event.read_bytes(), list(tmp_path.iterdir())) == (before, [event])


def test_export_and_print_read_format_1_and_leave_it_as_it_is(tmp_path):
    before = (event := of_format_1("rematches_of_a_plan", tmp_path)).read_bytes()
    races = json.loads(run("export", "--event", event, "--format", "json").stdout)["races"]
    assert [race["winner"] for race in races] == ["blue", "red", "red"]
    assert run("print", "--event", event, "--out", kit := tmp_path / "kit.pdf").returncode == 0
    assert (event.read_bytes(), set(tmp_path.iterdir())) == (before, {event, kit})


def test_erasing_reaches_an_archive_of_format_1_and_the_backup_of_its_upgrade(local):
    archive = local.event.with_name("event-2026-12-24-180000-000000.sqlite")
    of_format_1("stand_ins", local.event.parent).rename(archive)
    local.send("erase_names")
    files = [path for path in local.event.parent.rglob("*") if path.is_file()]
    assert archive in files and not [path for path in files if b"Quentin" in path.read_bytes()]
