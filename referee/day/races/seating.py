"""Which team takes each seat of a new side game, and which standings the game counts for."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from referee.day.model import TRACKS, UNLISTED, Day, Lanes, Team
from referee.day.people.person import tidy
from referee.day.races import current
from referee.day.schedule import competitions, standings
from referee.errors import Malformed
from referee.games.game import State
from referee.games.wuermeln.board.model import Table

Seat = tuple[str, ...]


def known_players(day: Day, track: int) -> tuple[int, ...]:
    """Everyone who has had a seat without hats and is not playing elsewhere, the newest first."""
    elsewhere = (current.going_on(day, number) for number in TRACKS if number != track)
    busy = {team for race in elsewhere if race for team in day.races[race].teams.values()}
    return tuple(
        number
        for number, team in reversed(day.teams.items())
        if not (team.places or team.schedule or team.bot or number in busy)
    )


def people_seated(
    day: Day, state: State, players: Lanes, names: Mapping[str, str], known: Iterable[int]
) -> tuple[Day, Lanes]:
    """A seat goes to the player of its name, else its colour's, else a spare, else a new one."""
    crews, lanes = state.crews, dict[str, int]()
    seats = [seat for seat in state.seats if seat[0] not in _bots(state)]
    named = {seat: tidy(names[worm]) for seat in seats for worm in seat if worm in names}
    if not names.keys() <= {worm for seat in seats for worm in seat}:
        raise Malformed("error.names_without_seat")
    with_hats = any(crew.hats for crew in crews.values())
    # An earlier race may be opened again, so a team that has one never gains or loses its hats.
    players = {
        worm: team
        for worm, team in players.items()
        if not day.teams[team].bot
        and (bool(day.teams[team].places) == with_hats or not current.latest_race(day, team))
    }
    taken = _taken(day, seats, named, players, [] if with_hats else [*known])
    for seat in seats:
        crew = crews[seat[0]]
        hats = crew.all_hats
        team = Team(seat[0], dict.fromkeys(hats, UNLISTED), crew.setter, named.get(seat, ""))
        if number := taken.get(seat):
            old = day.teams[number]
            places = {hat: old.places.get(hat, UNLISTED) for hat in hats}
            day = day.put(teams={number: replace(team, places=places, name=team.name or old.name)})
        else:
            day, (number,) = day.add("teams", team)
        lanes |= dict.fromkeys(seat, number)
    return day, lanes


def _taken(
    day: Day, seats: list[Seat], named: Mapping[Seat, str], players: Lanes, known: list[int]
) -> dict[Seat, int]:
    taken: dict[Seat, int] = {}

    def offer(seat: Seat, teams: Iterable[int | None], name: str | None) -> None:
        for team in filter(None, teams):
            fits = name is None or day.teams[team].name.casefold() == name.casefold()
            if fits and team not in taken.values():
                taken.setdefault(seat, team)

    for seat, name in named.items():
        if name:
            offer(seat, [players.get(seat[0]), *players.values(), *known], name)
    # Somebody with another name is another player, and must not get this one's wins or link.
    for seat in seats:
        offer(seat, [players.get(seat[0])], "" if seat in named else None)
    for seat in seats:
        offer(seat, players.values(), "" if seat in named else None)
    return taken


def competition_for(day: Day, label: str, lanes: Lanes) -> tuple[Day, int]:
    """Players without hats keep their standings in a game, whatever they have played since."""
    players = {team for team in lanes.values() if not day.teams[team].places}
    for race in reversed(day.races.values()) if players else ():
        if race.competition and players.intersection(race.teams.values()):
            competition = day.competitions[race.competition]
            if (competition.style, competition.label) == ("rematches", label):
                return day, race.competition
    return competitions.added(day, "rematches", label)


def bots_seated(day: Day, state: State, competition: int) -> tuple[Day, Lanes]:
    """A bot has a team of its own, so that nobody gets its wins."""
    lanes: Lanes = {}
    if not _bots(state):
        return day, lanes
    earlier = {
        day.teams[team].colour: team
        for race in standings.races_by_competition(day).get(competition, ())
        for team in race.teams.values()
        if day.teams[team].bot
    }
    for seat in state.seats:
        if seat[0] in _bots(state):
            if not (number := earlier.get(seat[0])):
                day, (number,) = day.add("teams", Team(seat[0], bot=True))
            lanes |= dict.fromkeys(seat, number)
    return day, lanes


def _bots(state: State) -> Iterable[str]:
    return state.bots if isinstance(state, Table) else ()
