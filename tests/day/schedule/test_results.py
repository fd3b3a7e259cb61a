"""Which results count, and what they add up to."""

from collections import Counter
from itertools import product

import pytest


def places(event):
    return {row["team"]: row["place"] for row in event.schedule()["standings"]}


@pytest.mark.parametrize("finished", [False, True])
def test_a_final_on_a_result_that_has_changed_is_void_everywhere(event, finished):
    event.knockout(2, 2)
    heat = event.run(1, 1)
    event.run(2, 4)
    final = event.send("start_fixture", fixture=3)["race"]
    if finished:
        event.crown(final, 1)
    event.crown(heat, 2)
    assert ({*event.final()["teams"]}, event.final()["race"]) == ({2, 4}, None)
    for key in (event.key, event.key_of("watch"), event.key_of("team", 1), event.key_of("team", 4)):
        assert "Final does not count" in event.view(key)["notice"]["en"]
    assert (event.view(race=final)["winner"], event.day()["board"]["champion"]) == (None, None)
    event.refuses("does not count", "undo" if finished else "close", race=final)
    again = event.run(3, 2)
    winners = {race["id"]: race["winner"] for race in event.day()["races"]}
    assert (winners[final], bool(winners[again])) == (None, True)
    assert places(event) == {2: 1, 4: 2, 1: 3, 3: 3}


def test_a_final_counts_again_once_the_heat_has_its_old_winner(event):
    event.knockout(2, 2)
    heat = event.run(1, 1)
    event.run(2, 4)
    event.run(3, 4)
    event.crown(heat, 1)
    assert event.day()["board"]["champion"] == 4


@pytest.mark.parametrize("raced", [False, True])
def test_a_deposed_winner_takes_the_new_winners_lane_in_the_last_chance(event, raced):
    event.knockout(3, 3)
    heat = event.run(1, 1)
    event.run(2, 4)
    event.send("last_chance", teams=[2, 5])
    if raced:
        event.run(4, 2)
    event.crown(heat, 2)
    assert ({*event.fixture(4)["teams"]}, event.fixture(4)["race"]) == ({1, 5}, None)
    event.run(4, 1)
    assert {*event.final()["teams"]} == {1, 2, 4}
    event.run(3)


def test_a_finalist_keeps_the_colour_that_it_was_promised(event):
    event.knockout(2, 2, 2)
    event.run(3, 5)
    promised = event.phone(5)["next"]["en"]
    assert "Final, as Red" in promised
    event.run(1, 1)
    event.run(2, 3)
    assert event.final()["colours"]["red"] == 5


def test_rematches_of_a_series_count_towards_it(event):
    event.knockout(5)
    event.run(1, 3)
    for _ in range(2):
        event.crown(event.send("rematch")["race"], 1)
    assert (event.day()["board"]["champion"], places(event)[3]) == (1, 2)


def test_each_run_of_rematches_has_its_own_name_and_standings(event):
    event.crown(event.begin(format="table")["race"], 1)
    for _ in range(2):
        event.crown(event.send("rematch")["race"], 2)
    event.knockout(5, races=3)
    for fixture in (1, 2, 3):
        event.run(fixture)
    event.send("name_competition", competition=2, name="Cup")
    day = event.day()
    assert [(row["team"], row["wins"]) for row in day["competitions"][0]["standings"]][:2] == [
        (2, 2),
        (1, 1),
    ]
    titles = [race["title"]["en"] for race in day["races"]]
    assert (titles[0], titles[3]) == ("Cup: Race 3", "Table game: Race 3")


def test_a_player_of_two_worms_goes_by_both(event):
    event.begin(format="two_player")
    event.send("win", worm="green", by_decision=True)
    event.send("show", screen="podium")
    board = event.view(event.key_of("watch"))["board"]
    assert board["teams"][str(board["champion"])]["title"]["en"] == "Blue and Green"
    assert board["teams"][str(board["champion"])]["worms"] == ["blue", "green"]


def test_a_league_ranks_by_wins_and_then_by_score(event):
    event.league(6, 1)
    won, second = [], []
    for fixture, bids in ((1, "5 6 7"), (2, "5 5 6")):
        view = event.send("start_fixture", fixture=fixture)
        event.turn(bids)
        worms = [*view["teams"]]
        event.send("win", worm=worms[2])
        won.append(view["teams"][worms[2]]["id"])
        second.append([view["teams"][worm]["id"] for worm in worms[:2]])
    (five, six), clashed = second
    assert places(event) == {**dict.fromkeys(won, 1), six: 3, five: 4, **dict.fromkeys(clashed, 5)}
    finalists = event.final()["teams"]
    assert len({*finalists} & {*clashed}) == 1
    event.restart()
    assert event.final()["teams"] == finalists
    event.send("mark_away", team=six, away=True)
    assert {*event.final()["teams"]} == {*won, five, *clashed}
    event.run(3, five)
    event.send("mark_away", team=six, away=False)
    assert (event.day()["board"]["champion"], places(event)[five]) == (five, 1)


def test_classes_have_totals(event):
    people = [{"name": f"P{n}", "class": "4a" if n < 6 else "4b"} for n in range(9)]
    event.send("add_people", people=people)
    event.send(
        "form_teams", teams=[{"members": [n, n + 1, n + 2]} for n in (1, 4, 7)], heats=[[0, 1, 2]]
    )
    event.run(1, 2)
    assert event.day()["board"]["clubs"] == [
        {"name": "4a", "rank": 1, "teams": 2, "wins": 1, "races": 2, "won_final": False},
        {"name": "4b", "rank": 2, "teams": 1, "wins": 0, "races": 1, "won_final": False},
    ]


def class_of(team):
    return "aabbcc"[team - 1]


def class_ranks(event):
    return {club["name"]: club["rank"] for club in event.day()["board"]["clubs"]}


@pytest.mark.parametrize("style", ["league", "knock-out"])
def test_a_lost_final_costs_a_class_nothing(event, style):
    """Three classes of two teams win equally often, and differ in how many reach the final."""
    event.send("add_people", people=[{"name": f"P{n}", "class": "abc"[n // 6]} for n in range(18)])
    teams = [{"members": [n, n + 1, n + 2]} for n in range(1, 19, 3)]
    if style == "league":
        event.send("form_teams", teams=teams, races_each=3)
    else:
        event.send("form_teams", teams=teams, heats=[[0, 1], [2, 3], [4, 5]])
    first_round = [each for each in event.schedule()["fixtures"] if each["stage"] != "final"]
    winners = next(
        choice
        for choice in product(*(each["teams"] for each in first_round))
        if len({*Counter(map(class_of, choice)).values()}) == 1
        and len({*map(class_of, choice)}) == 3
    )
    for fixture, winner in zip(first_round, winners, strict=True):
        event.run(fixture["id"], winner)
    assert class_ranks(event) == {"a": 1, "b": 1, "c": 1}
    final = event.final()
    if style == "knock-out":
        event.send("edit_fixture", fixture=final["id"], teams=[*final["teams"], 2])
    finalists = Counter(class_of(team) for team in event.final()["teams"])
    [(usual, _)] = Counter(finalists.values()).most_common(1)
    each_class = {class_of(team): team for team in event.final()["teams"]}.values()
    champion, *others = sorted(each_class, key=lambda team: finalists[class_of(team)] != usual)
    assert sorted(finalists[class_of(team)] for team in others) == [1, 2]
    event.run(final["id"], champion)
    assert class_ranks(event) == {"a": 2, "b": 2, "c": 2, class_of(champion): 1}
