"""Only races that have not started change."""

from collections import Counter

import pytest


def races_each(event):
    fixtures = [each for each in event.schedule()["fixtures"] if each["stage"] != "final"]
    assert all(3 <= len(each["teams"]) <= 5 for each in fixtures)
    return Counter(team for each in fixtures for team in each["teams"])


def order(event):
    return [each["id"] for each in event.schedule()["fixtures"]]


def run_the_rest(event):
    while ready := event.day()["ready"]:
        event.run(ready[0])
    assert event.day()["board"]["finished"]


def test_a_league_takes_in_late_teams_and_does_without_one_that_goes(event):
    event.league(10, 2)
    assert event.final()["teams"] == [None] * 5
    event.run(1)
    first = event.fixture(1)
    event.send("add_teams", teams=event.formations(3))
    assert races_each(event) == dict.fromkeys(range(1, 14), 2)
    gone = first["teams"][1]
    event.send("mark_away", team=gone, away=True)
    assert races_each(event) == dict.fromkeys(range(1, 14), 2) | {gone: 1}
    assert "marked as gone" in event.phone(gone)["notice"]["en"]
    event.send("mark_away", team=gone, away=False)
    assert races_each(event) == dict.fromkeys(range(1, 14), 2)
    assert event.fixture(1) == first
    assert [event.phone(team)["team"]["number"] for team in (1, 13)] == [1, 13]
    assert all(event.phone(team)["next"] for team in range(1, 14))
    run_the_rest(event)


@pytest.mark.parametrize("late", [1, 3, 7, 22])
@pytest.mark.parametrize("raced", [0, 1, 2])
def test_a_knockout_takes_in_late_teams_on_the_way_to_one_final(event, late, raced):
    event.knockout(5, 5)
    for heat in range(1, raced + 1):
        event.run(heat)
    event.send("add_teams", teams=event.formations(late))
    finalists = [team for team in event.final()["teams"] if team]
    first = [
        each for each in event.schedule()["fixtures"] if each["stage"] not in ("semi", "final")
    ]
    assert {team for each in first for team in each["teams"]} == {*range(1, 11 + late)}
    run_the_rest(event)
    fixtures = event.schedule()["fixtures"]
    later = {t for each in fixtures if each["stage"] in ("semi", "final") for t in each["teams"]}
    assert {*finalists} <= {*event.final()["teams"]}
    assert later <= {each["winner"] for each in fixtures if each["stage"] != "final"}
    assert raced or later == {each["winner"] for each in fixtures}


def test_a_series_takes_in_a_team_or_goes_on_as_a_league(event):
    event.knockout(4, races=2)
    event.run(1)
    event.send("add_teams", teams=event.formations(1))
    assert (event.fixture(1)["teams"], event.fixture(2)["teams"]) == ([1, 2, 3, 4], [1, 2, 3, 4, 5])
    event.send("add_teams", teams=event.formations(3))
    assert races_each(event) == dict.fromkeys(range(1, 9), 2)
    assert "final" not in {each["stage"] for each in event.schedule()["fixtures"]}
    run_the_rest(event)


@pytest.mark.parametrize(("teams", "each", "left"), [(11, 2, 4), (16, 1, 3), (6, 3, 3), (13, 2, 5)])
def test_a_team_that_goes_leaves_no_race_to_spare(event, teams, each, left):
    event.league(teams, each, final=False)
    event.send("mark_away", team=teams, away=True)
    assert len(order(event)) == left
    assert races_each(event) == dict.fromkeys(range(1, teams), each)
    event.send("mark_away", team=teams, away=False)
    assert races_each(event) == dict.fromkeys(range(1, teams + 1), each)


def test_a_team_that_goes_changes_no_other_lane_if_that_saves_no_race(event):
    event.league(12, 2, final=False)
    lanes = [each["colours"] for each in event.schedule()["fixtures"]]
    event.send("mark_away", team=12, away=True)
    assert [each["colours"] for each in event.schedule()["fixtures"]] == [
        {colour: team for colour, team in race.items() if team != 12} for race in lanes
    ]


def test_latecomers_take_the_lane_of_a_team_that_has_left_a_series(event):
    event.knockout(5, races=2)
    event.run(1)
    event.send("mark_away", team=2, away=True)
    event.send("add_teams", teams=event.formations(1))
    board = event.day()["board"]
    assert (board["style"], len(board["fixtures"])) == ("series", 2)
    assert event.fixture(2)["teams"] == [1, 6, 3, 4, 5]
    assert [board["teams"][team]["title"]["en"] for team in "26"] == ["Team 2", "Team 6"]
    event.run(2)
    teams = event.send("rematch")["teams"]
    assert [team["id"] for team in teams.values()] == [1, 6, 3, 4, 5]


