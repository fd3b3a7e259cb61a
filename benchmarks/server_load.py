"""How long a bid takes while the server is busy, and how long the server takes to start."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks import table
from benchmarks.events import BIDS, TURNS, stored
from benchmarks.halls import OurHall
from benchmarks.wire import Wire
from tests.served import COLOURS, Server


def bids_under_load(folder: Path) -> None:
    event, chance, over = folder / "load.sqlite", Random(1), threading.Event()
    with Server(event) as server, closing(Wire()) as wire, ThreadPoolExecutor(1) as pool:
        view = server.begin()
        OurHall(wire, server, 1, 2000)
        printing = pool.submit(_print_until, over, copy(server))
        times = []
        try:
            for turn in range(1, 201):
                for worm in COLOURS:
                    # Short enough that bids keep meeting the update before them on its way out.
                    wire.rest(chance.uniform(0, 0.04))
                    times.append(_bid(server, view, worm))
                server.send("reveal")
                if turn % TURNS == 0:
                    server.send("win", worm="red")
                view = server.send("next_turn" if turn % TURNS else "rematch")
        finally:
            over.set()
        kits, p99 = printing.result(), quantiles(times, n=100)[98]
    table.heading("Measure", "Median", "p99", "Worst", "Target")
    table.row(
        f"{len(times):,} bids acknowledged, with 2,000 watchers and {kits} kits being made",
        *map(table.ms, (median(times), p99, max(times))),
        table.judged("p99 < 100 ms", p99 < 0.1),
    )


def _bid(server: Server, view: Any, worm: str) -> float:
    server.send("bid", view["keys"][worm], worm=worm, face=BIDS[worm], step=view["step"])
    return server.seconds


def _print_until(over: threading.Event, server: Server) -> int:
    kits = 0
    while not over.is_set():
        server.timed("POST", "/api/print", b"{}")
        kits += 1
    return kits


def until_serving(event: Path, command: str = "serve") -> float:
    """From starting the process to the answer to a first request."""
    began = time.perf_counter()
    with Server(event, command=[command]) as server:
        server.view()
        return time.perf_counter() - began


def start(folder: Path) -> None:
    table.heading("Start to serving", "Median of 7", "Target")
    for title, events in (
        ("A new event", [folder / f"new-{n}.sqlite" for n in range(7)]),
        ("500 races stored", [stored(folder, 500)] * 7),
    ):
        took = median(map(until_serving, events))
        table.row(title, table.ms(took), table.judged("< 1.5 s", took < 1.5))
