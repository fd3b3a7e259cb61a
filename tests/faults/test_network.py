"""A network that delays, stalls and cuts."""

import http.client
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import count
from random import Random

import websocket

from referee.games.wuermeln.model import FACES
from tests.proxy import Proxy
from tests.served import COLOURS
from tests.web.clients import PATIENCE, Seat, Stream, eventually

LOST = (OSError, http.client.HTTPException, websocket.WebSocketException)


def try_once(port, key, command):
    """The status and the answer, or None if there was none."""
    link = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    with closing(link), suppress(*LOST):
        link.request(
            "POST", "/api/commands", json.dumps(command), {"Authorization": f"Bearer {key}"}
        )
        response = link.getresponse()
        return response.status, json.loads(response.read())
    return None


class Device:
    """Does what the pages do: connects again when it is cut off, and repeats under one id."""

    def __init__(self, kind, port, key):
        self.view, self.key, self._port = None, key, port
        self._kind, self._ids, self._off = kind, count(), threading.Event()
        self._thread = threading.Thread(target=self._listen)
        self._thread.start()

    def close(self):
        self._off.set()
        self._thread.join()

    def send(self, view, kind, **fields):
        command = {"id": str(next(self._ids)), "type": kind, "step": view["step"], **fields}
        return eventually(lambda: try_once(self._port, self.key, command))

    def _listen(self):
        while not self._off.is_set():
            with suppress(*LOST), self._kind(self._port, self.key) as screen:
                while not (screen.ended or self._off.wait(0.005)):
                    self.view = screen.views[-1] if screen.views else self.view


def test_through_a_bad_network_screens_agree_and_no_bid_lands_in_the_wrong_turn(server, size):
    keys, turns, over = server.begin()["keys"], size(6, 150), threading.Event()
    acknowledged, late = {}, []

    def phone(worm, device):
        """Keeps changing its bid, on whatever view it has, so some are always on their way."""
        chance = Random(worm)
        while not over.wait(0.005):
            if (view := device.view) and view["phase"] == "bidding":
                face = chance.choice(
                    [f for f in FACES[:5] if f not in view["worms"][worm]["barred"]]
                )
                status, answer = device.send(view, "bid", worm=worm, face=face)
                if status == 200:
                    acknowledged[view["turn"], worm] = face
                else:
                    late.append(answer["error"])

    with ExitStack() as stack:
        proxy = stack.enter_context(Proxy(server.port))
        proxy.delay, proxy.loss = 0.02, 0.08
        devices = {
            name: stack.enter_context(
                closing(Device(Stream if name == "watch" else Seat, proxy.port, key))
            )
            for name, key in (keys | {"referee": server.key}).items()
        }
        tablet, pool = devices["referee"], stack.enter_context(ThreadPoolExecutor(5))
        stack.callback(over.set)
        phones = [pool.submit(phone, worm, devices[worm]) for worm in COLOURS]
        for turn in range(1, turns + 1):
            eventually(
                lambda turn=turn: (v := tablet.view) and v["turn"] == turn and "reveal" in v["may"]
            )
            if turn % 3 == 0:
                with proxy.black_hole():
                    time.sleep(0.1)
                    proxy.cut()
            _, revealed = tablet.send(tablet.view, "reveal")
            assert tablet.send(revealed, "next_turn")[1]["turn"] == turn + 1
        over.set()
        for playing in phones:
            playing.result()
        for device in devices.values():
            eventually(lambda device=device: device.view == server.view(device.key))
    pad = {
        (row["turn"], w): face for row in server.view()["pad"] for w, face in row["bids"].items()
    }
    assert pad == {place: face for place, face in acknowledged.items() if place[0] <= turns}
    assert set(late) == {"stale"}
    print(f"{turns} turns; {len(late)} late bids were refused")


def test_a_bid_that_arrives_a_turn_late_is_refused_and_its_sender_is_told(server):
    view = server.begin()
    bid = {"id": "1", "type": "bid", "step": view["step"], "worm": "red", "face": "6"}
    with Proxy(server.port) as proxy, ThreadPoolExecutor(1) as pool:
        with proxy.black_hole():
            sending = pool.submit(try_once, proxy.port, view["keys"]["red"], bid)
            server.turn("3 4 5 6 7")
            server.send("next_turn")
        status, answer = sending.result()
    assert (status, answer["error"]) == (409, "stale")
    assert not server.view()["worms"]["red"]["ready"]


def test_a_command_whose_answers_are_lost_acts_once(server):
    server.begin()
    server.turn("3 4 5 6 7")
    undo = {"id": "1", "type": "undo", "step": server.send("next_turn")["step"]}
    with Proxy(server.port) as proxy:
        proxy.loses_answers = True
        assert [try_once(proxy.port, server.key, undo) for _ in range(9)] == [None] * 9
        proxy.loses_answers = False
        status, view = try_once(proxy.port, server.key, undo)
    assert (status, view["turn"], view["phase"]) == (200, 1, "moving")


def test_screens_hear_beats_and_the_referee_learns_of_a_phone_gone_silent(server):
    keys = server.begin()["keys"]
    with (
        Proxy(server.port) as proxy,
        Seat(server.port, server.key) as tablet,
        Seat(proxy.port, keys["red"]) as phone,
        Stream(server.port, keys["watch"]) as projector,
    ):
        eventually(lambda: phone.beats and tablet.beats and "team:1" in tablet.beats[-1]["devices"])
        with proxy.black_hole():
            eventually(lambda: "team:1" not in tablet.beats[-1]["devices"])
            assert not phone.ended
        assert len(projector.beats) > 2
        assert projector.beats[-1].keys() == phone.beats[-1].keys() == {"now", "version"}
