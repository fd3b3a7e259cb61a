"""Ranks, finalists and champions by the rules, from the notebook. No code is the product's."""

from dataclasses import dataclass, field
from fractions import Fraction


def scores(run):
    furthest = max(run.steps.values())
    found = dict.fromkeys(run.withdrawn, 0)
    for team in run.teams - run.withdrawn if furthest else ():
        share = min(99, Fraction(100 * run.steps[team], furthest))
        found[team] = 100 if team == run.winner else share
    return found


@dataclass
class Record:
    left: int
    wins: int = 0
    races: int = 0
    scores: list = field(default_factory=list)
    guest_in: set = field(default_factory=set)

    def merit(self, due):
        counted = len(self.scores) + self.left
        return self.wins, 100 if self.wins == due else Fraction(sum(self.scores), counted or 1)


def records(notes, fixtures, teams):
    """`fixtures` is the draw as it is shown: who is in each, and which run counts."""
    found = {team: Record(notes.due) for team in teams}
    first_round = [f for f in fixtures if f["stage"] in ("league", "series", "heat")]
    for fixture in sorted(first_round, key=lambda each: each["race"] or float("inf")):
        run, walkover = notes.runs.get(fixture["race"]), len(fixture["teams"]) == 1
        for team in run.teams if run else fixture["teams"]:
            record = found[team]
            if not record.left:
                record.guest_in.add(fixture["id"])
                continue
            record.left -= 1
            if walkover or (run and run.winner):
                record.races += 1
                record.wins += walkover or run.winner == team
            if run and run.winner and team in scores(run):
                record.scores.append(scores(run)[team])
    return found


def winner(notes, fixture):
    if run := notes.runs.get(fixture["race"]):
        return run.winner
    return fixture["teams"][0] if len(fixture["teams"]) == 1 else None


def is_over(notes, fixture):
    return bool(winner(notes, fixture)) or not fixture["teams"]


def places(merit):
    return {team: 1 + sum(other > own for other in merit.values()) for team, own in merit.items()}


def merits(notes, fixtures, found):
    """The won final, the wins and the mean score, and then each deciding race between equals."""
    champion = next((winner(notes, f) for f in fixtures if f["stage"] == "final"), None)
    merit = {team: (team == champion, *record.merit(notes.due)) for team, record in found.items()}
    by_id = {fixture["id"]: fixture for fixture in fixtures}
    for level, ids in notes.deciders:
        races = [by_id[n] for n in ids if n in by_id]
        if races and all(is_over(notes, race) for race in races):
            winners = {winner(notes, race) for race in races}
            groups = {team: {n for n in merit if merit[n] == merit[team]} for team in merit}
            merit = {n: (*merit[n], n in winners and groups[n] <= level) for n in merit}
    return merit
