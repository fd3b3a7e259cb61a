"""A phone is in the race that its tablet is on, or is told what has happened."""

import pytest

from tests.served import Refused


def told(view):
    return view["notice"]["en"]


def test_a_heat_takes_its_phones_from_a_practice_on_the_other_course(event):
    event.knockout(2)
    event.send("practise", event.second)
    event.refuses("other course", "practise")
    event.send("start_fixture", fixture=1)
    event.send("bid", event.key_of("team", 1), worm="red", face="5")
    assert event.view()["worms"]["red"]["ready"]
    assert event.view(event.second)["race"] is None


@pytest.mark.parametrize("ended", [True, False])
def test_links_scanned_for_a_practice_go_on_into_the_first_race(event, ended):
    keys = event.send("practise")["keys"]
    if ended:
        event.send("end_practice")
        assert event.send("practise")["keys"] == keys
        event.send("end_practice")
    assert event.begin()["keys"] == keys


def test_planning_teams_leaves_a_stray_race_behind(event):
    stray = event.begin()["keys"]["red"]
    event.knockout(2)
    assert [team["id"] for team in event.send("practise")["teams"].values()] == [6, 7]
    assert "moved on" in told(event.view(stray))


def test_a_new_game_keeps_its_players_or_tells_their_phones(event):
    worms = [{"colour": "red"}, {"colour": "blue"}]
    keys = event.begin(format="table", worms=worms)["keys"]
    event.send("rename", team=2, name="Bo")
    view = event.begin(game="wurm_drin", players=2, same_players=True)
    assert [*view["keys"].values()] == [*keys.values()]
    assert (view["teams"]["toni"]["name"], event.phone(2)["race"]) == ("Bo", 2)
    assert "notice" not in event.phone(2)
    event.begin()
    assert "moved on" in told(event.phone(1))
    assert "sitting this one out" in told(event.phone(2))


def test_programs_may_play_several_races_at_once(event):
    first, second = event.begin(), event.begin()
    for view in (first, second):
        event.send("bid", view["keys"]["red"], worm="red", face="5")
        assert event.view(race=view["race"])["worms"]["red"]["ready"]


def test_phones_go_back_to_a_race_that_is_reopened_after_a_rematch(event):
    event.crown(event.begin()["race"])
    event.send("rematch")
    event.send("follow", race=1)
    assert "Race 2 is on hold" in told(event.phone(1))
    event.send("undo")
    assert (event.phone(1)["race"], "notice" in event.phone(1)) == (1, False)


def test_a_slip_stays_with_its_people_or_stops_working(event):
    event.knockout(2, 2)
    event.send("rename", team=3, name="Moles")
    slips = {team: event.key_of("team", team) for team in (1, 3)}
    teams = [[7, 8, 9], [1, 2, 4], [3, 5, 6]]
    event.send("form_teams", teams=[{"members": each} for each in teams], heats=[[0, 1, 2]])
    assert event.view(slips[3])["team"]["name"] == "Moles"
    with pytest.raises(Refused, match="401"):
        event.view(slips[1])
    event.send("revert")
    assert event.view(slips[1])["team"]["number"] == 1


def test_planning_again_after_a_race_loses_nothing(event):
    event.knockout(2, 2)
    event.send("rename", team=1, name="Moles")
    event.run(1)
    teams = [[1, 2, 3], [7, 8, 9]]
    event.send("form_teams", teams=[{"members": each} for each in teams], heats=[[0, 1]])
    day = event.day()
    assert [team["name"] for team in day["board"]["teams"].values()] == ["Moles", ""]
    assert [person["id"] for person in day["people"] if not person["placed"]] == [
        4,
        5,
        6,
        10,
        11,
        12,
    ]
    assert (
        day["competitions"][0]["standings"][0] | {"team": 1, "wins": 1}
        == day["competitions"][0]["standings"][0]
    )
    event.send("start_fixture", fixture=1)
    assert (event.phone(3)["race"], "made anew" in told(event.phone(3))) == (None, True)
    assert event.view(race=1)["teams"]["yellow"]["names"]["1"] == "P4 Family"


def test_a_cancelled_race_stops_counting_and_its_fixture_waits_again(event):
    event.knockout(2, 2)
    step = event.send("start_fixture", fixture=2)["step"]
    event.turn("5 6")
    event.refuses("Too late", "cancel_race", race=1, step=step)
    assert event.send("cancel_race", race=1)["race"] is None
    assert event.fixture(2)["race"] is None
    assert "Heat 2 was cancelled" in told(event.phone(3))
    event.refuses("cancelled", "next_turn", race=1)
    event.run(2)
    event.refuses("over", "cancel_race", race=2)
    assert "notice" not in event.phone(3)


def test_a_race_moves_to_the_other_course_with_its_bids(event):
    event.knockout(2, 2)
    event.send("start_fixture", fixture=1)
    event.send("bid", event.key_of("team", 1), worm="red", face="5")
    event.send("move_race", track=2)
    assert event.view(event.second)["worms"]["red"]["ready"]
    assert (event.view()["race"], event.phone(1)["track"]) == (None, 2)
    event.send("start_fixture", fixture=2)
    event.refuses("Course 2 is still in Heat 1", "move_race", track=2)


def test_a_race_started_by_mistake_is_discarded_with_its_teams(event):
    key = event.begin()["keys"]["red"]
    event.send("discard_race")
    assert (event.day()["races"], event.day()["competitions"]) == ([], [])
    with pytest.raises(Refused, match="401"):
        event.view(key)
    event.send("revert")
    assert event.view(key)["race"] == event.view()["race"] == 1


def test_undoing_a_win_ends_its_replay(event):
    event.crown(event.begin()["race"])
    event.send("show", screen="replay")
    assert event.send("undo")["screen"] == "race"


def test_a_new_event_asks_about_the_other_course_and_keeps_names_hidden(event):
    event.send("configure", watchers_see="no_names")
    event.send("start", event.second, game="wuermeln")
    event.refuses("Course 2 is still in Race 1", "new_event")
    event.send("new_event", end_races=True)
    assert event.day()["settings"]["watchers_see"] == "no_names"


def test_looking_back_at_a_side_game_does_not_send_its_players_for_new_codes(event):
    first = event.begin()
    event.crown(first["race"])
    second = event.send("rematch")["race"]
    event.send("follow", race=first["race"])
    assert event.view(first["keys"]["red"])["notice"]["en"].startswith("Race 2 is on hold.")
    event.crown(second)
    assert not event.view(first["keys"]["red"]).get("notice")
    assert not event.day()["may_rematch"]
    event.send("follow", race=second)
    assert event.day()["may_rematch"]


def test_the_overview_has_a_side_games_teams_but_not_those_of_a_replaced_plan(event):
    event.knockout(2)
    old = event.run(1)
    event.knockout(2)
    event.begin(worms=[{"colour": "red"}, {"colour": "blue"}])
    assert [*event.day()["teams"]] == ["3", "4", "5", "6"]
    event.send("follow", race=old)
    assert [*event.day()["teams"]] == ["3", "4"]
    assert not event.day()["may_rematch"]


def test_records_name_the_game_for_all_its_races_once_any_title_is_shared(event):
    event.crown(event.begin(format="table")["race"])
    event.crown(event.send("rematch")["race"])
    event.begin(format="two_player")
    titles = [race["title"]["en"] for race in event.day()["races"]]
    assert titles == ["Game for two: Race 1", "Table game: Race 2", "Table game: Race 1"]
