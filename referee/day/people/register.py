"""The list of people: adding, naming, approving and erasing."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import UNLISTED, Day, Removed, Signup
from referee.day.people import presence, roster
from referee.day.people.known_list import MOST_LISTS, KnownList
from referee.day.people.lengths import read_length
from referee.day.people.person import (
    MAX_PEOPLE,
    Kind,
    Person,
    checked,
    corrected,
    first_name,
    listed_as,
    may_be,
    name_key,
    tidy,
)
from referee.errors import Illegal, Malformed, NameListed, TooLarge


def add_people(day: Day, command: do.AddPeople, _: Context) -> Day:
    if not (command.people or command.list):
        raise Malformed("lists.empty")
    day, added = _added(day, command.people)
    if command.walk_ups:
        day = presence.walked_up(day, added)
    return _remembered(day, command.list) if command.list else day


def sign_up(day: Day, command: do.SignUp, _: Context) -> Day:
    if not day.settings.signup_open:
        raise Illegal("error.signup_closed")
    height = read_length(command.height) if command.height.strip() else None
    kind: Kind | None = "child" if command.child else None
    person = _named(Person(command.name, height_cm=height, kind=kind, group=command.group))
    person = replace(person, job=command.job, note=command.note)
    if command.unless_listed:
        _check_unlisted(day, person.name)
    day, (number,) = _added(day, [person])
    return presence.walked_up(day, [number]).put(signups={number: Signup(command.id)})


def check_in(day: Day, command: do.CheckIn, _: Context) -> Day:
    for person in command.people:
        roster.check_listed(day, person)
    here, given = presence.checked_in(day), set(command.people)
    return day.set(here=tuple(sorted(here | given if command.here else here - given)))


def approve_names(day: Day, command: do.ApproveNames, _: Context) -> Day:
    for person in command.people:
        roster.check_listed(day, person)
    return _approved(day, command.people)


def edit_person(day: Day, command: do.EditPerson, _: Context) -> Day:
    roster.check_listed(day, command.person)
    return _edited(day, command.person, command.details)


def rename(day: Day, command: do.Rename, _: Context) -> Day:
    name = tidy(command.name)
    if command.hat is None:
        if command.team not in day.teams:
            raise Illegal("error.no_team")
        return day.set_team(command.team, name=name)
    team = roster.active_team(day, command.team)
    hat = roster.check_hat(team, command.hat)
    if not (person := team.places[hat]):
        day, person = found_or_added(day, None, name)
        return roster.seated(day, command.team, hat, person)
    if not name:
        return deleted(day, {person})
    return _edited(day, person, replace(day.people[person], name=name))


def erase_names(day: Day, _command: do.EraseNames, _: Context) -> Day:
    return erased(day)


def erased(day: Day) -> Day:
    """Nothing about anyone is left. The teams keep their hats, and the results stand."""
    day = cleared(day).set(title="", here=())
    return day.put(
        teams={n: replace(t, name="", club="") for n, t in day.teams.items() if t.name or t.club},
        competitions={n: replace(c, name="") for n, c in day.competitions.items() if c.name},
        history=dict.fromkeys(day.history),
    )


def is_approved(day: Day, person: int) -> bool:
    return person not in day.signups or day.signups[person].approved


def signed_up_by(day: Day, command: str) -> int | None:
    return next((n for n, each in reversed(day.signups.items()) if each.command == command), None)


def found_or_added(day: Day, person: int | None, name: str) -> tuple[Day, int]:
    """Someone from the list, a new name, or with neither someone who stays unlisted."""
    if person:
        roster.check_listed(day, person)
        return day, person
    if not tidy(name):
        return day, UNLISTED
    day, (person,) = _added(day, [Person(name)])
    return presence.walked_up(day, [person]), person


def deleted(day: Day, people: set[int]) -> Day:
    """Deletes these people. Their hats stay in the teams, with nobody named under them."""
    if 0 < (day.settings.head_count or 0) <= len(day.people):
        # Everyone who was expected is listed, so the list is the count from now on.
        day = day.set(head_count=None)
    signups = dict.fromkeys(people & day.signups.keys())
    removed = day.removed | {n: Removed(listed_as(day.people[n])) for n in sorted(people)}
    day = roster.unnamed(day, people).put(people=dict.fromkeys(people), signups=signups)
    return day.put(removed={n: removed[n] for n in people}).put(
        removed=dict.fromkeys(list(removed)[:-MAX_PEOPLE])
    )


def cleared(day: Day) -> Day:
    """Deletes everyone and forgets who was removed, so that any list can be added again."""
    day = deleted(day, set(day.people))
    return day.put(removed=dict.fromkeys(day.removed), lists=dict.fromkeys(day.lists))


def _remembered(day: Day, known: KnownList) -> Day:
    day = day.put(lists={n: None for n, each in day.lists.items() if each.id == known.id})
    day, _ = day.add("lists", known)
    return day.put(lists=dict.fromkeys(list(day.lists)[:-MOST_LISTS]))


def _check_unlisted(day: Day, name: str) -> None:
    """The refusal repeats only what was typed, so that a stranger learns nobody's surname."""
    if alike := {name_key(each.name) for each in day.people.values() if may_be(name, each)}:
        shared = name if name_key(name) in alike else first_name(name) or name
        raise NameListed("error.name_listed", name=shared)


def _added(day: Day, people: Sequence[Person]) -> tuple[Day, list[int]]:
    if len(day.people) + len(people) > MAX_PEOPLE:
        raise TooLarge("error.too_many_people", n=MAX_PEOPLE)
    day, ids = day.add("people", *map(_named, people))
    back = {listed_as(day.people[number]) for number in ids} if day.removed else set()
    return day.put(removed={n: None for n, r in day.removed.items() if r.fingerprint in back}), ids


def _edited(day: Day, number: int, details: Person) -> Day:
    """Saving a person also approves their name, since the referee has seen it."""
    person = _named(corrected(day.people[number], details))
    changed = person.job != day.people[number].job
    day = _approved(day.put(people={number: person}), [number])
    return roster.put_to_job(day, number) if changed else day


def _approved(day: Day, people: Sequence[int]) -> Day:
    waiting = [person for person in people if not is_approved(day, person)]
    return day.put(signups={n: replace(day.signups[n], approved=True) for n in waiting})


def _named(person: Person) -> Person:
    if not (person := checked(person)).name:
        raise Malformed("error.name_needed")
    return person
