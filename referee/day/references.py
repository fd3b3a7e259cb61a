"""Which rows of the day point at which. Saving, opening and `revert` all hold a day to this."""

from collections.abc import Iterator
from typing import Any

from referee.day.model import Day


def dangling(day: Day, suspects: Day | None = None) -> list[tuple[str, Any]]:
    """The tables and ids that the rows of `suspects`, or else all rows, point at in vain."""
    return [
        (table, key)
        for table, wanted in _references(suspects or day)
        for key in wanted - {None}
        if key not in getattr(day, table)
    ]


def _references(day: Day) -> Iterator[tuple[str, set[Any]]]:
    races, teams, tracks = day.races.values(), day.teams.values(), day.tracks.values()
    fixtures = [fixture for each in day.competitions.values() for fixture in each.fixtures]
    lanes = [*(r.teams for r in races), *(f.lanes for f in fixtures), *(t.waiting for t in tracks)]
    yield "teams", {team for each in lanes for team in each.values()}
    yield "people", {person or None for team in teams for person in team.places.values()}
    yield "people", set(day.signups)
    yield "races", {race for track in tracks for race in (track.race, track.practice)}
    yield "competitions", {race.competition for race in races} | {team.schedule for team in teams}
    for role, table in (("team", "teams"), ("person", "people")):
        yield table, {holder.number for holder in day.keys.values() if holder.role == role}


POINTED_AT = {table for table, _ in _references(Day())}
