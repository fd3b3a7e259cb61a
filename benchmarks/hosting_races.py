"""How many races one process carries at once, beside boardgame.io."""

import gc
import heapq
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks import table
from benchmarks.events import BIDS, TURNS
from benchmarks.halls import Hall, OurHall, PeerHall, peer_running
from benchmarks.versus import PEER_OPTIONS
from benchmarks.wire import Wire
from tests.hosted import Host

# With the tablet these are 40 screens.
PHONES_EACH, WATCHERS = 7, 4
TURN_SECONDS, LIMIT_SECONDS = 10, 0.1
# Within a turn each team bids at a moment of its own. Then come the reveal and the next turn.
BIDDING_SECONDS, REVEAL_AT, NEXT_TURN_AT = 6, 7, 9
STEPS = (50, 100, 150, 200, 300, 400)
NewHall = Callable[[Wire, int], Hall]


class Load(NamedTuple):
    races: int
    # From each reveal being sent until the last screen has it.
    reveals: list[float]
    cores: float

    @property
    def p99(self) -> float:
        return sorted(self.reveals)[-(len(self.reveals) // 100) - 1]


class Races:
    """Plays every hall's turns by the clock, each at an offset of its own."""

    def __init__(self, wire: Wire, new_hall: NewHall, server: psutil.Process) -> None:
        self._wire, self._new_hall, self._server = wire, new_hall, server
        self._halls: list[Hall] = []
        self._due: list[tuple[float, int, Iterator[float]]] = []
        self._reveals: list[float] = []
        self._order, self._chance = count(), Random(1)

    def measure(self, races: int, turns: int = 1) -> Load:
        while len(self._halls) < races:
            self._halls.append(hall := self._new_hall(self._wire, len(self._halls)))
            # The new hall skips a random part of its first turn's waits.
            began = time.perf_counter() - self._chance.uniform(0, REVEAL_AT)
            self._add(0, self._play(hall, began))
            self._run(0)
        self._run(1)
        self._reveals, used = [], sum(self._server.cpu_times()[:2])
        self._run(seconds := turns * TURN_SECONDS)
        cores = (sum(self._server.cpu_times()[:2]) - used) / seconds
        # A reveal that is overdue counts as too late.
        overdue = [float(TURN_SECONDS)] * (races * turns * 9 // 10 - len(self._reveals))
        return Load(races, self._reveals + overdue, cores)

    def _add(self, at: float, script: Iterator[float]) -> None:
        heapq.heappush(self._due, (at, next(self._order), script))

    def _run(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while True:
            now = time.perf_counter()
            while self._due[0][0] <= now:
                script = heapq.heappop(self._due)[2]
                self._add(next(script), script)
            self._wire.read(max(0, min(end, self._due[0][0]) - time.perf_counter()))
            if now >= end:
                return

    def _play(self, hall: Hall, began: float) -> Iterator[float]:
        """Yields the moment at which it wants to go on."""
        while True:
            moments = sorted(self._chance.uniform(0.5, BIDDING_SECONDS) for _ in BIDS)
            for team, moment in enumerate(moments):
                yield began + moment
                hall.bid(team)
            yield began + REVEAL_AT
            yield from _until_current(hall, hall.screens[:1])
            sent = time.perf_counter()
            hall.reveal()
            yield from _until_current(hall, hall.screens)
            self._reveals.append(max(screen.updated_at for screen in hall.screens) - sent)
            yield began + NEXT_TURN_AT
            hall.turn = hall.turn % TURNS + 1
            hall.go_on(rematch=hall.turn == 1)
            yield from _until_current(hall, hall.screens[: len(BIDS) + 1])
            began = max(began + TURN_SECONDS, time.perf_counter() - TURN_SECONDS)


def _until_current(hall: Hall, screens: list[object]) -> Iterator[float]:
    while not all(map(hall.is_current, screens)):
        yield time.perf_counter() + 0.2


def _climb(races: Races, seconds: float) -> list[Load]:
    """Adds races until a step fails twice, or its time is up."""
    loads, end = [], time.monotonic() + seconds
    for step in STEPS:
        try:
            load = races.measure(step)
            if load.p99 > LIMIT_SECONDS and time.monotonic() < end:
                load = races.measure(step)
        except (ConnectionError, TimeoutError) as error:
            print(f"At {step} races: {error}", file=sys.stderr)
            break
        loads.append(load)
        if load.p99 > LIMIT_SECONDS or time.monotonic() > end:
            break
    return loads


def _ours(data: Path, seconds: float, **environment: str) -> list[Load]:
    with Host(data, env=os.environ | environment) as host, closing(Wire()) as wire:
        events = []

        def new_hall(wire: Wire, _: int) -> Hall:
            events.append(event := host.create())
            event.begin()
            return OurHall(wire, event, PHONES_EACH, WATCHERS, base=f"/e/{event.code}")

        return _climb(Races(wire, new_hall, psutil.Process(host.process.pid)), seconds)


def _peer(options: tuple[str, ...], measure: Callable[[Races], list[Load]]) -> list[Load]:
    with peer_running(*options) as port, closing(Wire()) as wire:
        (node,) = (
            each for each in psutil.Process().children() if "server.cjs" in str(each.cmdline())
        )

        def new_hall(wire: Wire, number: int) -> Hall:
            return PeerHall(wire, port, PHONES_EACH, WATCHERS, f"match {number}")

        return measure(Races(wire, new_hall, node))


def _report(title: str, loads: list[Load]) -> int:
    """Gives the most races that were carried."""
    for load in loads:
        times = table.ms(median(load.reveals)), table.ms(load.p99)
        each = table.ms(load.cores * TURN_SECONDS / load.races)
        table.row(title, str(load.races), *times, f"{load.cores:.0%}", each)
    carried = [load.races for load in loads if load.p99 <= LIMIT_SECONDS]
    if loads and len(carried) == len(loads):
        table.row(title, "No more were tried", "", "", "", "")
    return max(carried, default=0)


def run(folder: Path) -> None:
    # A collection in this process would be counted as the server's delay.
    gc.disable()
    table.heading("Server", "Races", "Reveal, median", "p99", "Of one core", "CPU for a turn")
    ours = _report("Würmeln", _ours(folder / "races", 60))
    shim = folder / "slow_sync.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", shim, Path(__file__).with_name("slow_sync.c")], check=True
    )
    slow = _report("Würmeln, 5 ms for a sync", _ours(folder / "slow", 45, LD_PRELOAD=str(shim)))
    # Deflate saves bytes and only costs time here, so the best setting is one of the other two.
    trials = {
        each: _peer(each, lambda races: [races.measure(25)]) for each in ((), PEER_OPTIONS[0])
    }
    for options, loads in trials.items():
        _report(f"boardgame.io, trial {' '.join(options) or 'as it comes'}", loads)
    best = min(trials, key=lambda options: trials[options][0].cores)
    peer = _report("boardgame.io, the better one", _peer(best, partial(_climb, seconds=75)))
    table.heading("Races at once", "Würmeln", "boardgame.io", "Target")
    table.row("Saving to disk", str(ours), str(peer), table.judged("≥ 100", ours >= 100))
    table.row(
        "The ratio",
        f"{ours / peer:.1f}" if peer else "",
        "",
        table.judged("2", 0 < 2 * peer <= ours),
    )
    table.row("With 5 ms for a sync", str(slow), "", table.judged("over half", slow > ours / 2))
    gc.enable()
