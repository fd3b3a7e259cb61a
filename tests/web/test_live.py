"""Views pushed over Socket.IO and server-sent events."""

import re
from contextlib import ExitStack

import pytest
import socketio
import websocket

from tests.web.clients import (
    PATIENCE,
    Seat,
    Stream,
    bid_by_phone,
    dial,
    eventually,
    open_websocket,
    read_to_end,
    status_of,
)


@pytest.mark.parametrize("transports", [None, ["polling"], ["websocket"]])
def test_a_stock_client_gets_a_view_on_connecting_and_after_a_change(shared, transports):
    view, views = shared.begin(), []
    red, client = view["keys"]["red"], socketio.Client(reconnection=False, handle_sigint=False)
    client.on("view", views.append)
    auth, url = {"key": red, "race": view["race"]}, f"http://127.0.0.1:{shared.port}"
    client.connect(url, auth=auth, transports=transports, wait_timeout=PATIENCE)
    try:
        assert eventually(lambda: views) == [shared.view(red)]
        after = shared.send("bid", red, worm="red", face="6")
        assert eventually(lambda: views[1:]) == [after]
    finally:
        client.disconnect()


def test_every_screen_follows_a_whole_turn(shared):
    view = shared.begin()
    with ExitStack() as stack:
        screens = {key: Seat(shared.port, key) for key in (shared.key, view["keys"]["red"])}
        screens[view["keys"]["watch"]] = Stream(shared.port, view["keys"]["watch"])
        for screen in screens.values():
            stack.enter_context(screen)
        for action in (
            lambda: bid_by_phone(shared, view, "3 5 5 7 X"),
            lambda: shared.send("reveal"),
            lambda: shared.send("choose", number=4),
            lambda: shared.send("undo"),
            lambda: shared.send("rename", team=view["teams"]["red"]["id"], name="<b>Ann</b>"),
            lambda: shared.send("win", worm="red", by_decision=True),
            lambda: shared.send("rematch"),
        ):
            action()
            assert all(screen.shows(shared.view(key)) for key, screen in screens.items())


def test_a_screen_that_names_a_race_stays_with_it(shared):
    first = shared.begin()
    race, watch = first["race"], first["keys"]["watch"]
    with (
        Seat(shared.port, shared.key, race=race) as seat,
        Stream(shared.port, watch, race) as pinned,
        Stream(shared.port, watch) as following,
    ):
        shared.begin()
        assert seat.shows(shared.send("bid", race=race, worm="red", face="3"))
        assert pinned.shows(shared.view(watch, race))
        assert following.shows(shared.view(watch, race + 1))


def test_a_connection_is_refused_with_the_reason(shared):
    other, keys = shared.begin()["race"], shared.begin()["keys"]
    for screen, reason in (
        (Seat(shared.port, "nobody"), "unknown_key"),
        (Seat(shared.port, 7), "malformed"),
        (Seat(shared.port, keys["watch"]), "forbidden"),
        (Seat(shared.port, shared.day()["signup"]), "forbidden"),
        (Seat(shared.port, keys["red"], race=other), "forbidden"),
        (Seat(shared.port, keys["red"], race=10**6), "not_found"),
        (Stream(shared.port, "nobody"), "unknown_key"),
        (Stream(shared.port, keys["red"]), "forbidden"),
        (Stream(shared.port, keys["watch"], 10**6), "not_found"),
    ):
        with screen:
            eventually(lambda screen=screen: screen.ended)
        assert (screen.refusal, screen.views, screen.beats) == (reason, [], [])


def test_beats_name_the_edition_of_the_files_and_only_that_one_is_cached(shared):
    with Stream(shared.port, shared.begin()["keys"]["watch"]) as projector:
        version = eventually(lambda: projector.beats)[0]["version"]
    _, headers, shell = shared.request("GET", "/watch")
    addresses = re.findall(r'(?:href|src)="(?!data:)([^"]+)"', shell.decode())
    assert headers["Cache-Control"].startswith("private")
    assert addresses and all(address.startswith(f"static/{version}/") for address in addresses)
    assert "max-age" in shared.request("GET", f"/{addresses[0]}")[1]["Cache-Control"]
    stale = f"/{addresses[0]}".replace(version, "older")
    assert shared.request("GET", stale)[1]["Cache-Control"] == "no-store"


def test_another_sites_page_cannot_open_a_socket(shared):
    for origin in (shared.url, f"http://127.0.0.1:{shared.port}"):
        open_websocket(shared.port, origin=origin).shutdown()
    with pytest.raises(websocket.WebSocketBadStatusException, match="400"):
        open_websocket(shared.port, origin="http://elsewhere.test")


def test_a_stream_reads_the_same_through_an_http_1_0_proxy(shared):
    watch = shared.begin()["keys"]["watch"]
    with dial(shared.port) as sock:
        sock.sendall(f"GET /api/stream?key={watch} HTTP/1.0\r\n\r\n".encode())
        seen = sock.recv(20)
        shared.send("reissue", role="watch")
        head, _, events = (seen + read_to_end(sock)).partition(b"\r\n\r\n")
    assert b"text/event-stream" in head and b"X-Accel-Buffering: no" in head
    assert b"\n\ndata: {" in events and b"\r" not in events


@pytest.mark.parametrize("role", ["referee", "team", "watch"])
def test_a_reissued_key_is_cut_off_and_hears_no_more(server, role):
    keys = server.begin()["keys"]
    old = {"referee": server.key, "team": keys["red"], "watch": keys["watch"]}[role]
    with (
        (Stream if role == "watch" else Seat)(server.port, old) as lost,
        Seat(server.port, keys["blue"]) as bystander,
    ):
        lost.shows(server.view(old))
        reissue = f'{{"id": "1", "type": "reissue", "role": "{role}", "number": 1}}'
        headers = server.request("POST", "/api/commands", reissue)[1]
        assert ("New-Key" in headers) == (role == "referee")
        server.key = headers.get("New-Key", server.key)
        server.turn("3 4 5 6 7")
        assert bystander.shows(server.view(keys["blue"]))
        eventually(lambda: lost.ended)
        assert len(lost.views) == 1
    assert status_of(server.view, old) == (401, "unknown_key")
    assert {server.view(key)["phase"] for key in server.view()["keys"].values()} == {"moving"}


def test_a_command_under_way_is_refused_once_its_key_is_reissued(shared):
    view = shared.begin()
    body = f'{{"id": "1", "type": "bid", "step": "{view["step"]}", "worm": "red", "face": "3"}}'
    with dial(shared.port) as sock:
        sock.sendall(
            f"POST /api/commands HTTP/1.1\r\nAuthorization: Bearer {view['keys']['red']}\r\n"
            "Expect: 100-continue\r\nConnection: close\r\n"
            f"Content-Length: {len(body)}\r\n\r\n".encode()
        )
        assert b" 100 " in sock.recv(100)
        shared.send("reissue", role="team", number=view["teams"]["red"]["id"])
        sock.sendall(body.encode())
        assert read_to_end(sock).startswith(b"HTTP/1.1 401")
    assert not shared.view()["worms"]["red"]["ready"]


def test_only_the_watchers_code_for_the_address_in_use_may_be_cached(shared):
    keys = shared.begin()["keys"]
    for role, at, kept in (
        ("watch", shared.url, True),
        ("watch", "old", False),
        ("red", shared.url, False),
    ):
        headers = shared.request("GET", f"/api/code?key={keys[role]}&at={at}")[1]
        assert ("max-age" in headers["Cache-Control"]) == kept
