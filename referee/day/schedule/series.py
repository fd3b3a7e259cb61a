"""The same two to five teams, race after race."""

from collections.abc import Sequence

from referee.day.commands import MAX_SERIES
from referee.day.model import Day, Lanes
from referee.day.schedule import fixtures
from referee.day.schedule.fixtures import Schedule
from referee.day.schedule.slots import enter_all
from referee.errors import Illegal


def of_length(day: Day, races: int) -> Day:
    """Adds or drops unstarted races until the series has this many, and all of them count."""
    schedule = fixtures.current(day)
    if schedule is None or schedule.competition.style != "series":
        raise Illegal("error.series_needs_one_heat")
    if races > MAX_SERIES:
        raise Illegal("error.too_many_races", n=MAX_SERIES)
    planned = schedule.of_stage("series")
    surplus = len(planned) - races
    unstarted = [slot.fixture.id for slot in planned if not slot.race]
    if surplus > len(unstarted):
        raise Illegal("error.series_already_run")
    dropped = unstarted[len(unstarted) - surplus :] if surplus > 0 else []
    kept = [fixture for fixture in schedule.competition.fixtures if fixture.id not in dropped]
    day = fixtures.with_fixtures(day, schedule.number, kept)
    for _ in range(-surplus):
        kept.append(fixtures.next_of(fixtures.planned(day), "series", further_lanes(schedule)))
        day = fixtures.with_fixtures(day, schedule.number, kept)
    return day.set_competition(schedule.number, races_each=0, called_off={})


def further_lanes(schedule: Schedule, without: Sequence[int] = ()) -> Lanes:
    """The lanes of a further race. Teams that have gone keep theirs while there is room."""
    lanes: Lanes = {}
    for teams in (schedule.present, schedule.absent):
        enter_all(lanes, schedule.wishes(team for team in teams if team not in without))
    return lanes
