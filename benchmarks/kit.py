"""How fast and how small the kit is, and what it costs a race: `python benchmarks/kit.py`."""

import platform
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles

from referee.reports import jobs
from referee.reports.print_order import PrintOrder
from tests.served import Server, run

RUNS = 9
FIRST = ("Maria", "Jürgen", "Łukasz", "Дмитрий", "Noor", "Kofi", "Inês", "Ada", "Tom")
LAST = ("Weber", "Okafor", "Nowak", "Lindqvist", "García", "O’Brien", "Nguyễn")


def people(count: int) -> list[dict[str, object]]:
    chance = Random(count)
    return [
        {
            "name": f"{chance.choice(FIRST)} {chance.choice(LAST)}",
            "span_cm": chance.randint(120, 200),
        }
        for _ in range(count)
    ]


def report(label: str, make: Callable[[], bytes]) -> None:
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        pdf = make()
        seconds.append(time.perf_counter() - start)
    pages = pdf.count(b"/Type /Page\n")
    figures = f"{median(seconds):.2f} s | {max(seconds):.2f} s | {len(pdf) / 1e6:.2f} MB"
    print(f"| {label} | {pages} | {figures} |", flush=True)


def command_line(folder: Path, *options: object) -> Callable[[], bytes]:
    def make() -> bytes:
        run("print", "--out", folder / "kit.pdf", *options, check=True)
        return (folder / "kit.pdf").read_bytes()

    return make


def download(server: Server) -> bytes:
    status, _, pdf = server.request("POST", "/api/print", "{}")
    if status != 200:
        raise SystemExit(pdf.decode())
    return pdf


def bids(server: Server, while_: Callable[[Sequence[float]], bool]) -> str:
    """A team changes its bid every 10 ms. Each is timed until the server has it on disk."""
    view = server.view()
    taken: list[float] = []
    while while_(taken):
        face = "34"[len(taken) % 2]
        start = time.perf_counter()
        server.send("bid", view["keys"]["red"], worm="red", face=face, step=view["step"])
        taken.append(1000 * (time.perf_counter() - start))
        time.sleep(0.01)
    p99 = quantiles(taken, n=100, method="inclusive")[98]
    return f"{len(taken)} | {median(taken):.1f} ms | {p99:.1f} ms | {max(taken):.1f} ms"


def race_while_printing(server: Server) -> None:
    server.send("start_fixture", fixture=1)
    print("\n| A bid | Bids | Median | 99th percentile | Slowest |\n|---|---|---|---|---|")
    print(f"| Nothing printing | {bids(server, lambda taken: len(taken) < 400)} |")
    with ThreadPoolExecutor(1) as pool:
        printing = pool.submit(lambda: [download(server) for _ in range(5)])
        print(f"| While kits are made | {bids(server, lambda _: not printing.done())} |")
        printing.result()


def kits(folder: Path, teams: int) -> None:
    crowd, roster = people(7 * teams), folder / "list.csv"
    rows = [f"{person['name']},{person['span_cm']}" for person in crowd]
    roster.write_text("\n".join(["Name,Arm span", *rows]), encoding="utf-8")
    report(f"{teams} teams, `--roster`", command_line(folder, "--roster", roster))
    with Server(folder / f"{teams}.sqlite") as server:
        server.send("add_people", people=crowd)
        server.send("form_teams", **server.json("GET", f"/api/proposal?count={len(crowd)}"))
        report(f"{teams} teams, `--event`", command_line(folder, "--event", server.event))
        report(f"{teams} teams, `POST /api/print`", lambda: download(server))
        if teams == 100:
            race_while_printing(server)


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {RUNS} runs each\n")
    print("| Kit | Pages | Median | Slowest | Size |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        report("5 teams, drawing alone", lambda: jobs.printout(PrintOrder(), None).pdf)
        report("5 teams, no names", command_line(folder))
        report("5 teams, `--backs`", command_line(folder, "--backs"))
        for teams in (5, 20, 100):
            kits(folder, teams)


if __name__ == "__main__":
    main()
