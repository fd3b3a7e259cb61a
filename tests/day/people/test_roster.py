"""A person has one place, and a change made anywhere shows everywhere."""

import pytest

from tests.served import Refused


def test_a_no_shows_worm_closes_up(event):
    event.knockout(5, size=7)
    event.send("remove_people", people=[1])
    red = event.send("start_fixture", fixture=1)["worms"]["red"]
    assert (red["line"], red["holder"]) == ([2, 3, 4, 5, 6, 7], 2)


def test_a_latecomer_takes_the_hat_that_is_lying_spare(event):
    event.knockout(2, size=4)
    event.send("remove_people", people=[2])
    event.send("place_person", name="Late", team=1)
    event.send("place_person", name="Later", team=1)
    assert event.hats(1) == {1: 1, 2: 9, 3: 3, 4: 4, 5: 10}


def test_a_worm_with_nobody_left_has_gone_and_clearing_the_list_only_takes_the_names(event):
    event.knockout(3)
    event.send("remove_people", people=[1, 2, 3])
    assert event.fixture(1)["teams"] == [2, 3]
    event.send("remove_people", people=[*range(4, 10)])
    assert event.hats(2) == {1: None, 2: None, 3: None}
    assert event.fixture(1)["teams"] == [2, 3]


def test_someone_put_into_two_worms_is_in_the_second(event):
    event.knockout(3)
    (spare,) = event.people(1)
    event.send("start_fixture", fixture=1)
    event.send("arrive", worm="red", person=spare)
    event.refuses("already in this team", "arrive", worm="red", person=spare)
    event.send("arrive", worm="blue", person=spare)
    assert (event.line("red"), event.line("blue")) == ([1, 2, 3], [1, 2, 3, 4])
    assert (event.hats(1), event.hats(3)[4]) == ({1: 1, 2: 2, 3: 3}, spare)
    event.send("undo")
    assert (event.line("red"), event.line("blue")) == ([1, 2, 3, 4], [1, 2, 3])
    assert event.hats(1)[4] == spare


def test_a_substitute_from_the_other_course_leaves_their_worm_there(event):
    event.knockout(2, 2)
    event.send("start_fixture", event.second, fixture=2)
    event.send("start_fixture", fixture=1)
    event.send("substitute", worm="red", hat=2, person=8)
    assert event.view(event.second)["worms"]["red"]["line"] == [1, 3]
    assert event.view()["teams"]["red"]["names"]["2"] == "P8 Family"
    event.refuses("at least 2", "substitute", worm="red", hat=1, person=7)
    event.send("undo")
    assert event.view(event.second)["worms"]["red"]["line"] == [1, 2, 3]
    assert (event.hats(1)[2], event.hats(3)[2]) == (2, 8)


def test_a_removal_reaches_the_race_and_outlives_its_undo(event):
    event.knockout(2, size=4)
    event.send("start_fixture", fixture=1)
    event.turn("5 6")
    event.send("remove_people", people=[2])
    event.send("undo")
    assert (event.view()["phase"], event.line("red")) == ("bidding", [1, 3, 4])
    event.send("revert")
    assert (event.line("red"), event.hats(1)[2]) == ([1, 2, 3, 4], 2)


def test_undo_brings_back_no_hat_whose_wearer_has_gone_home(event):
    event.knockout(2, size=4)
    event.send("start_fixture", fixture=1)
    event.send("leave", worm="red", hat=3)
    event.send("remove_people", people=[3])
    event.send("undo")
    assert event.line("red") == [1, 2, 4]


def test_an_arrival_that_is_taken_back_leaves_nobody_behind(event):
    event.knockout(2)
    before = event.day()["people"], event.hats(1)
    for begin, fields in (("practise", {}), ("start_fixture", {"fixture": 1})):
        event.send(begin, **fields)
        event.send("arrive", worm="red", name="Newcomer")
        assert len(event.hats(1)) == 4
        event.send("undo")
        assert (event.day()["people"], event.hats(1)) == before


@pytest.mark.parametrize("ended", [True, False])
def test_no_shows_and_latecomers_of_a_practice_are_kept(event, ended):
    event.knockout(2, size=4)
    event.send("practise")
    event.send("leave", worm="red", hat=2)
    event.send("substitute", worm="red", hat=3, name="Stand-in")
    event.send("arrive", worm="yellow", name="Late Lou")
    link = event.key_of("person", 10)
    if ended:
        event.send("end_practice")
    event.send("start_fixture", fixture=1)
    event.restart()
    assert (event.hats(1), event.hats(2)[5]) == ({1: 1, 3: 9, 4: 4}, 10)
    assert (event.line("red"), event.line("yellow")) == ([1, 3, 4], [1, 2, 3, 4, 5])
    assert (event.view(link)["race"], event.view(link)["me"]["hat"]) == (1, 5)


