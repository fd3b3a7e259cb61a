"""What can start next, where, and what stands in its way."""

from referee.day.model import COURSES, Day, derived
from referee.day.schedule import fixtures, titles
from referee.day.schedule.fixtures import Schedule
from referee.day.schedule.slots import Slot
from referee.day.teams.plans import MIN_HEAT
from referee.phrase import Phrase


def obstacle(schedule: Schedule, slot: Slot) -> Phrase | None:
    """Why a fixture cannot start now."""
    if slot.race:
        return Phrase("error.fixture_started")
    if slot.awaits and slot.fixture.best:
        return Phrase("error.league_unfinished", n=len(slot.awaits))
    if slot.awaits:
        races = [titles.of_fixture(schedule.slots[n].fixture) for n in slot.awaits]
        return Phrase("error.winners_unknown", races=races, n=len(races))
    if len(slot.lanes) < MIN_HEAT:
        return Phrase("error.too_few_teams")
    for other in schedule.slots.values():
        if other.running and {*other.lanes.values()} & {*slot.lanes.values()}:
            return Phrase("error.still_racing", race=titles.of_fixture(other.fixture))
    return None


def track_of(day: Day, slot: Slot) -> int:
    """Where it is run. Two courses take the planned races in turn."""
    if slot.race:
        return day.races[slot.race].track
    return 1 + (slot.fixture.number - 1) % day.settings.courses


def title_with_course(day: Day, slot: Slot) -> Phrase:
    """The course is named only where there are two."""
    title = titles.of_fixture(slot.fixture)
    if day.settings.courses == 1:
        return title
    return Phrase("race_on_course", race=title, track=track_of(day, slot))


def ready(day: Day, track: int) -> list[Slot]:
    """The fixtures that could start now, this course's own first."""
    schedule = fixtures.current(day)
    slots = (
        [slot for slot in schedule.waiting() if not obstacle(schedule, slot)] if schedule else []
    )
    return sorted(slots, key=lambda slot: track_of(day, slot) != track)


def next_on(day: Day, track: int) -> Slot | None:
    """The race that a course calls up: one on hold, or else its next. No team is called to both."""
    schedule, other = fixtures.current(day), 3 - track
    running = [slot for slot in schedule.slots.values() if slot.running] if schedule else []
    if held := [slot for slot in running if track_of(day, slot) == track]:
        return held[0]
    slots = ready(day, track)
    if any(track_of(day, slot) == other for slot in running) and track <= day.settings.courses:
        return next(iter(slots), None)
    own, theirs = ([slot for slot in slots if track_of(day, slot) == n][:1] for n in (track, other))
    if own and theirs and {*own[0].lanes.values()} & {*theirs[0].lanes.values()}:
        assert schedule
        first = next(slot for slot in schedule.waiting() if slot in (*own, *theirs))
        return first if first is own[0] else None
    return next(iter(own), None)


@derived
def next_fixtures(day: Day) -> dict[int, tuple[Slot, int]]:
    """By team, its next fixture and how many others wait before that on the same course."""
    schedule, ahead = fixtures.current(day), dict.fromkeys(COURSES, 0)
    found: dict[int, tuple[Slot, int]] = {}
    for slot in schedule.waiting() if schedule else ():
        track = track_of(day, slot)
        found = dict.fromkeys(slot.lanes.values(), (slot, ahead[track])) | found
        ahead[track] += 1
    return found
