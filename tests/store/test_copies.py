"""The event file copied by hand: away while it is served, and back after a kill."""

import os
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from referee.day.model import Holder
from referee.desk.desk import Desk
from referee.errors import Illegal
from referee.store import backups
from referee.store.journal import log_beside
from referee.store.ledger import Ledger
from referee.store.opening import check_local, for_reading, for_serving
from tests.web.clients import status_of
from tests.web.local import Local

CROWD = [{"name": f"Person {n}"} for n in range(35)]


def people_in_a_copy_of(event):
    with for_reading(Path(shutil.copy(event, event.with_name("copy.sqlite")))) as file:
        return len(file.day().people)


def test_a_copy_is_whole_within_five_seconds_and_after_every_kind_of_stop(server):
    server.send("add_people", people=CROWD)
    deadline = time.monotonic() + 5
    while log_beside(server.event).stat().st_size and time.monotonic() < deadline:
        time.sleep(0.05)
    assert people_in_a_copy_of(server.event) == 35
    for count, stop in enumerate((signal.SIGHUP, signal.SIGTERM, signal.SIGINT), 36):
        server.send("add_people", people=CROWD[:1])
        # While another program has the file open, closing it is not enough.
        with closing(sqlite3.connect(server.event)) as other:
            other.execute("SELECT * FROM people").fetchall()
            server.process.send_signal(stop)
            server.process.communicate()
            assert (server.process.returncode, people_in_a_copy_of(server.event)) == (0, count)
        server.start()


def as_if_killed(local, folder):
    folder.mkdir()
    for suffix in ("", "-wal", "-shm"):
        shutil.copy(f"{local.event}{suffix}", folder)
    assert log_beside(folder / local.event.name).stat().st_size
    return folder / local.event.name


@pytest.mark.parametrize("kind", ["backup", "plain copy", "another event"])
def test_a_file_copied_over_a_killed_event_opens_as_it_is(local, tmp_path, kind):
    with Local(tmp_path / "other.sqlite") as other:
        source = other if kind == "another event" else local
        source.send("add_people", people=CROWD)
        source.begin()
        source.ledger.file.journal.settle()
        day, view = source.ledger.day, source.view()
        good = backups.snapshot(source.event) if kind == "backup" else source.event.read_bytes()
    local.send("add_people", people=CROWD)
    local.begin()
    local.ledger.file.journal.settle()
    local.turn("3 4 5 6 7")
    event = as_if_killed(local, tmp_path / "killed")
    event.write_bytes(good)
    with for_reading(event) as file:
        assert file.day() == day
    with Local(event) as again:
        assert (again.ledger.day, again.view()) == (day, view)


@pytest.mark.parametrize("settled", range(3))
def test_a_killed_events_own_log_is_never_set_aside(local, tmp_path, settled):
    for _ in range(settled):
        local.send("add_people", people=CROWD)
        local.ledger.file.journal.settle()
    local.begin()
    # SQLite does this by itself when the log grows long.
    with closing(sqlite3.connect(local.event)) as other:
        other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall() if settled == 2 else None
    view = local.turn("3 4 5 6 7")
    with Local(as_if_killed(local, tmp_path / "killed")) as again:
        assert again.view() == view


def test_an_event_runs_on_a_stick_that_renumbers_empty_files(tmp_path, monkeypatch):
    real, clusters = Path.stat, {}

    def on_fat(path, **options):
        found = real(path, **options)
        if not found.st_size:
            clusters[path] = clusters.get(path, 0) + 1
        inode = found.st_ino + clusters.get(path, 0) if found.st_size else 999_999_999
        return os.stat_result((found.st_mode, inode, *found[2:]))

    monkeypatch.setattr(Path, "stat", on_fat)
    with Local(tmp_path / "event.sqlite") as local:
        for _ in range(3):
            local.send("add_people", people=CROWD)
            local.send("add_people", people=CROWD)
            assert local.ledger.file.journal.settle()
        assert people_in_a_copy_of(local.event) == 210


@pytest.mark.parametrize("empty", [False, True])
def test_a_log_that_was_swapped_loses_nothing_that_is_acknowledged(local, empty):
    local.begin()
    if empty:
        local.ledger.file.journal.settle()
    log_beside(local.event).unlink()
    log_beside(local.event).touch()
    status, _ = status_of(local.send, "add_people", people=CROWD)
    assert status == (200 if empty else 507)
    assert people_in_a_copy_of(local.event) == (35 if empty else 0)


def test_an_outside_reader_is_not_waited_for(local, monkeypatch):
    journal, waits = local.ledger.file.journal, []
    execute = journal._db.execute

    def noting(sql, *values):
        if "checkpoint" in sql:
            waits.append(execute("PRAGMA busy_timeout").fetchone()[0])
        return execute(sql, *values)

    monkeypatch.setattr(journal._db, "execute", noting)
    local.send("add_people", people=CROWD)
    with closing(sqlite3.connect(local.event)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        local.send("erase_names")
        assert not journal.settle()
    assert journal.settle()
    assert set(waits) == {0}


def test_without_a_write_ahead_log_the_file_is_whole_after_each_command(tmp_path):
    event = tmp_path / "event.sqlite"
    with for_serving(event, wal=False) as file:
        desk = Desk(Ledger(file))
        desk.act(Holder("referee"), b'{"id":"1","type":"add_people","people":[{"name":"Ann"}]}')
        assert list(tmp_path.iterdir()) == [event]
        assert people_in_a_copy_of(event) == 1
        desk.act(Holder("referee"), b'{"id":"2","type":"remove_people","people":[1]}')
        assert (people_in_a_copy_of(event), len(backups.listed(event))) == (0, 1)


def test_a_commit_that_was_cut_short_without_that_log_is_taken_back(tmp_path):
    with Local(event := tmp_path / "event.sqlite") as local:
        local.send("add_people", people=CROWD)
    (killed := tmp_path / "killed").mkdir()
    with closing(sqlite3.connect(event)) as db:
        db.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1")
        db.execute("UPDATE people SET body = zeroblob(20000)")
        for suffix in ("", "-journal"):
            shutil.copy(f"{event}{suffix}", killed)
    with for_serving(killed / event.name, wal=False) as file:
        assert len(file.day().people) == 35


def test_a_network_path_is_refused():
    check_local(PureWindowsPath(r"C:\Users\ann\event.sqlite"))
    with pytest.raises(Illegal, match="on_network"):
        check_local(PureWindowsPath(r"\\server\share\event.sqlite"))
