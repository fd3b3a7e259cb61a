"""Who has been playing the small games, for the tablet to offer them again."""

from msgspec import Struct

from referee.day.model import worms_in
from referee.day.races import players
from referee.games.wuermeln.board.model import Table, Temper
from referee.store.ledger import Ledger


class Seat(Struct, frozen=True):
    worms: list[str]
    # None for a bot, and for someone who is not on the list.
    person: int | None
    bot: Temper | None


class LastGame(Struct, frozen=True):
    race: int
    # Its format, or else the game.
    kind: str
    seats: list[Seat]


class Players(Struct, frozen=True):
    # The latest to have played come first.
    recent: list[int]
    # By team, its player.
    of_team: dict[int, int]
    # The kinds of game that have standings.
    kinds: list[str]
    last_game: LastGame | None


def players_view(ledger: Ledger, track: int) -> Players:
    day = ledger.day
    of_team = {n: t.player for n, t in day.teams.items() if t.player and t.player in day.people}
    played = (team for race in reversed(day.races.values()) for team in race.teams.values())
    recent = list(dict.fromkeys(of_team[team] for team in played if team in of_team))
    kinds = sorted({each.label for each in day.competitions.values() if each.style == "rematches"})
    if (race := players.last_game(day, track)) is None:
        return Players(recent, of_team, kinds, None)
    record, state = day.races[race], ledger.state(race)
    bots = state.bots if isinstance(state, Table) else {}
    seats = []
    for team in dict.fromkeys(record.teams.values()):
        worms = worms_in(record.teams, team)
        bot = next((temper for worm, temper in bots.items() if worm in worms), None)
        seats.append(Seat(worms, None if bot else of_team.get(team), bot))
    last = LastGame(race, record.setup.get("format", record.game), seats)
    return Players(recent, of_team, kinds, last)
