"""Who has checked in. Until anyone has, everyone on the list counts as here."""

from collections.abc import Iterable

from referee.day.model import Day, derived
from referee.day.people.person import Person


def walked_up(day: Day, people: Iterable[int]) -> Day:
    """Those whose names are taken in the hall are here. That alone does not begin a check-in."""
    return day.set(here=(*day.settings.here, *people)) if checked_in(day) else day


@derived
def checked_in(day: Day) -> frozenset[int]:
    return frozenset(day.people.keys() & day.settings.here)


@derived
def present(day: Day) -> dict[int, Person]:
    here = checked_in(day)
    return {n: person for n, person in day.people.items() if n in here} if here else day.people


def is_missing(day: Day, person: int) -> bool:
    return person in day.people and person not in present(day)
