"""Nothing crosses between the events of a host, and none of them holds up another."""

import json
import select
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from referee.desk.api import ROUTES
from referee.hosting.uploads import LARGE_BYTES
from referee.store.journal import WAIT_MS
from referee.web.server.workers import MOST_WAITING
from tests.web.clients import Seat, Stream, answer_on, dial, eventually, status_of


def keys_of(event):
    with closing(sqlite3.connect(f"{event.event.as_uri()}?mode=ro", uri=True)) as db:
        return [key for (key,) in db.execute("SELECT id FROM keys")]


def racing(host):
    event = host.create()
    event.send("add_people", people=[{"name": "Maria"}])
    return event, event.begin()


def raw(event, line, body=""):
    head = f"Authorization: Bearer {event.key}\r\nContent-Length: {len(body)}"
    return f"{line.replace(' /', f' /e/{event.code}/')} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode()


def test_no_key_opens_another_event(host):
    (one, view), (other, _) = racing(host), racing(host)
    keys = keys_of(one)
    assert len(keys) > 10
    for key in keys:
        assert status_of(one.view, key)[0] == 200
        assert status_of(other.view, key) == (401, "unknown_key")
    for method, name in ROUTES:
        body = "{}" if method == "POST" else None
        answer = other.request(method, f"/api/{name}?key={one.key}", body, one.key)
        assert answer[0] == 401, name
    base = f"/e/{other.code}"
    with (
        Seat(host.port, one.key, base=base) as seat,
        Stream(host.port, view["keys"]["watch"], base=base) as stream,
    ):
        eventually(lambda: seat.refusal == stream.refusal == "unknown_key")


def test_a_socket_hears_only_its_own_event(host):
    (one, view), (other, other_view) = racing(host), racing(host)
    with ExitStack() as stack:
        screens = {
            event: [
                stack.enter_context(kind(host.port, keys[name], base=f"/e/{event.code}"))
                for kind, name in ((Seat, "red"), (Stream, "watch"))
            ]
            for event, keys in ((one, view["keys"]), (other, other_view["keys"]))
        }
        eventually(lambda: all(each.views for both in screens.values() for each in both))
        one.turn("3 4 5 6 6")
        for screen in screens[one]:
            eventually(lambda screen=screen: screen.views[-1]["phase"] == "moving")
        assert [len(screen.views) for screen in screens[other]] == [1, 1]
        # Deleting an event ends its connections, and no others.
        assert host.request("DELETE", f"/api/events/{one.code}", key=one.key)[0] == 204
        eventually(lambda: all(screen.ended for screen in screens[one]))
        assert not any(screen.ended for screen in screens[other])


def test_a_session_is_unknown_to_another_event(host):
    one, other, path = host.create(), host.create(), "/socket.io/?EIO=4&transport=polling"
    session = json.loads(one.request("GET", path)[2][1:])["sid"]
    assert other.request("POST", f"{path}&sid={session}", "3")[0] == 400
    assert one.request("POST", f"{path}&sid={session}", "3")[0] == 200


def test_a_copy_of_an_event_gets_keys_of_its_own_and_its_own_backup_keeps_them(host):
    (one, view), copy = racing(host), host.create()
    file = one.request("GET", "/api/backup")[2]
    assert copy.json("POST", "/api/restore", file)["race"] == view["race"]
    assert len(keys_of(copy)) == len(keys_of(one))
    assert not {*keys_of(copy)} & {*keys_of(one)}
    assert one.json("POST", "/api/restore", file)["keys"] == view["keys"]


def test_a_write_that_waits_for_the_disk_holds_up_only_its_own_event(host):
    (slow, view), (other, _) = racing(host), racing(host)
    red = view["keys"]["red"]
    with closing(sqlite3.connect(slow.event)) as db, ThreadPoolExecutor() as pool:
        # The host's write now blocks for a second, and then fails.
        db.execute("BEGIN IMMEDIATE")
        bid = pool.submit(status_of, slow.send, "bid", red, worm="red", face="3", step=view["step"])
        time.sleep(0.1)
        looking, waits = pool.submit(slow.view, red), []
        while not bid.done():
            waits.append(other.timed("GET", "/api/view"))
    assert bid.result() == (507, "not_saved")
    assert not looking.result()["worms"]["red"]["ready"]
    assert len(waits) > 3
    assert max(waits) < WAIT_MS / 2000


