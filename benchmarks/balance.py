"""How fair and how fast teams are made: `python benchmarks/balance.py`."""

import csv
import io
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import openpyxl  # type: ignore[import-untyped]
from msgspec.structs import replace

from referee.day.people.lists import read_list
from referee.day.people.person import Person
from referee.day.people.stature import is_child, stretch_cm
from referee.day.teams.balance import first_that_fits

LISTS = 1000
Teams = Sequence[Sequence[Person]]


def crowd(count: int, seed: int) -> list[Person]:
    """A fifth are children. Span follows height, give or take 4 cm."""
    chance = Random(seed)
    people = []
    for number in range(count):
        child = number % 5 == 0
        height = round(chance.uniform(110, 150) if child else chance.gauss(172, 9.5))
        span = round(chance.gauss(height, 4))
        people.append(Person(f"Jörg Weber {number}", span, height, "child" if child else "adult"))
    chance.shuffle(people)
    return people


def with_families(people: Sequence[Person]) -> list[Person]:
    """Every child has an adult to stay with."""
    children = [position for position, person in enumerate(people) if is_child(person)]
    adults = [position for position, person in enumerate(people) if not is_child(person)]
    group = {at: f"{pair}" for pair in zip(children, adults, strict=False) for at in pair}
    return [replace(person, group=group.get(at, "")) for at, person in enumerate(people)]


def balanced(people: Sequence[Person]) -> Teams:
    _, lineup = first_that_fits(people)
    return [[people[position] for position in team.members] for team in lineup.teams]


def dealt(people: Sequence[Person], order: Sequence[int]) -> Teams:
    """Lined up by height and counted off, as a referee would without the tool."""
    teams: list[list[Person]] = [[] for _ in range(5)]
    for place, person in enumerate(sorted(people, key=lambda person: -(person.height_cm or 0))):
        teams[order[place % len(order)]].append(person)
    return teams


def gap(teams: Teams, measure: Callable[[Person], float]) -> float:
    totals = [sum(map(measure, team)) for team in teams]
    return max(totals) - min(totals)


def compare_fairness() -> None:
    print(f"\nLongest less shortest team, over {LISTS} lists of 35")
    print(f"{'':34}{'median':>10}{'worst':>10}{'≤ 2 cm':>10}{'children':>10}")
    methods: dict[str, Callable[[Sequence[Person]], Teams]] = {
        "balancer": balanced,
        "balancer, each child with an adult": lambda people: balanced(with_families(people)),
        "dealt by height, 1 to 5": partial(dealt, order=range(5)),
        "dealt by height, there and back": partial(dealt, order=[*range(5), *range(4, -1, -1)]),
    }
    for name, method in methods.items():
        results = [method(crowd(35, seed)) for seed in range(LISTS)]
        gaps = [gap(teams, stretch_cm) for teams in results]
        close = sum(cm <= 2 for cm in gaps) / LISTS
        children = max(gap(teams, is_child) for teams in results)
        print(f"{name:34}{median(gaps):7.0f} cm{max(gaps):7.0f} cm{close:10.1%}{children:10}")


def files(people: Sequence[Person]) -> dict[str, bytes]:
    rows: list[Sequence[object]] = [("Name", "Span", "Height", "Type")]
    rows += [(person.name, person.span_cm, person.height_cm, person.kind) for person in people]
    text, workbook, book = io.StringIO(), io.BytesIO(), openpyxl.Workbook()
    csv.writer(text).writerows(rows)
    for row in rows:
        book.active.append(row)
    book.save(workbook)
    return {"csv": text.getvalue().encode(), "xlsx": workbook.getvalue()}


def report(name: str, runs: Sequence[Callable[[], object]]) -> None:
    times = []
    for run in runs:
        start = time.perf_counter()
        run()
        times.append(1000 * (time.perf_counter() - start))
    print(f"{name:34}{median(times):7.1f} ms{max(times):7.1f} ms")


def measure_speed(folder: Path) -> None:
    print(f"\n{'Time':34}{'median':>10}{'worst':>10}")
    for count, repeats in ((35, 200), (700, 10)):
        crowds = [crowd(count, seed) for seed in range(repeats)]
        report(f"balance {count}", [partial(balanced, people) for people in crowds])
        families = map(with_families, crowds)
        report(f"balance {count} with groups", [partial(balanced, people) for people in families])
    program = [sys.executable, "-c", "from referee.cli import main; main()", "teams", "--json"]
    for count in (35, 700, 1000):
        for kind, data in files(crowd(count, 0)).items():
            path = folder / f"{count}.{kind}"
            path.write_bytes(data)
            read_list(data)  # The first call imports; the command's time includes that.
            report(f"read {count} rows of {kind}", [partial(read_list, data)] * 10)
            command = partial(
                subprocess.run, [*program, str(path)], check=True, capture_output=True
            )
            report(f"wuermeln teams {path.name}", [command] * 5)


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.platform()}")
    compare_fairness()
    with tempfile.TemporaryDirectory() as scratch:
        measure_speed(Path(scratch))
