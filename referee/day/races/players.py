"""Players in the small games. Each is a person on the list, whose team holds their wins."""

from collections.abc import Collection
from itertools import chain

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import (
    COURSES,
    Day,
    Holder,
    RaceRecord,
    Team,
    is_practice,
    real_races,
    worms_in,
)
from referee.day.people import register, roster
from referee.day.people.person import tidy
from referee.day.races import current
from referee.day.schedule import standings
from referee.errors import Illegal


def is_small_game(day: Day, record: RaceRecord) -> bool:
    return not any(day.teams[team].places for team in record.teams.values())


def last_game(day: Day, track: int) -> int | None:
    """The small game that a course is on, or else its latest, even if that was cancelled."""
    own = (n for n, record in reversed(real_races(day).items()) if record.track == track)
    races = filter(None, chain([day.track(track).race], own))
    return next((race for race in races if is_small_game(day, day.races[race])), None)


def busy_elsewhere(day: Day, track: int) -> set[int]:
    """The teams in the other course's unfinished race."""
    elsewhere = (current.going_on(day, number) for number in COURSES if number != track)
    return {team for race in elsewhere if race for team in day.races[race].teams.values()}


def check_free(day: Day, person: int, track: int) -> None:
    if busy_elsewhere(day, track).intersection(roster.player_teams(day).get(person, ())):
        raise Illegal("error.playing_elsewhere", name=day.people[person].name)


def named(day: Day, name: str, but: Collection[int | None] = ()) -> int | None:
    """Someone on the list with just that name. Those who have played come first."""
    wanted = tidy(name).casefold()
    people = (n for n in chain(roster.player_teams(day), day.people) if n not in but)
    return next((n for n in people if day.people[n].name.casefold() == wanted), None)


def in_standings(day: Day, team: int, competition: int | None) -> int:
    """The team under which this one's player stands in a competition, so that they have one row."""
    own = roster.player_teams(day).get(day.teams[team].player or 0, [])
    if len(own) < 2:
        return team
    standing = _teams_of(day, competition)
    return next((number for number in (team, *own) if number in standing), team)


def seated(day: Day, race: int | None, worm: str, person: int) -> Day:
    """Changes who has a seat in this one game. Two who are both in it change places."""
    if race is None or is_practice(race) or not is_small_game(day, day.races[race]):
        raise Illegal("error.seats_need_small_game")
    record = day.races[race]
    if worm not in record.teams or day.teams[old := record.teams[worm]].bot:
        raise Illegal("error.names_without_seat")
    if not record.winner:
        check_free(day, person, record.track)
    own, colour = roster.player_teams(day).get(person, []), worms_in(record.teams, old)[0]
    if not own and not day.teams[old].player:
        # The seat had no name yet, so this person takes over the wins that it has.
        return day.set_team(old, player=person or None)
    if own:
        present = (team for team in own if team in record.teams.values())
        new = next(present, None) or in_standings(day, own[0], record.competition)
    else:
        day, (new,) = day.add("teams", Team(colour, player=person or None))
    lanes = {each: {old: new, new: old}.get(team, team) for each, team in record.teams.items()}
    day = day.set_race(race, teams=lanes, raced={})
    if (practice := day.track(record.track).practice) and day.races[practice].teams == record.teams:
        day = day.set_race(practice, teams=lanes)
    if day.teams[old].player or any(old in each.teams.values() for each in day.races.values()):
        return day
    return day.put(teams={old: None})


def rename(day: Day, command: do.Rename, context: Context) -> Day:
    """Names a seat's player, or mends their name. It never gives them an opponent's."""
    team, name = command.team, tidy(command.name)
    if not name:
        return day.set_team(team, player=None)
    player = day.teams[team].player if day.teams[team].player in day.people else None
    race = current.race_of(day, Holder("team", team))
    lanes = day.races[race].teams if race else {}
    # Two people at one table may share a name, so a nameless seat takes nobody from another.
    beside = () if player else {day.teams[each].player for each in lanes.values()}
    other = None if command.same_person else named(day, name, but=beside)
    if other and other != player and _have_met(day, team, other):
        if race not in current.on_tablets(day):
            raise Illegal("error.another_player", name=day.people[other].name)
        return seated(day, race, worms_in(lanes, team)[0], other)
    if player:
        details = replace(day.people[player], name=name)
        return register.edit_person(day, do.EditPerson(player, details), context)
    day, person = register.found_or_added(day, other, name)
    return day.set_team(team, player=person)


def _have_met(day: Day, team: int, person: int) -> bool:
    """Whether the team and the person are in any standings together."""
    own = roster.player_teams(day).get(person, ())
    tables = (_teams_of(day, number) for number in day.competitions)
    return any(team in teams and teams.intersection(own) for teams in tables)


def _teams_of(day: Day, competition: int | None) -> set[int]:
    races = standings.races_by_competition(day).get(competition, ())
    return {team for race in races for team in race.teams.values()}
