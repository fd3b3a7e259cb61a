"""The event's leaderboard. Only the referee's results count, never ground covered."""

from collections import Counter
from typing import Any

from referee.day.model import Day
from referee.day.schedule import fixtures as schedule
from referee.phrase import Phrase


def standings(day: Day, among: list[int] | None = None) -> list[dict[str, Any]]:
    """Ranks by how far a team came in a knock-out, and otherwise by wins. Equals share a rank.

    Without a schedule the teams are those in `among`, or else all that have raced.
    """
    teams = schedule.scheduled(day) or among or [n for n, team in day.teams.items() if team.race]
    counted = [fixture.race for fixture in day.fixtures.values() if fixture.race]
    records = [day.races[n] for n in (counted if day.fixtures else day.races) if n > 0]
    wins = Counter(record.winning_team for record in records)
    raced = Counter(t for record in records if record.winner for t in {*record.teams.values()})
    reach = _reach(day)
    score = {team: reach[team][0] if reach else wins[team] for team in teams}
    ordered = sorted(teams, key=lambda team: -score[team])
    rank: dict[int, int] = {}
    for place, team in enumerate(ordered, 1):
        rank.setdefault(score[team], place)
    return [
        {
            "team": team,
            "rank": rank[score[team]],
            "wins": wins[team],
            "races": raced[team],
            "reached": reach[team][1] if reach else None,
        }
        for team in ordered
    ]


def _reach(day: Day) -> dict[int, tuple[int, Phrase]]:
    final = schedule.final_of(day)
    if final is None:
        return {}
    reach = {}
    for number in schedule.in_order(day):
        fixture = day.fixtures[number]
        if fixture.stage != "last_chance":
            for team in filter(None, schedule.entrants(day, number)):
                reach[team] = (fixture.round, Phrase(f"reached.{fixture.stage}"))
    if champion := champion_of(day):
        reach[champion] = (day.fixtures[final].round + 1, Phrase("reached.champion"))
    return reach


def champion_of(day: Day) -> int | None:
    """The final's winner, unless the final was run on a result that has changed."""
    final = schedule.final_of(day)
    return schedule.winner_of(day, final) if final and not schedule.is_flagged(day, final) else None
