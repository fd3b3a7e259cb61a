"""Sealed bids, keys and erased names stay where they belong."""

import json
import re
import shutil
import sqlite3
import stat
from contextlib import ExitStack, closing
from itertools import product

import pytest

from referee.store import backups
from tests.served import COLOURS, Server, run
from tests.web.clients import Polling, Seat, Stream, bid_by_phone, dial, eventually, read_to_end

FACES = ("3", "4", "5", "6", "7", "X", "pass")


def all_that_others_see(server, face):
    """Red bids `face` and never reveals it. Everyone else looks, listens and probes."""
    view, seen = server.view(), []
    keys, step = view["keys"], view["step"]
    judge = server.day()["tracks"]["1"]["judge"]
    others = (server.key, keys["blue"], keys["watch"], judge)
    with ExitStack() as stack:
        screens = [Seat(server.port, server.key), Seat(server.port, keys["blue"])]
        screens += [Stream(server.port, keys["watch"]), Seat(server.port, judge)]

        def note(*request):
            status, headers, body = server.request(*request)
            seen.append((status, [pair for pair in headers.items() if pair[0] != "Date"], body))
            for screen, key in zip(screens, others, strict=True):
                screen.shows(server.view(key))

        def attempt(key, kind, **fields):
            command = {"id": str(len(seen)), "type": kind, "step": step, **fields}
            note("POST", "/api/commands", json.dumps(command), key)

        for screen in screens:
            stack.enter_context(screen)
        note("GET", "/api/event")
        for bid in ("4", face):
            server.send("bid", keys["red"], worm="red", face=bid)
            note("GET", "/api/event")
        for guess, worm in product(FACES, ("red", "blue")):
            attempt(keys["blue"], "bid", worm=worm, face=guess)
            attempt(server.key, "correct", worm=worm, face=guess)
        for worm in COLOURS:
            note("POST", "/api/claim", json.dumps({"step": step, "worm": worm}), judge)
        for number in range(3, 8):
            attempt(server.key, "choose", number=number)
        for kind in ("reveal", "close", "reopen", "next_turn"):
            attempt(server.key, kind)
        for form in ("csv", "json"):
            note("GET", f"/api/export?format={form}")
        attempt(server.key, "win", worm="red")
        attempt(server.key, "win", worm="blue", by_decision=True)
        seen.append(run("export", "--event", server.event, "--format", "json").stdout)
        seen += [[screen.views for screen in screens], [server.view(key) for key in others]]
    server.process.terminate()
    return [*seen, server.process.stdout.read(), server.log.read_text()]


def test_two_games_that_differ_in_a_sealed_bid_look_the_same(tmp_path):
    with Server(tmp_path / "event.sqlite") as server:
        server.begin()
        server.turn("3 4 5 6 6")
        server.send("next_turn")
        with closing(sqlite3.connect(server.event)) as db:
            db.execute("VACUUM INTO ?", [str(tmp_path / "before")])
        # One keeps its bid and clashes with Blue's guesses; the other changes to a lone X.
        games = []
        for face in ("4", "X"):
            server.kill()
            for part in tmp_path.glob("event.sqlite*"):
                shutil.rmtree(part) if part.is_dir() else part.unlink()
            shutil.copy(tmp_path / "before", server.event)
            server.start()
            games.append(all_that_others_see(server, face))
    assert games[0] == games[1]


@pytest.mark.parametrize("watchers_see", ["first_names", "no_names"])
def test_those_at_the_posts_see_no_more_than_a_spectator(local, watchers_see):
    local.send("configure", watchers_see=watchers_see)
    local.send("add_people", people=[{"name": "Pia", "job": "posts"}])
    red = local.begin()["keys"]["red"]
    local.send("rename", team=1, hat=4, name="Zuleika Dobson")

    def compare():
        watched, judged = (local.view(local.key_of(role)) for role in ("watch", "judge"))
        own = local.view(local.key_of("person"))
        assert {field for field in judged if judged[field] != watched.get(field)} <= {
            "role",
            "goals",
        }
        assert (own["goals"], own["teams"]) == (judged["goals"], {})
        assert not re.search("Dobson|Zuleika", json.dumps(own))
        return own

    before = compare()
    local.send("bid", red, worm="red", face="X")
    assert compare() == before
    local.turn("X 5 5 7 3", 4)
    local.send("gate", pivot="left", degrees=45)
    assert compare()["goals"][0]["swing"] == {"pivot": "left", "degrees": 45}


