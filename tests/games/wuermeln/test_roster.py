"""Setters and votes, and people who come and go."""

import pytest

from referee.errors import Illegal
from tests.games.wuermeln.floor import Floor, team


def vote(floor, voters, nominee):
    for voter in voters:
        floor.do("vote", team("red"), worm="red", voter=voter, nominee=nominee)
    return floor


def test_a_setter_keeps_the_die_and_the_new_head_steers():
    floor = Floor(setter=True).turn("4 4 - - -")
    assert floor.worm("red")["holder"] == 8
    assert floor.reveal("3 - - - -").order() == [("red", 3, 5)]
    assert floor.do("next_turn").worm("red")["holder"] == 8


@pytest.mark.parametrize(("size", "needed"), [(3, 2), (4, 3), (6, 4), (7, 4), (10, 6)])
def test_more_than_half_of_the_worm_swap_the_setter_and_withdraw_the_bid(size, needed):
    floor = Floor(size=size, setter=True).do("bid", team("red"), worm="red", face="3")
    assert vote(floor, range(1, needed), 2).worm("red")["holder"] == size + 1
    red = vote(floor, [needed], 2).worm("red")
    assert (red["holder"], red["line"][1], red["ready"], red["votes"]) == (2, size + 1, False, {})


def test_votes_can_change_count_once_and_lapse_at_the_reveal():
    floor = vote(vote(Floor(setter=True), [1, 1, 2, 3], 5), [3, 4], 6)
    assert floor.worm("red")["votes"] == {"1": 5, "2": 5, "3": 6, "4": 6}
    assert floor.turn("3 - - - -").worm("red")["votes"] == {}


@pytest.mark.parametrize(("voter", "nominee"), [(8, 1), (1, 8), (9, 1)])
def test_only_the_worms_members_vote_and_stand(voter, nominee):
    with pytest.raises(Illegal):
        vote(Floor(setter=True), [voter], nominee)


def test_a_show_of_hands_swaps_in_one_go_and_withdraws_a_card():
    floor = Floor(setter=True).do("bid", worm="red", face="3")
    floor.do("show_of_hands", worm="red", nominee=1, voters=[2, 3, 4, 5])
    assert (floor.line("red"), floor.worm("red")["ready"]) == ("8234567", False)


def test_the_person_behind_a_leaver_takes_over():
    floor = Floor().turn("4 4 - - -").do("leave", worm="red", hat=2)
    assert (floor.line("red"), floor.worm("red")["holder"]) == ("134567", 3)
    assert floor.do("leave", worm="red", hat=1).line("red") == "34567"


def test_a_leaver_who_has_just_become_head_hands_that_on():
    floor = Floor().reveal("3 - - - -").do("leave", worm="red", hat=5).do("next_turn")
    assert (floor.line("red"), floor.worm("red")["holder"]) == ("671234", 6)


def test_a_late_arrival_joins_at_the_tail_under_a_hat_never_used():
    floor = Floor().turn("3 - - - -").do("leave", worm="red", hat=7).do("arrive", worm="red")
    assert floor.line("red") == "5612348"
    floor.reveal("4 - - - -").do("arrive", worm="red").do("next_turn")
    assert floor.line("red") == "23485619"


def test_the_tool_follows_the_floor_when_another_hat_is_the_head():
    floor = Floor().do("head", worm="red", hat=4)
    assert (floor.line("red"), floor.worm("red")["holder"]) == ("4567123", 4)
    floor.reveal("3 - - - -").do("head", worm="red", hat=2).do("next_turn")
    assert (floor.line("red"), floor.worm("red")["holder"]) == ("2345671", 2)


def test_the_race_goes_on_without_a_team_that_withdraws():
    floor = Floor().do("withdraw", worm="yellow").reveal("3 4 5 6")
    assert [worm for worm, *_ in floor.order()] == ["red", "blue", "green", "purple"]
    with pytest.raises(Illegal):
        floor.do("win", worm="yellow", by_decision=True)
