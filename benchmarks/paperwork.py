"""The slow jobs that a referee waits for, on a large event."""

import shutil
import time
from pathlib import Path
from statistics import median

from benchmarks import table
from benchmarks.events import stored
from tests.served import Server

# From opening the menu, which starts the worker, to the tap that needs it.
PAUSE_SECONDS = 1.5
RUNS = 3
# What the page Print asks for first.
FIRST_PAGE = b'{"parts": ["essentials"], "samples": 1}'
JOBS = (
    ("Print's first preview page, for 380 people", "POST", "/api/preview", FIRST_PAGE, 0.25),
    ("A CSV export, for 100 races", "GET", "/api/export?format=csv", None, 0.1),
    ("A JSON export, for 100 races", "GET", "/api/export?format=json", None, 0.1),
)


def run(folder: Path) -> None:
    table.heading("The first time, on a new server", f"Median of {RUNS}", "Target")
    for number, (title, method, path, body, target) in enumerate(JOBS):
        times = []
        for attempt in range(RUNS):
            event = shutil.copy(stored(folder, 100, 380), folder / f"job-{number}-{attempt}.sqlite")
            with Server(event) as server:
                if path == "/api/preview":
                    server.json("POST", "/api/prepare")
                    time.sleep(PAUSE_SECONDS)
                times.append(server.timed(method, path, body))
        took = median(times)
        table.row(title, table.ms(took), table.judged(f"≤ {target} s", took <= target))