def test_every_acknowledged_bid_of_several_events_outlives_a_kill(host):
    races = [racing(host) for _ in range(4)]
    with ThreadPoolExecutor(20) as pool:
        bids = [
            pool.submit(event.send, "bid", view["keys"][w], worm=w, face="3", step=view["step"])
            for event, view in races
            for w in view["worms"]
        ]
        assert all(bid.result() for bid in bids)
    host.restart()
    assert all(worm["ready"] for event, _ in races for worm in event.view()["worms"].values())


def test_a_queue_of_pdfs_and_a_flood_leave_another_event_its_turn(host):
    busy, other = host.create(), host.create()
    with ExitStack() as stack:
        printing = [stack.enter_context(dial(host.port)) for _ in range(MOST_WAITING)]
        for sock in printing:
            sock.sendall(raw(busy, "POST /api/print", "{}"))
        flood = [stack.enter_context(dial(host.port)) for _ in range(50)]
        for sock in flood:
            sock.sendall(raw(busy, "GET /api/view") * 40)
        assert other.request("POST", "/api/print", '{"parts": ["cards"]}')[0] == 200
        assert status_of(other.begin)[0] == 200
        waiting = not select.select([printing[-1]], [], [], 0)[0]
        assert waiting
        assert answer_on(printing[0])[0] == 200


def test_an_event_uploads_one_large_body_at_a_time_and_holds_up_nothing_else(host):
    event, other = host.create(), host.create()
    upload = raw(event, "POST /api/commands", " " * (LARGE_BYTES + 1))
    with dial(host.port) as slow, dial(host.port) as waiting:
        slow.sendall(upload[:-1])
        assert status_of(event.begin)[0] == 200
        waiting.sendall(upload)
        assert other.request("POST", "/api/commands", " " * (LARGE_BYTES + 1))[0] == 400
        assert not select.select([waiting], [], [], 0.2)[0]
        slow.sendall(upload[-1:])
        assert answer_on(slow)[0] == answer_on(waiting)[0] == 400


def test_a_damaged_file_stops_only_its_own_event_and_names_no_path(host):
    damaged, emptied, sound = host.create(), host.create(), host.create()
    host.process.terminate()
    assert host.process.wait() == 0
    damaged.event.write_bytes(wreck := damaged.event.read_bytes()[:5000])
    emptied.event.write_bytes(b"")
    host.restart()
    for event in (damaged, emptied, damaged):
        status, _, answer = event.request("GET", "/api/view")
        assert (status, json.loads(answer)["error"]) == (503, "unavailable")
        assert host.data.name.encode() + b"/" not in answer
    assert (damaged.event.read_bytes(), emptied.event.read_bytes()) == (wreck, b"")
    assert sound.begin()["phase"] == "bidding"
    assert host.log.read_text().splitlines() == [
        f"Event {damaged.code} cannot be opened: file.damaged",
        f"Event {emptied.code} cannot be opened: file.missing",
    ]


def test_no_answer_names_a_folder_or_another_event(host):
    (event, _), other = racing(host), host.create()
    # Erasing names then fails on this archive, and says so.
    event.event.with_name("event-2031-01-01-000000-000000-no1.sqlite").write_bytes(b"x" * 600)
    erase = json.dumps({"id": "erase", "type": "erase_names"})
    answers = [event.request("POST", "/api/commands", erase)[2]]
    assert b"event-2031" in answers[0]
    answers += [event.request("GET", f"/api/{name}")[2] for verb, name in ROUTES if verb == "GET"]
    answers += [host.request("GET", path)[2] for path in ("/", "/new", "/api/host", "/api/health")]
    for secret in (str(host.data), other.code, other.key, host.key):
        assert secret.encode() not in b"".join(answers) + host.log.read_bytes()
