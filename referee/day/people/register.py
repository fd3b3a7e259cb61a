"""The list of people: adding, naming, removing and erasing."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.model import Day, Team
from referee.day.people.lists import read_length
from referee.day.people.person import MAX_PEOPLE, Kind, Person, tidy
from referee.errors import Illegal, Malformed, TooLarge
from referee.games.game import Crew

# A team's crew as its latest race left it.
Crews = Callable[[int], Crew]


def decide(day: Day, command: do.PEOPLE, crews: Crews) -> Day:
    match command:
        case do.AddPeople(people=people):
            return added(day, [_named(person) for person in people])
        case do.SignUp():
            if not day.settings.signup_open:
                raise Illegal("error.signup_closed")
            height = read_length(command.height) if command.height.strip() else None
            kind: Kind | None = "child" if command.child else None
            signed = Person(command.name, height_cm=height, kind=kind, group=command.group)
            return added(day, [_named(signed)])
        case do.EditPerson(person=person, details=details):
            known(day, person)
            return day.put(people={person: _tidied(details)})
        case do.RemovePeople(people=leavers):
            return _removed(day, set(leavers))
        case do.Rename():
            return _renamed(day, command, crews)
        case do.EraseNames():
            return erased(day)


def added(day: Day, people: Sequence[Person]) -> Day:
    if len(day.people) + len(people) > MAX_PEOPLE:
        raise TooLarge("error.too_many_people", n=MAX_PEOPLE)
    # A race's log may still point at someone who was removed, so no id is used twice.
    last = day.settings.last_person
    return day.put(people=dict(enumerate(people, last + 1))).set(last_person=last + len(people))


def joining(day: Day, name: str, person: int | None) -> tuple[Day, int]:
    """Someone who enters a race: a person from the list, or a new one."""
    if person is not None:
        known(day, person)
        return day, person
    day = added(day, [Person(tidy(name))])
    return day, day.settings.last_person


def erased(day: Day) -> Day:
    """Nothing about anyone is left, and the results stand."""
    teams = {number: replace(team, name="") for number, team in day.teams.items()}
    return day.put(people=dict.fromkeys(day.people, Person()), teams=teams)


def known(day: Day, person: int) -> None:
    if person not in day.people:
        raise Illegal("error.no_person")


def team_of(day: Day, number: int | None) -> Team:
    if number is None or number not in day.teams:
        raise Illegal("error.no_team")
    return day.teams[number]


def _tidied(person: Person) -> Person:
    return replace(person, name=tidy(person.name), group=tidy(person.group), team=tidy(person.team))


def _named(person: Person) -> Person:
    if not tidy(person.name):
        raise Malformed("error.name_needed")
    return _tidied(person)


def _removed(day: Day, leavers: set[int]) -> Day:
    for person in leavers:
        known(day, person)
    teams = {
        number: replace(team, people={h: p for h, p in team.people.items() if p not in leavers})
        for number, team in day.teams.items()
        if leavers.intersection(team.people.values())
    }
    return day.put(people=dict.fromkeys(leavers), teams=teams)


def _renamed(day: Day, command: do.Rename, crews: Crews) -> Day:
    team, name, hat = team_of(day, command.team), tidy(command.name), command.hat
    if hat is None:
        return day.set_team(command.team, name=name)
    crew = crews(command.team)
    if hat not in day.wearers(command.team, crew):
        raise Illegal("error.no_hat", hat=hat)
    if person := day.person_under(command.team, crew, hat):
        return day.put(people={person: replace(day.people.get(person, Person()), name=name)})
    day, person = joining(day, name, None)
    return day.set_team(command.team, people={**team.people, hat: person})
