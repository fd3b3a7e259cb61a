"""All that a person's view adds to their team's."""

from collections import defaultdict

from msgspec import Struct

from referee.day.model import Day, current_schedule, derived, is_practice
from referee.day.people import roster
from referee.day.people.person import Job
from referee.day.people.register import is_approved
from referee.day.races import current
from referee.day.schedule import titles
from referee.day.schedule.fixtures import counts, guests_in
from referee.desk.views import names
from referee.phrase import Phrase

RESULTS_SHOWN = 12


class OwnResult(Struct, frozen=True):
    race: int
    title: Phrase
    colour: str
    winner: str
    guest: bool


class Me(Struct, frozen=True):
    name: str
    called: str
    approved: bool
    job: Job | None
    # In their current or next race. A player in a small game has no hat.
    team: int | None
    colour: str | None
    hat: int | None
    # Whether teams have been made without them.
    spare: bool
    # The races that they ran and that count, in whichever team, the newest first.
    results: list[OwnResult]


def me(day: Day, number: int) -> Me:
    person = day.people[number]
    team, hat = current.place_of(day, number) or (None, None)
    results = _results(day).get(number, [])
    return Me(
        name=person.name,
        called=names.own_name(day, number) or person.name,
        approved=is_approved(day, number),
        job=person.job,
        team=team,
        colour=current.worms_of(day, team)[0] if team else None,
        hat=hat,
        spare=not team and bool(results or current_schedule(day)),
        results=results,
    )


@derived
def _results(day: Day) -> dict[int, list[OwnResult]]:
    found: defaultdict[int, list[OwnResult]] = defaultdict(list)
    for race, record in reversed(day.races.items()):
        if is_practice(race) or not record.winner or not counts(day, race):
            continue
        # A player of two worms has one result, with the worm that won if either did.
        colours = {team: colour for colour, team in reversed(record.teams.items())}
        for team, colour in (colours | {record.teams[record.winner]: record.winner}).items():
            took_part = (*roster.places_in(day, race, team).values(), day.teams[team].player)
            if ran := [n for n in took_part if n and len(found[n]) < RESULTS_SHOWN]:
                title, guest = titles.in_records(day, race), team in guests_in(day, race)
                result = OwnResult(race, title, colour, record.winner, guest)
                for person in ran:
                    found[person].append(result)
    return found
