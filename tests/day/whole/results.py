"""Holds the product's ranks, finalists and champions to the notebook's."""

import json
from collections import Counter

from referee.reports import exports
from tests.day.whole import ranking


def _tables(play):
    exported = json.loads(exports.export(play.desk.ledger, "json"))["standings"]
    shown = [row | {"rank": row["place"]} for row in play.schedule["standings"]]
    return shown, exported, play.day["board"]["standings"]


def ranks_follow_the_rules(play):
    notes, fixtures = play.notes, play.schedule["fixtures"]
    if not notes.plan:
        return
    found = ranking.records(notes, fixtures, [row["team"] for row in play.schedule["standings"]])
    if notes.knockout:
        merit, wins, races = _in_a_knockout(notes, fixtures, found)
    else:
        merit = ranking.merits(notes, fixtures, found)
        wins, races = (
            {n: getattr(r, name) for n, r in found.items()} for name in ("wins", "races")
        )
        guests = {(f["id"], team) for f in fixtures for team in f["guests"]}
        assert guests == {(n, team) for team, record in found.items() for n in record.guest_in}
        _finalists_are_the_best(play, found)
    places = ranking.places(merit) if merit else {}
    for rows in _tables(play):
        assert [(r["wins"], r["races"]) for r in rows] == [
            (wins[r["team"]], races[r["team"]]) for r in rows
        ]
        assert not merit or {row["team"]: row["rank"] for row in rows} == places
    _a_finished_day_has_a_champion(play, {team for team in places if places[team] == 1})


def _in_a_knockout(notes, fixtures, found):
    """Its losers rank by the round that they reached, which its own tests check."""
    wins, races = Counter(), Counter()
    for fixture in fixtures:
        if (run := notes.runs.get(fixture["race"])) and run.winner:
            own = {n for n in run.teams if fixture["stage"] != "extra" or not found[n].races}
            races.update(own)
            wins.update(own & {run.winner})
    if notes.winners_go_on:
        earlier = set()
        for fixture in sorted(fixtures, key=lambda each: each["stage"] == "final"):
            if fixture["stage"] == "final" and not fixture["race"]:
                assert {*fixture["teams"]} <= {None, *earlier}
            earlier.add(ranking.winner(notes, fixture))
    return {}, wins, races


def _finalists_are_the_best(play, found):
    notes, fixtures = play.notes, play.schedule["fixtures"]
    final = next((f for f in fixtures if f["stage"] == "final"), None)
    if not final or final["race"] or not notes.winners_go_on:
        return
    if not all(ranking.is_over(notes, f) for f in fixtures if f["stage"] in ("league", "playoff")):
        return
    merit = {n: r.merit(notes.due) for n, r in found.items() if r.races and n not in play.away}
    merit = {n: merit[n] for n in merit if found[n].wins or n not in notes.late}
    unbeaten = {n for n in merit if merit[n][0] == notes.due} - notes.late
    semis = [f for f in fixtures if f["stage"] == "semi"]
    if len(unbeaten) > 5 or any(semi["race"] for semi in semis):
        assert unbeaten <= {team for semi in semis for team in semi["teams"]}
        return
    finalists, out = {*final["teams"]}, merit.keys() - {*final["teams"]}
    assert not semis and unbeaten <= finalists and len(finalists) == min(5, len(merit))
    assert all(merit[inside] >= merit[outside] for inside in finalists for outside in out)
    level = any(merit[inside] == merit[n] for inside in finalists - unbeaten for n in out)
    raced_for_it = any(f["stage"] == "playoff" for f in fixtures)
    assert raced_for_it or bool(final["lot"]) == level


def _a_finished_day_has_a_champion(play, first):
    notes, fixtures = play.notes, play.schedule["fixtures"]
    champions, level = {*play.schedule["champions"]}, {*play.schedule["level"]}
    of_final = next((ranking.winner(notes, f) for f in fixtures if f["stage"] == "final"), None)
    finished = all(ranking.is_over(notes, f) for f in fixtures)
    if of_final or not finished or not any(ranking.winner(notes, f) for f in fixtures):
        assert (champions, level) == ({of_final} - {None}, set())
    elif notes.knockout:
        assert champions or level
    elif len(first) == 1 or first == notes.shared:
        assert (champions, level) == (first, set())
    else:
        assert (champions, level) == (set(), first)