def test_no_key_reaches_the_terminal_but_the_referees_link(server):
    view = server.begin()
    bid_by_phone(server, view, "3 4 5 6 7")
    for key in (server.key, *view["keys"].values()):
        for request in (
            f"GET /api/stream?key={key}&race=x HTTP/1.1\r\nConnection: close\r\n\r\n",
            f"GET /api/stream?key={key} HTTP/1\r\n\r\n",
            f"{key}\r\n\r\n",
            f"GET /{key} HTTP/1.1\r\nContent-Length: {key}\r\n\r\n",
            f"GET /socket.io/?EIO=4&sid={key} HTTP/1.0\r\n\r\n",
            f"GET /socket.io/?EIO=4 HTTP/1.0\r\nOrigin: {key}\r\n\r\n",
        ):
            with dial(server.port) as sock:
                sock.sendall(request.encode())
                assert re.match(rb"HTTP/1.1 4\d\d", read_to_end(sock))
        Polling(server).post(f'40{{"key": "{key}", ')
    server.process.terminate()
    printed = server.process.stdout.read().decode()
    assert server.log.read_text() == ""
    assert not [key for key in (server.key, *view["keys"].values()) if key in printed]


def test_every_file_of_the_event_is_for_its_owner_alone(tmp_path):
    event = tmp_path / "event.sqlite"
    with Server(event, umask=0) as server:
        server.begin()
        server.send("win", worm="red", by_decision=True)
        eventually(lambda: backups.listed(event))
        server.send("new_event")
        server.kill()
        for suffix in ("", "-wal", "-shm"):
            event.with_name(event.name + suffix).chmod(0o666)
        server.start()
        files = [path for path in tmp_path.rglob("*") if path != server.log]
        assert len(files) == 7
        assert not [path for path in files if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]


def test_pages_run_only_their_own_scripts_and_styles(shared):
    for page in ("referee", "team", "watch", "judge", "join"):
        _, headers, _ = shared.request("GET", f"/{page}", key="", headers={"Host": "hall.test:81"})
        policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == "'self'"
        assert policy["connect-src"] == "'self' ws://hall.test:81 wss://hall.test:81"
    forged = shared.request("GET", "/team", headers={"Host": "a; script-src *"})[1]
    assert "*" not in forged["Content-Security-Policy"]


def test_files_outside_the_static_folder_are_not_served(shared):
    for path in ("../pyproject.toml", "..%2fpackage.json", "%2e%2e/package.json", "page.html"):
        assert shared.request("GET", f"/static/0/{path}")[0] == 404


def holding(folder, name):
    return [path.name for path in folder.rglob("*") if path.is_file() and name in path.read_bytes()]


def named_race(local):
    local.begin()
    local.send("substitute", worm=COLOURS[0], hat=2, name="Zuleika")
    local.send("win", worm="red", by_decision=True)
    assert len(holding(local.event.parent, b"Zuleika")) > 1


def test_erased_names_are_in_no_file(local):
    named_race(local)
    (backups.folder_of(local.event) / "killed.partial").write_text("Zuleika")
    local.send("erase_names")
    assert len(backups.listed(local.event)) == 1
    assert holding(local.event.parent, b"Zuleika") == []


def test_erasing_catches_up_after_an_export_that_was_reading(local):
    named_race(local)
    with closing(sqlite3.connect(local.event)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        local.send("erase_names")
    local.served.desk.safekeeping.tidy_up()
    assert holding(local.event.parent, b"Zuleika") == []


def test_erasing_that_could_not_delete_a_backup_says_so_and_can_be_sent_again(local):
    named_race(local)
    (stuck := backups.folder_of(local.event) / "z.sqlite").mkdir()
    erase = {"id": "1", "type": "erase_names"}
    assert local.attempt(erase)[0] == 507
    stuck.rmdir()
    assert local.attempt(erase)[0] == 200
    assert holding(local.event.parent, b"Zuleika") == []
