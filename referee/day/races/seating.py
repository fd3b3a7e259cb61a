"""Which team takes each seat of a new side game, and which standings the game counts for."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from referee.day import commands as do
from referee.day.model import UNLISTED, Day, Lanes, Team
from referee.day.people import register, roster
from referee.day.people.person import tidy
from referee.day.races import players
from referee.day.schedule import competitions, standings
from referee.errors import Illegal, Malformed
from referee.games.game import Crew, State
from referee.games.wuermeln.board.model import Table
from referee.games.wuermeln.model import STANDARD_SIZE

T = TypeVar("T")
# The worms of one team or player.
Seat = tuple[str, ...]
_STANDARD_CREW = Crew(tuple(range(1, STANDARD_SIZE + 1)))


class Seats(Struct, frozen=True):
    """What is known of who takes part in a new game."""

    track: int = 1
    # Teams that may carry on with their phones: from a practice, a live race and a small game.
    practised: Lanes = {}
    last_race: Lanes = {}
    last_game: Lanes = {}
    # As in `start`.
    names: dict[str, str] = {}
    chosen: dict[str, do.Someone] = {}
    same_players: bool = False
    new_standings: bool = False


def asked_for(day: Day, command: do.Start, track: int) -> Seats:
    if command.names and command.seats:
        raise Malformed("error.names_or_seats")
    if command.head_count is not None:
        # A new crowd, in which no earlier phone may bid.
        return Seats(track=track, names=command.names, chosen=command.seats)
    busy, same = players.busy_elsewhere(day, track), command.same_players or bool(command.seats)

    def carrying_on(race: int | None) -> Lanes:
        lanes = day.races[race].teams if race and same else {}
        return {worm: n for worm, n in lanes.items() if not day.teams[n].schedule and n not in busy}

    return Seats(
        track=track,
        practised=day.track(track).waiting,
        last_race=carrying_on(day.track(track).race),
        last_game=carrying_on(players.last_game(day, track)),
        names=command.names,
        chosen=command.seats,
        same_players=same,
        new_standings=command.new_standings,
    )


def people_seated(day: Day, state: State, asked: Seats) -> tuple[Day, Lanes]:
    """Every seat but the bots' gets a team."""
    seats = [seat for seat in state.seats if seat[0] not in _bots(state)]
    if not {*asked.names, *asked.chosen} <= {worm for seat in seats for worm in seat}:
        raise Malformed("error.names_without_seat")
    if any(crew.hats for crew in state.crews.values()):
        return _teams_seated(day, state.crews, asked)
    return _players_seated(day, seats, asked)


def _teams_seated(day: Day, crews: Mapping[str, Crew], asked: Seats) -> tuple[Day, Lanes]:
    if asked.chosen:
        raise Malformed("error.seats_need_small_game")
    # An earlier race may be opened again, so a team never goes from a seat to hats.
    earlier = {w: n for w, n in (asked.practised or asked.last_race).items() if day.teams[n].places}
    names = {(worm,): tidy(name) for worm, name in asked.names.items()}
    taken: dict[Seat, int] = {}
    for seat, name in names.items():
        alike = (n for n in earlier.values() if day.teams[n].name.casefold() == name.casefold())
        _offer(taken, seat, alike if name else ())
    nameless = {number for number in earlier.values() if not day.teams[number].name}
    _carry_on(taken, [(worm,) for worm in crews], earlier, names.keys(), nameless)
    lanes: Lanes = {}
    for worm, crew in crews.items():
        number = taken.get((worm,))
        old = day.teams[number] if number else Team(worm)
        if number in asked.practised.values() and crew == _STANDARD_CREW:
            # Whoever came or went in the practice has done so for the race too.
            crew = old.crew
        places = {hat: old.places.get(hat, UNLISTED) for hat in crew.all_hats}
        places |= {hat: UNLISTED for hat in crew.hats if roster.has_job(day, places[hat])}
        team = Team(worm, places, crew.setter, names.get((worm,)) or old.name)
        day, lanes[worm] = _saved(day, number, team)
    return day, lanes


def _players_seated(day: Day, seats: list[Seat], asked: Seats) -> tuple[Day, Lanes]:
    day, people = _people(day, seats, asked)
    earlier = asked.last_game or asked.practised
    earlier = {worm: team for worm, team in earlier.items() if not day.teams[team].bot}
    taken: dict[Seat, int] = {}
    for seat, person in people.items() if asked.same_players else ():
        _offer(taken, seat, roster.player_teams(day).get(person, ()))
    nameless = {number for number in earlier.values() if not day.teams[number].player}
    seated = {*people.values()} - {UNLISTED}
    others = {worm: n for worm, n in earlier.items() if day.teams[n].player not in seated}
    _carry_on(taken, seats, others, people.keys(), nameless)
    lanes: Lanes = {}
    for seat in seats:
        number = taken.get(seat)
        player = people.get(seat) or (day.teams[number].player if number else None)
        day, number = _saved(day, number, Team(seat[0], player=player))
        lanes |= dict.fromkeys(seat, number)
    return day, lanes


def _people(day: Day, seats: list[Seat], asked: Seats) -> tuple[Day, dict[Seat, int]]:
    """The person in each seat that the command speaks of. New names join the list."""
    people: dict[Seat, int] = {}
    busy = {day.teams[team].player or UNLISTED for team in players.busy_elsewhere(day, asked.track)}
    for seat, name in _by_seat(seats, asked.names).items():
        known = players.named(day, name, but={*busy, *people.values()})
        day, people[seat] = register.found_or_added(day, known, name)
    for seat, who in _by_seat(seats, asked.chosen).items():
        day, person = register.found_or_added(day, who.person, who.name)
        if person and person in people.values():
            raise Illegal("error.person_twice")
        players.check_free(day, person, asked.track)
        people[seat] = person
    return day, people


def _by_seat(seats: list[Seat], by_worm: Mapping[str, T]) -> dict[Seat, T]:
    return {seat: by_worm[worm] for seat in seats for worm in seat if worm in by_worm}


def _carry_on(
    taken: dict[Seat, int],
    seats: list[Seat],
    earlier: Lanes,
    spoken_for: Collection[Seat],
    nameless: Collection[int],
) -> None:
    """A free seat goes to the earlier team of its colour, or else to any that is left over."""

    def fitting(seat: Seat, teams: Iterable[int | None]) -> Iterable[int]:
        # Someone else must not get a named team's wins or link.
        return (n for n in teams if n and (seat not in spoken_for or n in nameless))

    for seat in seats:
        _offer(taken, seat, fitting(seat, [earlier.get(seat[0])]))
    for seat in seats:
        _offer(taken, seat, fitting(seat, earlier.values()))


def _offer(taken: dict[Seat, int], seat: Seat, teams: Iterable[int]) -> None:
    """The first of the teams that has no seat yet takes this one, if it is free."""
    for team in teams:
        if team not in taken.values():
            taken.setdefault(seat, team)


def _saved(day: Day, number: int | None, team: Team) -> tuple[Day, int]:
    if number:
        return day.put(teams={number: team}), number
    day, (number,) = day.add("teams", team)
    return day, number


def competition_for(day: Day, label: str, lanes: Lanes, asked: Seats) -> tuple[Day, int]:
    """Players keep their standings in each kind of game, whatever they have played since."""
    seated = {team for team in lanes.values() if not day.teams[team].places}
    for race in reversed(day.races.values()) if seated and not asked.new_standings else ():
        # Players who were chosen join the latest standings even if all of them are new to those.
        if race.competition and (asked.chosen or seated.intersection(race.teams.values())):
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
