"""Beginning, naming and ending competitions."""

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import COURSES, Competition, Day, Style
from referee.day.people import roster
from referee.day.people.person import tidy
from referee.day.schedule import fixtures
from referee.errors import Illegal


def added(day: Day, style: Style, label: str) -> tuple[Day, int]:
    alike = (each.number for each in reversed(day.competitions.values()) if each.label == label)
    day, (number,) = day.add("competitions", Competition(style, label, next(alike, 0) + 1))
    return day, number


def name_competition(day: Day, command: do.NameCompetition, _: Context) -> Day:
    if command.competition not in day.competitions:
        raise Illegal("error.no_competition")
    return day.set_competition(command.competition, name=tidy(command.name))


def without_schedule(day: Day, track: int) -> Day:
    """Clears the way for a new plan on this course. The old one stays if any of it was raced."""
    schedule = fixtures.current(day)
    teams = schedule.teams if schedule else {}
    races = {n: race for n, race in day.races.items() if teams.keys() & race.teams.values()}
    for number in COURSES:
        race, waiting = day.track(number).race, day.track(number).waiting
        # A side game on the other course goes on.
        goes_on = race and number != track and race not in races and not day.races[race].winner
        if not goes_on and (race or waiting):
            day = day.set_track(number, race=None, waiting={}, screen="race")
            day = day.put(teams=dict.fromkeys(waiting.values()))
    if schedule is None:
        return day
    if not races:
        return day.put(teams=dict.fromkeys(teams), competitions={schedule.number: None})
    for number, record in races.items():
        if not record.winner:
            day = day.set_race(number, raced={n: teams[n].places for n in record.teams.values()})
    return roster.unnamed(day, {p for team in teams.values() for p in team.places.values() if p})
