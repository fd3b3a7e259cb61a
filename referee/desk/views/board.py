"""The event's leaderboard as data: standings, the bracket, and what is on now and next."""

from typing import Any

from referee.day.model import Day
from referee.day.people.person import first_name
from referee.day.schedule import fixtures as schedule
from referee.day.schedule.standings import champion_of, standings


def public_name(day: Day, name: str) -> str:
    """What strangers may see of a person's name."""
    return first_name(name) if day.settings.watchers_see == "first_names" else ""


def team_name(day: Day, team: int, *, public: bool) -> str:
    record = day.teams[team]
    # A team without hats is one player, so its name is a person's.
    return public_name(day, record.name) if public and not record.crew.hats else record.name


def board(day: Day, track: int, *, public: bool) -> dict[str, Any]:
    race = day.races.get(day.track(track).race or 0)
    rows = standings(day, list(dict.fromkeys(race.teams.values())) if race else None)
    numbers = schedule.team_numbers(day)
    fixtures = [_fixture(day, number) for number in schedule.in_order(day)]
    colours = {team: colour for fixture in fixtures for colour, team in fixture["teams"].items()}
    return {
        "teams": {
            (team := row["team"]): {
                "name": team_name(day, team, public=public),
                "number": numbers.get(team),
                "colour": colours.get(team, day.teams[team].colour),
            }
            for row in rows
        },
        "standings": rows,
        "champion": champion_of(day),
        "fixtures": fixtures,
    }


def _fixture(day: Day, number: int) -> dict[str, Any]:
    fixture, record = day.fixtures[number], schedule.record_of(day, number)
    flagged = schedule.is_flagged(day, number)
    unknown = [n for n in fixture.winners_of if not record and not schedule.winner_of(day, n)]
    return {
        "id": number,
        "title": schedule.title(day, number),
        "stage": fixture.stage,
        "round": fixture.round,
        "teams": schedule.colours(day, number),
        "awaits": [schedule.title(day, n) for n in unknown],
        "race": fixture.race,
        "track": record.track if record else None,
        "winner": schedule.winner_of(day, number),
        "flagged": flagged,
        "obstacle": schedule.obstacle(day, number) if flagged or not record else None,
    }
