"""How long a ticket shop's export takes to read, in CPU time: `scripts/benchmark lists`."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import islice, product
from statistics import median
from string import ascii_lowercase

from referee.day.people.lists import ListChoices, preview
from referee.day.people.person import Person
from referee.errors import TooLarge

TODAY = date(2026, 6, 15)


def export(count: int) -> bytes:
    names = ("".join(letters) for letters in product(ascii_lowercase, repeat=3))
    rows = (
        f"{n},Zoë,W{name},{name}@x.test,{1 + n % 28}.3.{1970 + n % 35},{150 + n % 40},Adult,Paid"
        for n, name in enumerate(islice(names, count))
    )
    headings = "Order,First name,Last name,Email,Date of birth,Height,Ticket,Status"
    return "\n".join([headings, *rows]).encode()


def milliseconds(data: bytes, known: Sequence[Person] = ()) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        with suppress(TooLarge):
            preview(data, ListChoices(), known, TODAY)
        times.append(1000 * (time.process_time() - start))
    return median(times)


if __name__ == "__main__":
    full = export(1000)
    everyone = preview(full, ListChoices(), (), TODAY).people
    print("| Rows | CPU time |\n|---|---|")
    for label, ms in {
        "35": milliseconds(export(35)),
        "1,000": milliseconds(full),
        "1,000, all here already": milliseconds(full, everyone),
        "1,001, refused": milliseconds(export(1001)),
        "4,999, refused": milliseconds(export(4999)),
        "17,000, refused": milliseconds(export(17_000)),
    }.items():
        print(f"| {label} | {ms:.0f} ms |")
