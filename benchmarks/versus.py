"""The product beside boardgame.io. They take turns, so that both meet the same noise."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks import table
from benchmarks.events import TURNS
from benchmarks.halls import Hall, OurHall, PeerHall, listening, peer_running
from benchmarks.wire import Wire
from tests.served import Server

Measure = Callable[[Wire, Hall], float]
SETTLE_SECONDS = 0.05
PEER_OPTIONS = (("deltaState",), ("deflate",), ("deltaState", "deflate"))


def reveal(wire: Wire, hall: Hall) -> float:
    hall.bid_together()
    wire.until(hall.screens, hall.is_current)
    wire.rest(SETTLE_SECONDS)
    began = time.perf_counter()
    hall.reveal()
    wire.until(hall.screens, hall.is_current)
    return time.perf_counter() - began


def whole_turn(wire: Wire, hall: Hall) -> float:
    began = time.perf_counter()
    hall.bid_together()
    wire.until(hall.screens[:1], hall.is_current)
    hall.reveal()
    wire.until(hall.screens, hall.is_current)
    return time.perf_counter() - began


def _medians(
    wire: Wire, halls: Sequence[Hall], measure: Measure, rounds: int, warm_up: int = TURNS
) -> list[float]:
    """The first rounds do not count, as the peer's just-in-time compiler needs them to warm up."""
    times: dict[Hall, list[float]] = {hall: [] for hall in halls}
    for _ in range(warm_up + rounds):
        for hall in halls:
            times[hall].append(measure(wire, hall))
            hall.open_next_turn(wire)
            wire.rest(SETTLE_SECONDS)
    return [median(taken[warm_up:]) for taken in times.values()]


def on_loopback(folder: Path) -> None:
    table.heading("On loopback", "Würmeln", "boardgame.io", "Ratio", "Target")
    with ExitStack() as stack:
        wire, halls = _halls(stack, folder / "2000.sqlite", 1, 2000)
        times = _medians(wire, halls, reveal, 15)
    _compare("A reveal to the last of 2,000 watchers", times, 4)


def on_a_shared_link(folder: Path) -> None:
    title = "A whole turn to the last of 400 screens, at 20 Mbit/s in all and 20 ms"
    table.heading(title, "Würmeln", "boardgame.io", "Ratio", "Target")
    with ExitStack() as stack:
        wire, halls = _halls(stack, folder / "link.sqlite", 7, 364, [(), *PEER_OPTIONS], link=True)
        ours, plain, *tuned = _medians(wire, halls, whole_turn, 5, warm_up=2)
    _compare("The peer as it comes", [ours, plain], 10)
    best, options = min(zip(tuned, PEER_OPTIONS, strict=True))
    _compare(f"The peer at its best setting, {' and '.join(options)}", [ours, best], 2)


def _halls(
    stack: ExitStack,
    event: Path,
    phones_each: int,
    watchers: int,
    peers: Sequence[Sequence[str]] = ((),),
    *,
    link: bool = False,
) -> tuple[Wire, list[Hall]]:
    def reached(port: int) -> int:
        relay = (sys.executable, "-m", "benchmarks.link", str(port))
        return stack.enter_context(listening(*relay)) if link else port

    server = stack.enter_context(Server(event))
    server.begin()
    running = [stack.enter_context(peer_running(*options)) for options in peers]
    running, our_port = [reached(port) for port in running], reached(server.port)
    wire = stack.enter_context(closing(Wire()))
    ours = OurHall(wire, server, phones_each, watchers, our_port)
    return wire, [ours, *(PeerHall(wire, port, phones_each, watchers) for port in running)]


def _compare(title: str, times: Sequence[float], target: float) -> None:
    ours, peers = times
    verdict = table.judged(f"≥ {target}", peers / ours >= target)
    table.row(title, table.ms(ours), table.ms(peers), f"{peers / ours:.1f}", verdict)
