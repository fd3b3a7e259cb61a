"""Opening a race: a new one, a rematch, a fixture or a practice."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.day import commands as do
from referee.day.model import Day, RaceRecord, Team, next_id
from referee.day.schedule import fixtures as schedule
from referee.errors import Illegal
from referee.games.game import State
from referee.games.wuermeln.model import FACES

# The game that heats and finals are raced in.
SCHEDULED_GAME = "wuermeln"


class Opening(Struct, frozen=True):
    """A race about to start. Worms without a team get new ones."""

    game: str
    setup: dict[str, Any]
    teams: dict[str, int] = {}
    fixture: int | None = None
    practice: bool = False


def opening(day: Day, command: do.RACING, track: int, race: int | None) -> Opening:
    """`race` is the race that the command was about."""
    record = day.races.get(race or 0)
    match command:
        case do.Rematch():
            if record is None or (race or 0) < 0:
                raise Illegal("error.no_rematch")
            if not record.winner or any(day.teams[t].race != race for t in record.teams.values()):
                raise Illegal("error.rematch_not_now")
            return Opening(record.game, record.setup, record.teams)
        case do.StartFixture(fixture=fixture):
            if fixture not in day.fixtures:
                raise Illegal("error.no_fixture")
            if day.fixtures[fixture].race and not schedule.is_flagged(day, fixture):
                raise Illegal("error.fixture_started")
            if obstacle := schedule.obstacle(day, fixture):
                raise Illegal(obstacle.key, **obstacle.values)
            return _fixture(day, fixture)
        case do.Practise():
            if day.track(track).practice:
                raise Illegal("error.practice_running")
            ready = [n for n in schedule.waiting(day) if not schedule.obstacle(day, n)]
            if ready and (record is None or record.winner):
                return replace(_fixture(day, ready[0]), fixture=None, practice=True)
            if record:
                return Opening(record.game, record.setup, record.teams, practice=True)
            return Opening(SCHEDULED_GAME, {}, practice=True)


def _fixture(day: Day, fixture: int) -> Opening:
    teams = schedule.fresh_colours(day, [t for t in schedule.entrants(day, fixture) if t])
    settings = day.settings
    setup: dict[str, Any] = {
        "worms": [{"colour": colour} for colour in teams],
        "assistants": settings.assistants,
        "extra_dice": settings.extra_dice,
        "dice": settings.dice,
    }
    if settings.extra_dice == "fixed" and settings.blocked:
        # Heats differ in size, so the referee's numbers are cut or filled up to the dice at hand.
        faces = list(dict.fromkeys((*settings.blocked, *FACES)))
        setup["blocked"] = faces[: min(2, 5 - len(teams))]
    return Opening(SCHEDULED_GAME, setup, teams, fixture)


def opened(day: Day, opening: Opening, state: State, track: int, origin: int) -> tuple[Day, int]:
    """Enters a race that has started. Gives the new day and the race's id."""
    day = without_practice(day, track)
    race = -origin if opening.practice else next_id(day.races)
    teams, crews = dict(opening.teams), state.crews
    for seat in state.seats:
        if seat[0] not in teams:
            number = next_id(day.teams)
            day = day.put(teams={number: Team(seat[0], crews[seat[0]])})
            teams |= dict.fromkeys(seat, number)
    record = RaceRecord(opening.game, opening.setup, teams, track)
    if opening.practice:
        return day.put(races={race: record}).set_track(track, practice=race, screen="race"), race
    if opening.fixture:
        fixture = day.fixtures[opening.fixture]
        record = replace(record, billing=(fixture.stage, fixture.number))
        day = day.put(fixtures={opening.fixture: replace(fixture, race=race)})
    racing = {team: replace(day.teams[team], race=race) for team in teams.values()}
    return day.put(races={race: record}, teams=racing).set_track(
        track, race=race, screen="race"
    ), race


def without_practice(day: Day, track: int) -> Day:
    """Ends a track's practice, and with it any teams that were made just for it."""
    race = day.track(track).practice
    if race is None:
        return day
    planned = schedule.scheduled(day)
    made = [t for t in day.races[race].teams.values() if not day.teams[t].race and t not in planned]
    day = day.put(races={race: None}, teams=dict.fromkeys(made))
    return day.set_track(track, practice=None)