@pytest.mark.parametrize(("size", "red"), [(7, [1, 3, 4, 5, 6, 7]), (4, [1, 2, 3, 4])])
def test_a_practice_with_no_plan_hands_its_worms_on_unless_their_size_is_chosen(event, size, red):
    event.send("practise")
    event.send("leave", worm="red", hat=2)
    event.send("arrive", worm="blue", name="Late Lou")
    event.send("end_practice")
    event.send("practise")
    assert event.line("blue") == [*range(1, 9)]
    view = event.begin(worms=[{"colour": "red", "size": size}, {"colour": "blue"}])
    assert (event.line("red"), view["undo"]) == (red, None)
    assert view["teams"]["blue"]["names"] == {"8": "Late Lou"}
    assert event.view(event.key_of("person", 1))["me"]["hat"] == 8


def test_a_setter_who_is_voted_out_in_a_practice_is_back_for_the_race(event):
    teams = [{"members": [0] * 4, "setter": 0}] * 2
    event.send("form_teams", teams=teams, heats=[[0, 1]])
    event.send("practise")
    view = event.send("show_of_hands", worm="red", nominee=1, voters=[1, 2, 3])
    assert view["worms"]["red"]["setter"] == 1
    event.send("leave", worm="red", hat=2)
    assert event.send("start_fixture", fixture=1)["worms"]["red"]["setter"] == 5
    assert event.line("red") == [1, 3, 4]


def test_a_finished_race_remembers_who_ran(event):
    event.knockout(2, races=2)
    first = event.run(1)
    event.send("start_fixture", fixture=2)
    event.send("substitute", worm="red", hat=1, name="Stand-in")
    event.crown(first, 1)
    assert event.view(race=first)["teams"]["red"]["names"]["1"] == "P1 Family"
    assert event.view()["teams"]["red"]["names"]["1"] == "Stand-in"


def test_the_worm_moves_the_posts_once_its_assistants_have_joined_teams(event):
    spare = event.people(2)
    event.knockout(2, size=5, assistants=True)
    event.send("start_fixture", fixture=1)
    assert event.turn("X 7", 5)["order"][0]["posts"] is None
    event.send("next_turn")
    event.send("arrive", worm="red", person=spare[0])
    assert event.turn("6 X", 5)["order"][0]["posts"] == [2, 3]


def test_erased_people_are_gone_and_their_hats_stay(event):
    event.knockout(2)
    key = event.day()["people"][0]["key"]
    event.send("erase_names")
    assert (event.day()["people"], event.day()["revert"]) == ([], None)
    assert event.hats(1) == {1: None, 2: None, 3: None}
    with pytest.raises(Refused, match="401"):
        event.view(key)
    event.people(1000)


def test_a_name_typed_on_a_phone_is_neither_shown_nor_spoken_until_it_is_approved(event):
    event.knockout(2)
    event.send("configure", signup_open=True)
    key = event.send("sign_up", event.key_of("signup"), id="once", name="Rude Word")["key"]
    assert event.send("sign_up", event.key_of("signup"), id="once", name="Rude Word")["key"] == key
    event.send("place_person", person=7, team=1, hat=1)
    event.send("start_fixture", fixture=1)
    event.turn("6 7")
    others = [event.key_of("watch"), event.key_of("team", 1), event.key_of("team", 2)]
    assert not [each for each in others if "Rude" in str(event.view(each))]
    assert "Rude" not in str(event.view()["calls"])
    assert event.view(key)["me"]["name"] == "Rude Word"
    event.send("approve_names", people=[7])
    assert "Rude" in str(event.view(others[0])["calls"])


def test_a_persons_key_follows_its_owner_and_does_what_falls_to_their_hat(event):
    event.knockout(2)
    (spare,) = event.people(1)
    head, second, late = (event.key_of("person", n) for n in (1, 2, spare))
    assert [event.view(late)["me"][field] for field in ("team", "colour", "hat")] == [None] * 3
    event.send("start_fixture", fixture=1)
    event.refuses("", "bid", second, worm="red", face="5")
    event.send("bid", head, worm="red", face="5")
    event.send("substitute", worm="red", hat=1, person=spare)
    assert (event.view(head)["race"], event.view(head)["me"]["team"]) == (None, None)
    assert [event.view(late)["me"][field] for field in ("team", "colour", "hat")] == [1, "red", 1]
    with pytest.raises(Refused, match="403"):
        event.view(head, race=1)
