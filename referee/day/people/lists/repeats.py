"""Who is on a list twice, and who is among the event's people already."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from referee.day.people.lists.cells import date_in
from referee.day.people.lists.entries import ListEntry
from referee.day.people.person import Person, fingerprint, listed_as, name_key
from referee.day.people.words import mentions
from referee.phrase import Phrase

_CLOCK = re.compile(r"(?i)(\d\d?):(\d\d)(?::(\d\d))?\W*(?:([ap])m)?")


def oldest_first(entries: Sequence[ListEntry], day_first: bool) -> Sequence[ListEntry]:
    """Some forms export their newest answer first."""

    def moment(entry: ListEntry) -> tuple[date, int]:
        stamp = entry.text("time")
        clock = _CLOCK.search(stamp)
        day = date_in(stamp[: clock.start()].rstrip("T, ") if clock else stamp, day_first)
        hour, minute, second, half = clock.groups("0") if clock else "0000"
        hours = int(hour) if half == "0" else int(hour) % 12 + 12 * (half in "pP")
        return day or date.min, 3600 * hours + 60 * int(minute) + int(second)

    timed = [entry for entry in entries if entry.text("time")]
    return entries[::-1] if timed and moment(timed[0]) > moment(timed[-1]) else entries


def leave_out_repeats(entries: Sequence[ListEntry]) -> None:
    """The later answer from one address counts. Each ticket is a person, whoever bought it."""
    latest: dict[tuple[str, str], ListEntry] = {}
    for entry in reversed(entries):
        address = entry.text("email").casefold()
        void = mentions("void", entry.text("status")) or (entry.refusal and entry.text("cancelled"))
        if "@" in address and not (entry.why or void or entry.text("ticket")):
            later = latest.setdefault((address, name_key(entry.person.name)), entry)
            if later.row.number != entry.row.number:
                entry.why = Phrase("lists.why.repeat", row=later.row.number)


class Here(NamedTuple):
    """How a list stands to the people of the event, who go by their place in `known`."""

    cancelled: list[int]
    unlisted: list[int]


def leave_out_known(entries: Sequence[ListEntry], known: Sequence[Person]) -> Here:
    """Each person here stands for one row, so that a second Kit is new."""
    left = {at: person for at, person in enumerate(known) if person.name}
    for entry in _paired([e for e in entries if not e.why and not e.refusal], left).values():
        entry.why, entry.is_here = Phrase("lists.why.here"), True
    cancelled = _paired([e for e in entries if e.refusal and not e.why], left)
    for entry in cancelled.values():
        entry.why, entry.is_here = Phrase("lists.why.still_here", cause=entry.refusal or ""), True
    return Here(sorted(cancelled), list(left))


def leave_out(entries: Sequence[ListEntry], fingerprints: Sequence[str], why: Phrase) -> int:
    """Each fingerprint stands for one row, which may have got a class since. Gives how many do."""
    left = Counter(fingerprints)
    for entry in (each for each in entries if left and not each.why and not each.refusal):
        for likeness in (listed_as(entry.person), fingerprint(replace(entry.person, club=""))):
            if left[likeness]:
                left[likeness] -= 1
                entry.why = why
                break
    return len(fingerprints) - left.total()


def _paired(entries: Sequence[ListEntry], left: dict[int, Person]) -> dict[int, ListEntry]:
    """Takes those who have a row out of `left`."""

    def classless(person: Person) -> Hashable:
        return None if person.club else name_key(person.name)

    def named(person: Person) -> Hashable:
        return name_key(person.name)

    def details(person: Person) -> Hashable:
        return replace(person, called="")

    # The surest likeness first: for a row, and for a person here.
    likenesses: list[tuple[Callable[[Person], Hashable], Callable[[Person], Hashable]]] = [
        (details, details),
        (listed_as, listed_as),
        (fingerprint, fingerprint),
        (named, classless),
        (classless, named),
    ]
    paired: dict[int, ListEntry] = {}
    for of_row, of_person in likenesses:
        waiting = defaultdict(list)
        for at, person in left.items() if entries else ():
            waiting[of_person(person)].append(at)
        unpaired = []
        for entry in entries if left else ():
            if alike := waiting.get(of_row(entry.person)):
                paired[alike[0]] = entry
                del left[alike.pop(0)]
            else:
                unpaired.append(entry)
        entries = unpaired
    return paired
