"""The same two to five teams, race after race."""

from referee.day.commands import MAX_SERIES
from referee.day.model import Day
from referee.day.schedule import fixtures
from referee.day.schedule.attendance import next_of, series_lanes
from referee.errors import Illegal


def of_length(day: Day, races: int) -> Day:
    schedule = fixtures.current(day)
    if schedule is None or schedule.competition.style != "series":
        raise Illegal("error.series_needs_one_heat")
    if races > MAX_SERIES:
        raise Illegal("error.too_many_races", n=MAX_SERIES)
    surplus = len(schedule.slots) - races
    unstarted = [n for n, slot in schedule.slots.items() if not slot.race]
    if surplus > len(unstarted):
        raise Illegal("error.series_already_run")
    dropped = unstarted[len(unstarted) - surplus :] if surplus > 0 else []
    kept = [fixture for fixture in schedule.competition.fixtures if fixture.id not in dropped]
    day = fixtures.with_fixtures(day, schedule.number, kept)
    lanes = series_lanes(schedule)
    for _ in range(-surplus):
        kept.append(next_of(fixtures.planned(day), "series", lanes))
        day = fixtures.with_fixtures(day, schedule.number, kept)
    return day
