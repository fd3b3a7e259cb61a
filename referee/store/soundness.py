"""What a file must hold to be opened. Every commit is held to the same, so none can spoil one."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

import msgspec

from referee.day.model import Day
from referee.games.game import Game
from referee.store.changes import Delta

# Each table of the day, with the types of its ids and its rows.
TABLES = {field.name: get_args(field.type) for field in msgspec.structs.fields(Day)}


@cache
def row_decoder(table: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(TABLES[table][1])


@cache
def event_decoder(rules: Game) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[rules.EVENTS])  # type: ignore[name-defined]


def check_references(day: Day, changed: dict[str, Delta] | None = None) -> None:
    """Raises a LookupError if one table points at a row that another lacks."""
    suspects = day
    if changed and not any(changed[table].gone for table in _POINTED_AT):
        # Looking only at what was written lets race 500 start as quickly as the first.
        tables: dict[str, Any] = {
            table: {key: getattr(day, table)[key] for key in delta.written}
            for table, delta in changed.items()
        }
        suspects = Day(**tables)
    for table, wanted in _references(suspects):
        rows = getattr(day, table)
        if missing := [key for key in wanted if key is not None and key not in rows]:
            raise LookupError(f"{table} {missing}")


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


_POINTED_AT = {table for table, _ in _references(Day())}
