"""A disk, a file or a port that cannot be used gets a clear refusal and no false answer."""

import ctypes
import json
import os
import resource
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from referee.errors import Refusal
from referee.store import backups
from referee.store.journal import log_beside
from tests.served import Refused, Server, run
from tests.web.clients import Seat, eventually, post, status_of
from tests.web.local import Local


@pytest.fixture
def event(tmp_path):
    with Local(tmp_path / "event.sqlite") as local:
        local.begin()
        local.turn("3 4 5 6 7")
    return local.event


def refusal(*arguments, **options):
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (1, b"")
    (message,) = done.stderr.decode().splitlines()
    return message


def serving(event, *more):
    return "serve", "--event", event, "--host", "127.0.0.1", "--port", 0, "--no-browser", *more


def contents(folder):
    return {path: (path.read_bytes(), path.stat().st_mode) for path in folder.iterdir()}


def sql(script):
    def alter(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return alter


def foreign(path):
    path.unlink()
    sql("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")(path)


SPOILED = {
    "text": (lambda path: path.write_text("Ann\nBo\n" * 200), "not an event"),
    "one byte": (lambda path: path.write_text("\n"), "not an event"),
    "another program's": (foreign, "not an event"),
    "newer": (sql("PRAGMA user_version = 99"), "format 99"),
    "cut short": (lambda path: os.truncate(path, path.stat().st_size // 2), "damaged"),
    "overwritten": (
        lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(65536)),
        "damaged",
    ),
    "a table gone": (sql("DROP TABLE teams"), "damaged"),
    "a garbled row": (sql("UPDATE teams SET body = '{'"), "damaged"),
    "a garbled log": (sql("UPDATE log SET events = '[{' WHERE seq = 3"), "damaged"),
    "an empty log": (sql("DELETE FROM log"), "damaged"),
    "one changed bid": (sql("UPDATE log SET events = replace(events, '7', '6')"), "damaged"),
    "a race without its teams": (sql("DELETE FROM teams"), "damaged"),
}


@pytest.mark.parametrize("kind", SPOILED)
def test_a_file_that_is_no_sound_event_is_refused_and_left_as_it_was(event, kind):
    spoil, words = SPOILED[kind]
    spoil(event)
    event.chmod(0o644)
    before = contents(event.parent)
    message = refusal(*serving(event))
    assert words in message and event.name in message
    assert contents(event.parent) == before
    assert words in refusal("export", "--event", event, "--format", "csv")
    assert event.read_bytes() == before[event][0]


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [(b"events TEXT", b"even1s TEXT"), (b"sender TEXT", b"sender TEXa"), (b'"body"', b'"bodz"')],
)
def test_a_damaged_name_or_type_of_a_column_is_refused(event, sound, damaged):
    data = event.read_bytes()
    assert sound in data
    event.write_bytes(data.replace(sound, damaged))
    with pytest.raises(Refusal) as refused:
        Local(event)
    assert refused.value.phrase.key == "file.damaged"


def test_any_damage_is_refused_unless_it_changes_nothing(event, tmp_path, size):
    chance, sound = Random(3), event.read_bytes()
    used = [at for at, byte in enumerate(sound) if byte]
    with Local(event) as local:
        expected, outcomes = (local.ledger.day, local.view()), set()
    for attempt in range(size(120, 3000)):
        data = bytearray(sound)
        data[chance.choice(used)] = chance.choice([chance.randrange(256), *b"019a"])
        (copy := tmp_path / f"{attempt}.sqlite").write_bytes(data)
        try:
            local = Local(copy)
        except Refusal:
            outcomes.add("refused")
            assert copy.read_bytes() == data
            continue
        with local:
            outcomes.add("served")
            assert (local.ledger.day, local.view()) == expected
    assert outcomes == {"refused", "served"}


def test_something_that_is_no_file_is_refused(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "not an event" in refusal(*serving(pipe))
    assert "cannot be used" in refusal(*serving(pipe / "event.sqlite"))
    assert list(tmp_path.iterdir()) == [pipe]


def test_a_busy_port_is_refused_before_any_file_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal(*serving(tmp_path / "e.sqlite", "--port", port))
    assert not list(tmp_path.iterdir())


def test_a_second_server_is_refused_and_the_first_goes_on(server, tmp_path):
    server.begin()
    (alias := tmp_path / "alias.sqlite").symlink_to(server.event)
    eventually(lambda: not log_beside(server.event).stat().st_size)
    before = server.event.read_bytes(), server.day()
    for path in (server.event, alias):
        assert "already being served" in refusal(*serving(path))
    assert (server.event.read_bytes(), server.day()) == before
    view = server.turn("3 4 5 6 7")
    server.restart()
    assert server.view() == view


def heed_permissions():
    """Root writes anywhere, so the child gives that power up."""
    if os.getuid() == 0:
        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_event_is_not_served_but_can_be_exported(event, what):
    (event if what == "file" else event.parent).chmod(0o500)
    before = contents(event.parent)
    assert "Permission denied" in refusal(*serving(event), preexec_fn=heed_permissions)
    assert contents(event.parent) == before
    done = run("export", "--event", event, "--format", "json", preexec_fn=heed_permissions)
    assert json.loads(done.stdout)["races"][0]["pad"]
    event.parent.chmod(0o700)


def disk_of(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_a_full_disk_at_the_start_is_refused_and_does_no_harm(tmp_path):
    event = tmp_path / "event.sqlite"
    for size in (0, 40_000):
        assert "cannot be used" in refusal(*serving(event), preexec_fn=disk_of(size))
    with Local(event) as local:
        assert local.begin()["race"] == 1


def until_refused(server):
    """The last view that was acknowledged, then the command that was not, and its refusal."""
    view = server.begin()
    for ground in range(1, 500):
        command = {"id": str(ground), "type": "progress", "step": view["step"]}
        command |= {"worm": "red", "ground": ground}
        try:
            view = post(server, command)
        except Refused as refused:
            return view, command, refused
    raise AssertionError("the disk never filled")


def test_a_full_disk_acknowledges_nothing_and_shows_nothing(event):
    with (
        Server(event, preexec_fn=disk_of(200_000)) as server,
        Seat(server.port, server.key) as tablet,
    ):
        view, command, refused = until_refused(server)
        assert (refused.status, refused.code) == (507, "not_saved")
        assert "Free some disk space" in refused.message
        assert status_of(post, server, command) == (507, "not_saved")
        assert server.view() == view and tablet.shows(view)
    with Server(event) as again:
        assert again.view() | {"url": server.url} == view
        assert post(again, command)["worms"]["red"]["ground"] == command["ground"]
    assert server.log.read_text() == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux changes a running process's limits")
def test_the_race_goes_on_once_there_is_room_again(event):
    with Server(event, preexec_fn=disk_of(200_000)) as server:
        _, command, _ = until_refused(server)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        view = post(server, command)
        server.restart()
        assert server.view() == view


@pytest.mark.parametrize("suffix", ["", "-wal"])
def test_nothing_is_acknowledged_while_the_file_is_away(local, suffix):
    local.begin()
    part = local.event.with_name(local.event.name + suffix)
    away = part.rename(part.with_name("away"))
    assert status_of(local.send, "close") == (507, "not_saved")
    away.rename(part)
    assert local.send("close")["worms"]["red"]["closed"]


def test_a_file_that_another_program_has_locked_acknowledges_nothing(server):
    view = server.begin()
    with closing(sqlite3.connect(server.event)) as browser:
        browser.execute("BEGIN IMMEDIATE")
        assert status_of(server.send, "close") == (507, "not_saved")
    assert server.view() == view
    assert status_of(server.send, "close") == (200, None)


def test_a_failed_backup_stops_what_depends_on_it_but_not_a_win(server):
    backups.folder_of(server.event).write_text("in the way")
    server.begin()
    server.send("add_people", people=[{"name": "Ann"}])
    assert status_of(server.send, "remove_people", people=[1]) == (507, "not_saved")
    assert len(server.day()["people"]) == 1
    assert server.send("win", worm="red", by_decision=True)["winner"] == "red"
    eventually(lambda: "backup could not be written" in server.log.read_text())


def test_the_backup_after_a_win_is_an_event_of_its_own(local, tmp_path):
    local.begin()
    view = local.send("win", worm="red", by_decision=True)
    with Local(shutil.copy(*backups.listed(local.event), tmp_path / "restored.sqlite")) as restored:
        assert (restored.key, restored.view()) == (local.key, view)
