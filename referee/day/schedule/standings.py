"""Each competition's leaderboard, from its counting runs."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.day.model import Day, RaceRecord, derived
from referee.day.schedule.fixtures import Schedule, schedule_of
from referee.day.schedule.scores import Score, scores
from referee.phrase import Phrase


class Standing(Struct, frozen=True):
    team: int
    # Equals share a rank.
    rank: int
    wins: int
    races: int
    reached: Phrase | None
    # In a league, what ranks teams with equal wins: their ground in per cent of the winners'.
    ground_percent: int | None = None


class ClubStanding(Struct, frozen=True):
    name: str
    rank: int
    teams: int
    wins: int
    races: int


class Ranking(Struct, frozen=True):
    rows: list[Standing]
    # Whether every race has been run, and the team that is then first by itself.
    finished: bool
    champion: int | None


@derived
def table(day: Day, competition: int) -> Ranking:
    if day.competitions[competition].style == "rematches":
        records = [
            record for record in races_by_competition(day)[competition] if not record.cancelled
        ]
        score = scores(records)
        merit = {team: score[team].wins for record in records for team in record.teams.values()}
        # A game that was left for a new one does not hold up the podium.
        shown = [day.races[track.race] for track in day.tracks.values() if track.race]
        awaited = [*records[-1:], *(record for record in shown if record in records)]
        return _table(merit, score, {}, finished=all(record.winner for record in awaited))
    schedule = schedule_of(day, competition)
    slots, final = schedule.slots.values(), schedule.final
    score, champion = scores(schedule.records(slots)), final.winner if final else None
    finished = all(slot.settled for slot in slots)
    if schedule.competition.style == "series":
        wins = {team: score[team].wins for team in schedule.teams}
        return _table(wins, score, {}, finished=finished)
    if schedule.competition.style == "league":
        league = scores(schedule.records(slot for slot in slots if slot is not final))
        order = {team: (team == champion, league[team].in_league) for team in schedule.teams}
        ranking = _table(order, score, {}, finished=finished, champion=champion)
        rows = [replace(row, ground_percent=league[row.team].percent) for row in ranking.rows]
        return replace(ranking, rows=rows)
    reach = _reach(schedule)
    rounds = {team: round_ for team, (round_, _) in reach.items()}
    reached = {team: Phrase(f"reached.{stage}") for team, (_, stage) in reach.items()}
    return _table(rounds, score, reached, finished=finished, champion=champion)


@derived
def races_by_competition(day: Day) -> defaultdict[int | None, list[RaceRecord]]:
    found = defaultdict(list)
    for record in day.races.values():
        found[record.competition].append(record)
    return found


def _table(
    merit: Mapping[int, Any],
    score: Mapping[int, Score],
    reached: Mapping[int, Phrase],
    *,
    finished: bool,
    champion: int | None = None,
) -> Ranking:
    rows = [
        Standing(team, rank, score[team].wins, score[team].races, reached.get(team))
        for team, rank in _ranks(merit).items()
    ]
    first = [row for row in rows if row.rank == 1]
    finished = finished and any(row.wins for row in rows)
    alone = first[0].team if finished and len(first) == 1 else None
    return Ranking(rows, finished, champion or alone)


def _ranks(merit: Mapping[Any, Any]) -> dict[Any, int]:
    """The best first."""
    first: dict[Any, int] = {}
    ordered = sorted(merit, key=merit.__getitem__, reverse=True)
    return {each: first.setdefault(merit[each], place) for place, each in enumerate(ordered, 1)}


def _reach(schedule: Schedule) -> dict[int, tuple[int, str]]:
    """By team, the latest round that it has a lane in, and that round's stage."""
    reach = dict.fromkeys(schedule.teams, (1, "heat"))
    for slot in schedule.slots.values():
        fixture = slot.fixture
        for team in slot.lanes.values() if fixture.stage != "last_chance" else ():
            reach[team] = max(reach[team], (fixture.round, fixture.stage))
        if fixture.stage == "final" and slot.winner:
            reach[slot.winner] = (fixture.round + 1, "champion")
    return reach


def beaten(schedule: Schedule) -> list[int]:
    """Teams that are present, with no race left to run and no final won. The best come first."""
    slots, final = schedule.slots.values(), schedule.final
    going_on = {team for slot in slots if not slot.settled for team in slot.lanes.values()}
    out = schedule.teams.keys() - {*going_on, *schedule.absent, final and final.winner}
    score, reach = scores(schedule.records(slots)), _reach(schedule)
    return sorted(out, key=lambda n: (reach[n][0], score[n].in_league, schedule.lot(n)))[::-1]


def clubs(day: Day, competition: int) -> list[ClubStanding]:
    """Totals by class or club. They rank by wins for each race, as classes differ in size.

    A later round adds only its win, or a class would drop for each team that got that far.
    """
    rows: defaultdict[str, list[Standing]] = defaultdict(list)
    for row in table(day, competition).rows:
        if club := day.teams[row.team].club:
            rows[club].append(row)
    totals = {c: (sum(r.wins for r in own), sum(r.races for r in own)) for c, own in rows.items()}
    later = scores(_later_rounds(day, competition))
    merit = {
        club: Fraction(wins, races - sum(later[row.team].races for row in rows[club]) or 1)
        for club, (wins, races) in totals.items()
    }
    return [ClubStanding(c, n, len(rows[c]), *totals[c]) for c, n in _ranks(merit).items()]


def _later_rounds(day: Day, competition: int) -> list[RaceRecord]:
    if day.competitions[competition].style == "rematches":
        return []
    schedule, stages = schedule_of(day, competition), ("semi", "last_chance", "final")
    return schedule.records(s for s in schedule.slots.values() if s.fixture.stage in stages)
