"""The product beside boardgame.io. They take turns, so that both meet the same noise."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import psutil

from benchmarks import table
from benchmarks.halls import TURNS, Hall, OurHall, PeerHall, all_ready, peer_running
from benchmarks.product import serving
from benchmarks.wire import Wire

ROUNDS = 3 * TURNS
SETTLE_SECONDS = 0.1


def reveal(wire: Wire, hall: Hall) -> float:
    hall.bid_together()
    wire.until(hall.screens, all_ready)
    wire.rest(SETTLE_SECONDS)
    began = time.perf_counter()
    hall.reveal()
    wire.until(hall.screens, hall.showing("moving"))
    return time.perf_counter() - began


def whole_turn(wire: Wire, hall: Hall) -> float:
    began = time.perf_counter()
    hall.bid_together()
    wire.until([hall.tablet], all_ready)
    hall.reveal()
    wire.until(hall.screens, hall.showing("moving"))
    return time.perf_counter() - began


@contextmanager
def _halls(event: Path, phones_each: int, watchers: int) -> Iterator[tuple[Wire, Hall, Hall]]:
    with serving(event) as product, peer_running() as peer, closing(Wire()) as wire:
        product.send("start", game="wuermeln")
        ours = OurHall(wire, product, phones_each, watchers)
        yield wire, ours, PeerHall(wire, *peer, phones_each, watchers)


def run(folder: Path) -> None:
    table.heading("Measure", "Würmeln", "boardgame.io", "Ratio", "Target")
    for name, phones_each, watchers, targets in (
        ("2,000 watchers", 1, 2000, {reveal: 3, whole_turn: 5}),
        ("400 watchers", 1, 400, {reveal: 2}),
        ("40 screens", 7, 4, {whole_turn: 1}),
    ):
        with _halls(folder / f"{watchers}.sqlite", phones_each, watchers) as (wire, *halls):
            connected = [_megabytes(hall) for hall in halls]
            sizes: defaultdict[Hall, list[int]] = defaultdict(list)
            for measure, target in targets.items():
                times = defaultdict(list)
                # The first race warms both up. The peer's compiler needs that most.
                for _ in range(TURNS + ROUNDS):
                    for hall in halls:
                        times[hall].append(measure(wire, hall))
                        sizes[hall] += [wire.last_size] * (measure is reveal)
                        hall.open_next_turn(wire)
                        wire.rest(SETTLE_SECONDS)
                ours, peers = (median(times[hall][TURNS:]) for hall in halls)
                title = f"A {measure.__name__.replace('_', ' ')} reaching the last of {name}"
                _compare(title, table.ms(ours), table.ms(peers), peers / ours, target)
            if watchers == 2000:
                played = [_megabytes(hall) for hall in halls]
                for when, (ours, peers) in (("connected", connected), ("after play", played)):
                    title = f"Memory with {name}, {when}"
                    _compare(title, f"{ours:.0f} MB", f"{peers:.0f} MB", peers / ours, 2)
                sent = [f"{median(sizes[hall]):,.0f} B" for hall in halls]
                table.row("One reveal on the wire", *sent, "", "")


def _megabytes(hall: Hall) -> float:
    return psutil.Process(hall.pid).memory_info().rss / 1e6


def _compare(title: str, ours: str, peers: str, ratio: float, target: int) -> None:
    table.row(title, ours, peers, f"{ratio:.1f}", table.judged(f"≥ {target}", ratio >= target))
