"""`scripts/benchmark`: every measurement, on loopback, printed as Markdown."""

import os
import platform
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import (
    alone,
    everything_else,
    first_load,
    paperwork,
    people,
    players,
    tablet,
    traffic,
    versus,
)


def _script(name: str) -> Callable[[Path], object]:
    return lambda _: subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)


# What a hall's Wi-Fi and its referee depend on most.
HALL: dict[str, Callable[[Path], object]] = {
    "bytes": traffic.run,
    "link": versus.on_a_shared_link,
    "peer": versus.on_loopback,
    "phone": first_load.run,
    "paperwork": paperwork.run,
}
USUAL = HALL | {
    "load": alone.bids_under_load,
    "start": alone.start,
    "long-day": alone.long_day,
    "tablet": tablet.run,
    "players": players.run,
    "people": people.run,
    "routes": everything_else.routes,
    "commands": everything_else.commands,
    "cli": everything_else.command_line,
}
SCRIPTS = ("kit", "balance", "league", "lists", "board", "board_frames", "pocket")
SECTIONS = USUAL | {name: _script(name) for name in SCRIPTS}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(["hall", *SECTIONS]))
def main(sections: tuple[str, ...]) -> None:
    """Runs the named sections, or all before kit. The peer needs npm."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(
        f"Python {platform.python_version()}, {machine}, load {os.getloadavg()[0]:.1f}", flush=True
    )
    with tempfile.TemporaryDirectory() as folder:
        named = [name for each in sections for name in (HALL if each == "hall" else [each])]
        for name in dict.fromkeys(named or USUAL):
            SECTIONS[name](Path(folder))


if __name__ == "__main__":
    main(prog_name="scripts/benchmark")
