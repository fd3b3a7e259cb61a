"""How fast and how small the kit is: `scripts/benchmark kit`."""

import platform
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar

from benchmarks.events import stored
from benchmarks.table import heading, judged, ms, row
from referee.reports import jobs
from referee.reports.print_order import PrintOrder
from tests.served import Server

T = TypeVar("T")
RUNS = 3
FIRST = ("Maria", "Jürgen", "Łukasz", "Дмитрий", "Noor", "Kofi", "Inês", "שרה", "محمد")
LAST = ("Weber", "Okafor", "Nowak", "Lindqvist", "García", "O’Brien", "Nguyễn")


def enter(server: Server, count: int) -> None:
    chance = Random(count)
    names = (f"{chance.choice(FIRST)} {chance.choice(LAST)}" for _ in range(count))
    people = [{"name": name, "span_cm": chance.randint(120, 200)} for name in names]
    server.send("add_people", people=people)
    teams = server.json("GET", f"/api/proposal?count={count}")["teams"]
    server.send("form_teams", teams=teams, races_each=2)


def cpu_time(job: Callable[[], T]) -> tuple[float, T]:
    """The median, in a process that has done such a job before, as the server's worker has."""
    made, seconds = job(), []
    for _ in range(RUNS):
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    return median(seconds), made


def kits(event: Path, people: int) -> None:
    orders = {
        "essentials": PrintOrder(("essentials",)),
        "the large kit": PrintOrder(),
        "tickets": PrintOrder(("tickets",)),
    }
    for label, order in orders.items():
        first = PrintOrder(order.parts, samples=1)
        first_page, _ = cpu_time(partial(jobs.preview, first, event))
        samples, _ = cpu_time(partial(jobs.preview, order, event))
        whole, made = cpu_time(partial(jobs.printout, order, event))
        size = f"{len(made.pdf) / 1e6:.2f} MB"
        shown = judged(ms(first_page), first_page <= 0.25 or people > 380)
        row(f"{people:,} people, {label}", str(made.pages), shown, ms(samples), ms(whole), size)


def exports(folder: Path) -> None:
    heading("An export", "CSV", "JSON")
    for races in (10, 100):
        times = [
            cpu_time(partial(jobs.export, stored(folder, races), f))[0] for f in ("csv", "json")
        ]
        row(f"{races} races", *(judged(ms(seconds), seconds <= 0.1) for seconds in times))


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {RUNS} runs each")
    with tempfile.TemporaryDirectory() as scratch:
        exports(Path(scratch))
        heading("CPU time", "Pages", "First preview page", "All samples", "The PDF", "Size")
        for people in (90, 380, 1000):
            with Server(Path(scratch) / f"{people}.sqlite") as server:
                enter(server, people)
                kits(server.event, people)


if __name__ == "__main__":
    main()