@pytest.mark.parametrize("calling_off", ["cancel_race", "discard_race"])
def test_a_race_of_a_series_that_is_called_off_takes_in_those_who_came(event, calling_off):
    event.knockout(5, races=2)
    race = event.send("start_fixture", fixture=1)["race"]
    event.send("mark_away", team=2, away=True)
    event.send("add_teams", teams=event.formations(1))
    event.send(calling_off, race=race)
    assert event.fixture(1)["teams"] == [1, 6, 3, 4, 5]
    event.send("revert")
    assert (event.fixture(1)["teams"], event.fixture(1)["race"]) == ([1, 2, 3, 4, 5], race)


@pytest.mark.parametrize(("also_gone", "style"), [([], "league"), ([4], "series")])
def test_a_team_comes_back_to_a_series_that_gave_its_lane_away(event, also_gone, style):
    event.knockout(5, races=2)
    event.run(1)
    event.send("mark_away", team=2, away=True)
    event.send("add_teams", teams=event.formations(1))
    for team in also_gone:
        event.send("mark_away", team=team, away=True)
    event.send("mark_away", team=2, away=False)
    assert event.day()["board"]["style"] == style
    assert races_each(event)[2] >= 2
    run_the_rest(event)


def test_nobody_comes_late_who_is_in_a_team(event):
    event.league(6, 1)
    event.refuses("P1 Family is already in a team", "add_teams", teams=[{"members": [1, 0, 0]}])


def test_a_finalist_who_is_left_alone_wins_or_meets_the_best_beaten_teams(event):
    event.knockout(3, 3)
    event.send("start_fixture", fixture=1)
    event.turn("5 6 7")
    event.send("win", worm="blue")
    event.run(2, 4)
    assert event.day()["board"]["fillers"][:2] == [2, 1]
    event.send("mark_away", team=4, away=True)
    assert event.day()["board"]["champion"] == 3
    event.refuses("at least two teams", "start_fixture", fixture=3)
    event.refuses("marked as gone", "edit_fixture", fixture=3, teams=[3, 4])
    event.send("edit_fixture", fixture=3, teams=[3, *event.day()["board"]["fillers"]])
    assert {*event.final()["teams"]} == {1, 2, 3, 5, 6}
    assert event.final()["colours"]["blue"] == 3
    event.run(3)


def test_a_heat_with_one_team_left_is_a_walkover(event):
    event.knockout(2, 2)
    event.send("mark_away", team=1, away=True)
    assert event.final()["teams"] == [2, None]
    run_the_rest(event)
    event.send("mark_away", team=1, away=False)
    assert (event.day()["ready"], event.day()["board"]["finished"]) == ([], True)


def test_races_are_added_changed_moved_and_removed(event):
    event.league(10, 1)
    event.run(1)
    event.send("edit_fixture", teams=[1, 2, 3], before=2)
    assert order(event) == [1, 4, 2, 3]
    event.send("edit_fixture", fixture=4, teams=[4, 5, 6, 7], before=3)
    assert (order(event), {*event.fixture(4)["teams"]}) == ([1, 2, 4, 3], {4, 5, 6, 7})
    event.send("add_teams", teams=event.formations(2))
    assert {*event.fixture(4)["teams"]} == {4, 5, 6, 7}
    event.refuses("already started", "edit_fixture", fixture=1, teams=[])
    event.refuses("Final has to come after", "edit_fixture", fixture=3, before=2)
    event.refuses("only one lane", "edit_fixture", fixture=2, teams=[1, 1, 2])
    event.refuses("not in the schedule", "edit_fixture", teams=[1, 99])
    event.send("edit_fixture", fixture=4, teams=[])
    assert 4 not in order(event)


@pytest.mark.parametrize("raced", [False, True])
def test_a_last_chance_gives_back_the_lane_of_a_winner_who_had_gone(event, raced):
    event.knockout(2, 2, 2, 2, 2)
    heats = [event.run(heat, 2 * heat - 1) for heat in range(1, 6)]
    event.send("mark_away", team=1, away=True)
    event.send("last_chance", teams=[4, 6])
    if raced:
        event.run(7, 4)
    assert {*event.final()["teams"]} == {3, 5, 7, 9, 4 if raced else None}
    event.send("mark_away", team=1, away=False)
    assert sorted(event.final()["teams"]) == [1, 3, 5, 7, 9]
    event.send("mark_away", team=1, away=True)
    event.crown(heats[0], 2)
    assert sorted(event.final()["teams"]) == [2, 3, 5, 7, 9]


def test_a_last_chance_is_added_and_removed_like_any_race(event):
    event.knockout(3, 3)
    event.run(1, 1)
    event.send("edit_fixture", teams=[2, 3])
    assert (event.fixture(4)["stage"], event.final()["teams"]) == ("last_chance", [1, None, None])
    event.send("edit_fixture", fixture=4, teams=[])
    assert event.final()["teams"] == [1, None]
