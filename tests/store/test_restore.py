"""Going back to a backup while the event is being served."""

import json
import sqlite3
from contextlib import closing

import pytest

from referee.store import backups, saved
from referee.store.opening import for_serving
from tests.store.saved_events import of_format_1, rows
from tests.web.clients import Seat, Stream, post, status_of
from tests.web.local import Local


@pytest.fixture
def local(local, monkeypatch):
    monkeypatch.setattr(type(local.served.workers), "run", lambda _, job, *values: job(*values))
    return local


def offered(server):
    return server.json("GET", "/api/backups")["backups"]


def restore(server, backup):
    return server.json("POST", f"/api/restore?backup={backup['name']}")


def but_step(view):
    return view | {"step": None}


def test_a_restore_goes_back_and_can_be_taken_back(local):
    local.send("add_people", people=[{"name": "Ann"}])
    local.begin()
    won = local.send("win", worm="blue", by_decision=True)
    local.send("remove_people", people=[1])
    red = local.begin()["keys"]["red"]
    local.send("bid", red, worm="red", face="6")
    later = local.view()
    assert [(each["title"]["en"], each["holds"]["en"]) for each in offered(local)] == [
        ("Before people were removed", "1 person, 1 race"),
        ("After Blue won (Race 1)", "1 person, 1 race"),
    ]
    assert but_step(restore(local, offered(local)[1])) == but_step(won)
    assert len(local.day()["people"]) == 1
    assert status_of(local.view, red) == (401, "unknown_key")
    local.restart()
    assert offered(local)[0]["title"]["en"] == "Before a backup was restored"
    assert but_step(restore(local, offered(local)[0])) == but_step(later)
    assert local.view(red)["worms"]["red"]["bid"] == "6"


def test_no_step_comes_round_again_and_no_command_acts_twice(local):
    local.begin()
    backup, steps = backups.snapshot(local.event), []
    add = {"id": "once", "type": "add_people", "people": [{"name": "Ann"}]}
    post(local, add)
    for _ in range(4):
        steps += [local.view()["step"], local.turn("3 4 5 6 7")["step"]]
        local.json("POST", "/api/restore", backup)
        assert {status_of(local.send, "close", step=step) for step in steps} == {(409, "stale")}
    assert len(set(steps)) == 8
    post(local, add)
    assert not local.day()["people"]


def test_a_repeated_restore_keeps_what_happened_since_its_first_try(local):
    local.begin()
    backup = backups.snapshot(local.event)
    local.turn("3 4 5 6 7")
    assert local.json("POST", "/api/restore?id=back", backup)["phase"] == "bidding"
    local.send("bid", worm="red", face="6")
    local.restart()
    assert local.json("POST", "/api/restore?id=back", backup)["worms"]["red"]["ready"]
    assert len(offered(local)) == 1
    assert status_of(local.json, "POST", f"/api/restore?id={'a' * 201}", backup)[0] == 400


def test_a_restore_may_have_an_id_that_its_backup_holds(local, tmp_path):
    with Local(tmp_path / "other.sqlite") as other:
        post(other, {"id": "1", "type": "add_people", "people": [{"name": "Ann"}]})
        local.json("POST", "/api/restore?id=1", backups.snapshot(other.event))
    assert [person["name"] for person in local.day()["people"]] == ["Ann"]


def test_a_replaced_link_stays_dead(local):
    keys = local.begin()["keys"]
    leaked, kept = keys["red"], keys["blue"]
    backup = backups.snapshot(local.event)
    local.send("reissue", role="team", number=1)
    new = local.key_of("team", 1)
    local.json("POST", "/api/restore", backup)
    assert [status_of(local.view, key)[0] for key in (leaked, kept, new)] == [401, 200, 200]


def test_names_that_were_taken_off_the_projector_stay_off(local):
    watch = local.begin()["keys"]["watch"]
    local.send("rename", team=1, hat=1, name="Zuleika")
    assert "Zuleika" in str(local.view(watch))
    backup = backups.snapshot(local.event)
    local.send("configure", watchers_see="no_names")
    assert "Zuleika" in str(local.json("POST", "/api/restore", backup))
    assert "Zuleika" not in str(local.view(watch))


def test_an_earlier_event_comes_back_with_its_own_links(local):
    first = local.begin()
    local.send("new_event")
    local.begin()
    local.send("reissue", role="team", number=1)
    assert offered(local)[0]["title"]["en"] == "An earlier event, as it ended"
    assert but_step(restore(local, offered(local)[0])) == but_step(first)


def test_an_upload_of_format_1_reaches_the_screens_that_are_connected(server, tmp_path):
    old = of_format_1("stand_ins", tmp_path)
    watch = server.begin()["keys"]["watch"]
    with Seat(server.port, server.key) as tablet, Stream(server.port, watch) as projector:
        view = server.json("POST", "/api/restore", old.read_bytes())
        assert (view["race"], view["teams"]["yellow"]["names"]["6"]) == (2, "Wanda")
        assert tablet.shows(view) and projector.shows(server.view(watch))
    assert view["url"] == server.url
    assert rows(old, "keys")[view["keys"]["red"]] == {"role": "team", "number": 1}
    assert server.view(view["keys"]["red"])["worms"]["red"]["bid"] == "6"
    assert server.turn("5 7")["phase"] == "moving"


def test_what_cannot_be_restored_is_refused_and_changes_nothing(local, tmp_path):
    view, sound = local.begin(), backups.snapshot(local.event)
    (newer := tmp_path / "newer.sqlite").write_bytes(sound)
    with closing(sqlite3.connect(newer)) as db:
        db.execute("PRAGMA user_version = 99")
    for query, body, status, words in (
        ("", b"", 409, "not a backup"),
        ("", b"Ann\n" * 500, 409, "not a backup"),
        ("", sound[:9000], 409, "damaged"),
        ("", sound.replace(b'"red"', b'"rot"'), 409, "damaged"),
        ("", newer.read_bytes(), 409, "newer release"),
        ("", bytes(saved.MAX_UPLOAD + 1), 413, ""),
        ("?backup=../event.sqlite", b"", 404, "no such backup"),
        ("?backup=newer.sqlite", b"", 404, "no such backup"),
    ):
        got, _, answer = local.request("POST", f"/api/restore{query}", body)
        assert got == status and words in json.loads(answer)["message"]
    for key in (view["keys"]["red"], view["keys"]["watch"]):
        assert local.request("POST", "/api/restore", sound, key)[0] == 403
        assert local.request("GET", "/api/backups", key=key)[0] == 403
    assert offered(local) == []
    backups.folder_of(local.event).write_text("in the way")
    assert local.request("POST", "/api/restore", sound)[0] == 507
    assert local.view() == view


def test_a_file_that_was_never_served_restores_as_an_empty_event(local, tmp_path):
    with for_serving(empty := tmp_path / "empty.sqlite"):
        pass
    local.begin()
    assert local.json("POST", "/api/restore", empty.read_bytes())["game"] is None
    assert local.day()["signup"]
