"""The schedule for programs: teams go by id, and a place that is not decided yet is null."""

from msgspec import Struct

from referee.day.model import Day, Lanes, Stage
from referee.day.schedule.timetable import Timetable
from referee.desk.views import board
from referee.phrase import Phrase


class ScheduledRace(Struct, frozen=True):
    id: int
    title: Phrase
    stage: Stage
    teams: list[int | None]
    colours: Lanes
    race: int | None
    track: int
    winner: int | None
    guests: list[int]
    lot: Phrase | None


class Placing(Struct, frozen=True):
    team: int
    place: int
    races: int
    wins: int
    away: bool
    score: float | None


class ScheduleView(Struct, frozen=True):
    fixtures: list[ScheduledRace]
    standings: list[Placing]
    timetable: Timetable | None
    champions: list[int]
    level: list[int]


def schedule_view(day: Day, track: int) -> ScheduleView:
    whole = board.board(day, board.of_day(day, track), public=False)
    fixtures = [
        ScheduledRace(
            f.id,
            f.title,
            f.stage,
            [*f.teams.values(), *[None] * f.undecided],
            f.teams,
            f.race,
            f.track,
            f.winner,
            f.guests,
            f.lot,
        )
        for f in whole.fixtures
    ]
    placings = [
        Placing(
            row.team, row.rank, row.races, row.wins, whole.teams[row.team].away, row.ground_percent
        )
        for row in whole.standings
    ]
    return ScheduleView(fixtures, placings, whole.timetable, whole.champions, whole.level)
