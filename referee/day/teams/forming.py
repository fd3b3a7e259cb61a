"""Forming the teams and the schedule, and the course that suits them."""

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.model import TRACKS, Day, Team, next_id
from referee.day.people import register as people
from referee.day.people.person import Person, tidy
from referee.day.schedule import fixtures as schedule
from referee.day.teams.course import Course, courses
from referee.errors import Illegal, Malformed
from referee.games.game import Crew
from referee.games.wuermeln.model import COLOURS, STANDARD_SIZE


def decide(day: Day, command: do.TEAMS, track: int) -> Day:
    match command:
        case do.FormTeams():
            return measured(_formed(day, command))
        case do.SwapPlaces():
            return measured(_swapped(day, command.first, command.second))
        case do.Series(races=races):
            return schedule.series(day, races)
        case do.LastChance(teams=teams):
            return schedule.last_chance(day, teams)
        case do.SetCourse(hold=hold, shortened=shortened):
            for course in course_options(day, track):
                if (course.hold, course.shortened) == (hold, shortened):
                    return day.set_track(track, course=course)
            raise Illegal("error.no_such_course")


def course_options(day: Day, track: int) -> list[Course]:
    race = day.races.get(day.track(track).race or 0)
    numbers = schedule.scheduled(day) or (list(race.teams.values()) if race else [])
    crews = {number: replace(day.teams[number].crew, setter=None) for number in numbers}
    lines = [list(day.wearers(number, crew).values()) for number, crew in crews.items()]
    return courses(list(filter(None, lines)) or [[Person()] * STANDARD_SIZE], day.settings.room_m)


def measured(day: Day, *, afresh: bool = False) -> Day:
    """Measures the courses again, keeping the referee's kind of course while it is on offer."""
    for track in TRACKS:
        old, options = day.track(track).course, course_options(day, track)
        kind = (old.hold, old.shortened) if old and not afresh else None
        alike = [course for course in options if (course.hold, course.shortened) == kind]
        day = day.set_track(track, course=(alike or options)[0])
    return day


def _formed(day: Day, command: do.FormTeams) -> Day:
    if sorted(index for heat in command.heats for index in heat) != [*range(len(command.teams))]:
        raise Malformed("error.heats_mismatch")
    placed = [p for team in command.teams for p in (*team.members, team.setter) if p]
    if len(set(placed)) < len(placed):
        raise Illegal("error.person_twice")
    for person in placed:
        people.known(day, person)
    if any(day.track(track).practice for track in TRACKS):
        raise Illegal("error.practice_running")
    # Teams that have not raced hand on their ids, and with them links that may be printed.
    unraced = [number for number in schedule.scheduled(day) if day.teams[number].race is None]
    first = next_id(day.teams)
    ids = [*unraced, *range(first, first + len(command.teams))][: len(command.teams)]
    teams: dict[int, Team | None] = dict.fromkeys(unraced)
    for heat in command.heats:
        for colour, index in zip(COLOURS, heat, strict=False):
            teams[ids[index]] = _team(colour, command.teams[index])
    fixtures = schedule.knockout([tuple(ids[index] for index in heat) for heat in command.heats])
    return replace(day.put(teams=teams), fixtures=fixtures).set(assistants=command.assistants)


def _team(colour: str, formation: do.Formation) -> Team:
    size = len(formation.members)
    crew = Crew(tuple(range(1, size + 1)), None if formation.setter is None else size + 1)
    hats = enumerate((*formation.members, formation.setter), 1)
    return Team(colour, crew, tidy(formation.name), {hat: person for hat, person in hats if person})


def _swapped(day: Day, first: do.Place, second: do.Place) -> Day:
    for place, person in ((first, _person_at(day, second)), (second, _person_at(day, first))):
        if place.team and place.hat:
            wearers = {**day.teams[place.team].people, place.hat: person}
            day = day.set_team(place.team, people={hat: p for hat, p in wearers.items() if p})
    return day


def _person_at(day: Day, place: do.Place) -> int | None:
    if place.person is not None and place.team is None:
        people.known(day, place.person)
        if any(place.person in day.teams[n].people.values() for n in schedule.scheduled(day)):
            raise Illegal("error.person_twice")
        return place.person
    team = people.team_of(day, place.team)
    if team.race:
        raise Illegal("error.order_fixed")
    if place.hat is None or place.hat not in (*team.crew.hats, team.crew.setter):
        raise Illegal("error.no_hat", hat=place.hat or 0)
    return team.people.get(place.hat)
