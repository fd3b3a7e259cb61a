"""The course for the teams that will race on it. It follows every change of people and room."""

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import Day, current_schedule, derived
from referee.day.people import roster
from referee.day.people.person import Person
from referee.day.schedule import fixtures
from referee.day.teams.course import Course, courses
from referee.day.teams.plans import FULL_HEAT, MIN_HEAT
from referee.errors import Illegal
from referee.games.wuermeln.model import STANDARD_SIZE


@derived
def options(day: Day, track: int) -> list[Course]:
    """The recommended one first."""
    schedule, race = fixtures.current(day), day.races.get(day.track(track).race or 0)
    numbers = schedule.teams if schedule else race.teams.values() if race else ()
    teams = [team for number in numbers if (team := day.teams[number]).places and not team.away]
    lines = [
        [person for hat, person in roster.wearers(day, team.places).items() if hat != team.setter]
        for team in teams
    ]
    room, lanes = day.settings, min(FULL_HEAT, max(MIN_HEAT, len(lines) or FULL_HEAT))
    lines = lines or [[Person()] * STANDARD_SIZE]
    return courses(lines, room.room_m, room.room_width_m, lanes, room.courses)


def course(day: Day, track: int) -> Course:
    """The referee's kind of course while it is on offer, or else the recommended one."""
    picked, offered = day.track(track), options(day, track)
    kind = (picked.hold, picked.shortened)
    return next((each for each in offered if (each.hold, each.shortened) == kind), offered[0])


def is_laid_out(day: Day, track: int) -> bool:
    """A race that was simply started has no course to speak of."""
    return bool(current_schedule(day) or day.track(track).hold or day.settings.room_m)


def set_course(day: Day, command: do.SetCourse, context: Context) -> Day:
    kind = (command.hold, command.shortened)
    if all((each.hold, each.shortened) != kind for each in options(day, context.track)):
        raise Illegal("error.no_such_course")
    return day.set_track(context.track, hold=command.hold, shortened=command.shortened)
