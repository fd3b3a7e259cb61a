"""What is kept of each race. It holds nothing that a watcher may not see."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from referee.day.model import Day, RaceRecord, worms_in
from referee.day.people import roster
from referee.day.schedule import fixtures, titles
from referee.games import rules_for
from referee.games.game import WATCHER, State, fields_of
from referee.games.wuermeln.model import PadRow, Race
from referee.phrase import Phrase
from referee.store.ledger import Ledger


class RecordedTeam(Struct, frozen=True):
    team: int
    name: Phrase
    # By hat, those who have a name.
    members: dict[int, str]
    # Whether the race does not count for it.
    guest: bool


class RecordedRace(Struct, frozen=True):
    race: int
    title: Phrase
    competition: int | None
    game: str
    teams: dict[str, RecordedTeam]
    pad: tuple[PadRow, ...]
    lengths: dict[str, int] | None
    winner: str | None
    by_decision: bool
    # Cancelled, run again, or run on a result that has changed. Such a race has no winner.
    void: bool


def team_title(day: Day, team: int, worms: tuple[str, ...] = ()) -> Phrase:
    """Empty for a team that goes by its one colour, which always stands beside it."""
    return titles.of_team(day, team, worms if len(worms) > 1 else (), roster.name_of(day, team))


def latest_worms(races: Iterable[RaceRecord]) -> dict[int, tuple[str, ...]]:
    """By team, what it played in the last of these races that it was in."""
    return {
        team: tuple(worms_in(race.teams, team)) for race in races for team in race.teams.values()
    }


def recorded_team(day: Day, race: int, team: int) -> RecordedTeam:
    worms = latest_worms([day.races[race]])[team]
    people = roster.wearers(day, roster.places_in(day, race, team))
    names = {hat: person.name for hat, person in people.items() if person.name}
    return RecordedTeam(
        team, team_title(day, team, worms), names, team in fixtures.guests_in(day, race)
    )


def recorded_race(ledger: Ledger, number: int, state: State | None = None) -> RecordedRace:
    """`state` spares a second replay, if the caller has it."""
    day, state = ledger.day, state or ledger.state(number)
    record, counts = day.races[number], fixtures.counts(day, number)
    # A whole view of Würmeln would take longer to make than the race takes to replay.
    shown: dict[str, Any] = (
        {"pad": state.full_pad, "by_decision": state.by_decision}
        if isinstance(state, Race)
        else fields_of(rules_for(record.game, record.setup).view(state, WATCHER))
    )
    return RecordedRace(
        race=number,
        title=titles.in_records(day, number),
        competition=record.competition,
        game=record.game,
        teams={worm: recorded_team(day, number, team) for worm, team in record.teams.items()},
        pad=shown.get("pad", ()),
        lengths=shown.get("lengths"),
        winner=record.winner if counts else None,
        by_decision=counts and shown.get("by_decision", False),
        void=not counts,
    )
