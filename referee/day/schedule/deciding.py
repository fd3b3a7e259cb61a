"""Settling it between teams that are level: for the title, or for a final's last lanes."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import Day, Stage
from referee.day.schedule import fixtures, standings
from referee.day.schedule.slots import dealt
from referee.errors import Illegal


def deciding_race(day: Day, _command: do.DecidingRace, _: Context) -> Day:
    """More than five level teams get several races, whose winners may then be level again."""
    schedule = fixtures.planned(day)
    final = schedule.final
    if final and final.lot and not final.race:
        return _with_round(day, "playoff", final.lot.level)
    return _with_round(day, "decider", _level_at_the_top(day))


def share_title(day: Day, _command: do.ShareTitle, _: Context) -> Day:
    return day.set_competition(fixtures.planned(day).number, shared=tuple(_level_at_the_top(day)))


def _level_at_the_top(day: Day) -> list[int]:
    if not (level := standings.table(day, fixtures.planned(day).number).level):
        raise Illegal("error.nobody_level")
    return level


def _with_round(day: Day, stage: Stage, teams: Sequence[int]) -> Day:
    schedule = fixtures.planned(day)
    if not {*teams} & {*schedule.present}:
        raise Illegal("error.level_teams_gone")
    round_ = 1 + max((slot.fixture.round for slot in schedule.of_stage(stage)), default=0)
    first = fixtures.next_of(schedule, stage, {})
    more = [
        replace(first, id=first.id + n, number=first.number + n, round=round_, lanes=lanes)
        for n, lanes in enumerate(dealt(schedule.wishes(teams)))
    ]
    planned = [*schedule.competition.fixtures]
    if stage == "playoff":
        return fixtures.with_fixtures(
            day, schedule.number, fixtures.before_the_final(schedule, planned, more)
        )
    return fixtures.with_fixtures(day, schedule.number, planned + more)
