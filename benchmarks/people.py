"""The tablet with 1,000 people's own phones connected, and with none."""

import json
import multiprocessing
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks import table
from benchmarks.events import BIDS, TURNS, crowd
from benchmarks.wire import WebSocket, Wire
from tests.served import Server

PEOPLE, TEAM_SIZE, RACES = 1000, 10, 3
ARRIVING_TOGETHER = 100
# Long enough for a push to every phone to be over, and one round of pings.
SETTLE_SECONDS = 2
Samples = defaultdict[str, list[float]]


def run(folder: Path) -> None:
    (alone, alone_cpu), (crowded, crowded_cpu) = (_day(folder, n) for n in (0, PEOPLE))
    columns = ("No phones", f"{PEOPLE:,} people's phones")
    table.heading("Until the tablet has the view: median, worst", *columns)
    for name in alone:
        cells = (f"{table.ms(median(s[name]))}, {table.ms(max(s[name]))}" for s in (alone, crowded))
        table.row(name, *cells)
    table.heading("The server's CPU time: mean", *columns)
    for name in alone_cpu:
        table.row(name, *(table.ms(mean(s[name])) for s in (alone_cpu, crowded_cpu)))


def _day(folder: Path, phones: int) -> tuple[Samples, Samples]:
    waits: Samples = defaultdict(list)
    cpu: Samples = defaultdict(list)
    with Server(folder / f"people-{phones}.sqlite") as server, closing(Wire()) as wire:
        server.send("add_people", people=crowd(PEOPLE))
        teams = [{"members": [*range(n, n + TEAM_SIZE)]} for n in range(1, PEOPLE, TEAM_SIZE)]
        server.send("form_teams", teams=teams, races_each=2)
        keys = [person["key"] for person in server.day()["people"][:phones]]

        def act(name: str, kind: str, **fields: Any) -> None:
            before, began = tablet.page.tag, time.perf_counter()
            server.send(kind, step=tablet.page.view.get("step"), **fields)
            wire.until([tablet], lambda screen: screen.page.tag != before)
            waits[name].append(time.perf_counter() - began)

        def spent(name: str, work: Callable[[], object]) -> None:
            before = _cpu_seconds(server.process.pid)
            work()
            wire.rest(SETTLE_SECONDS)
            cpu[name].append(_cpu_seconds(server.process.pid) - before)

        def race(number: int) -> None:
            act("Starting a race", "start_fixture", fixture=number)
            # The first of these meet the push that tells every phone its new time.
            for _ in range(TURNS):
                for worm, face in BIDS.items():
                    act("A card", "bid", worm=worm, face=face)
                act("The reveal", "reveal")
                act("The next turn", "next_turn")

        with _phones(server.port, keys, raced=min(phones, RACES * len(BIDS) * TEAM_SIZE)):
            (tablet,) = _connected(wire, server.port, [server.key])
            after = f"and {SETTLE_SECONDS} s after"
            for number in range(1, RACES + 1):
                spent(f"A start, {TURNS} turns, {after}", partial(race, number))
                spent(f"A win, {after}", partial(act, "A win", "win", worm="red", by_decision=True))
                spent(f"{SETTLE_SECONDS} s with no command", lambda: None)
    return waits, cpu


@contextmanager
def _phones(port: int, keys: list[str], raced: int) -> Iterator[None]:
    """In a process of their own, so that reading their updates is not counted as the tablet's."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_hold, args=(port, keys, theirs))
    process.start()
    theirs.close()
    try:
        ours.recv()
        yield
        ours.send(None)
        assert ours.recv() == raced, "phones lack their results"
    finally:
        process.terminate()
        process.join()


def _hold(port: int, keys: list[str], parent: Connection) -> None:
    with closing(Wire()) as wire:
        phones = _connected(wire, port, keys)
        parent.send(None)
        while not parent.poll():
            wire.rest(0.1)
        parent.send(sum(bool(phone.page.view["me"]["results"]) for phone in phones))


def _connected(wire: Wire, port: int, keys: list[str]) -> list[WebSocket]:
    screens: list[WebSocket] = []
    for first in range(0, len(keys), ARRIVING_TOGETHER):
        arriving = keys[first : first + ARRIVING_TOGETHER]
        new = wire.websockets(port, len(arriving))
        for screen, key in zip(new, arriving, strict=True):
            screen.say("40" + json.dumps({"key": key, "updates": True}))
        wire.until(new, lambda screen: screen.page.view)
        screens += new
    return screens


def _cpu_seconds(pid: int) -> float:
    """Linux only."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
