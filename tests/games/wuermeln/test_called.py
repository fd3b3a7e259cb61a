"""What has been called stays called, whoever comes or goes after the reveal."""

from random import Random

import pytest

from referee.errors import Forbidden
from referee.games.game import Crew, Role
from tests.games.wuermeln.floor import Floor, team


def move(floor):
    return floor.view()["order"][0]


@pytest.mark.parametrize("size", range(3, 11))
@pytest.mark.parametrize("number", range(3, 8))
def test_the_runners_leave_the_tail_one_by_one(size, number):
    line, runners = list(range(1, size + 1)), []
    for _ in range(number):
        line.insert(0, line.pop())
        runners.append(line[0])
    assert move(Floor(size=size).reveal(f"{number} - - - -"))["runners"] == runners


@pytest.mark.parametrize("number", range(3, 8))
@pytest.mark.parametrize("leaver", range(1, 8))
def test_a_leaver_changes_no_other_runner_and_only_their_own_post(number, leaver):
    floor = Floor().reveal("X - - - -", number)
    before, line = move(floor), floor.worm("red")["line_after"]
    after = move(floor.do("leave", worm="red", hat=leaver))
    line.remove(leaver)
    assert after["runners"] == [hat for hat in before["runners"] if hat != leaver]
    assert after["head"] == line[0]
    assert after["posts"] == [line[-2] if hat == leaver else hat for hat in before["posts"]]
    red = floor.do("next_turn").worm("red")
    assert (red["line"], red["holder"]) == (line, line[0])


def test_an_arrival_neither_runs_nor_takes_over_a_post():
    floor = Floor().reveal("X - - - -", 7)
    before = move(floor), floor.calls()
    assert (move(floor.do("arrive", worm="red")), floor.calls()) == before
    assert floor.do("next_turn").line("red") == "12345678"


@pytest.mark.parametrize(("leaver", "holder"), [(1, 2), (2, 3), (3, 2), (7, 2)])
def test_the_die_stays_where_a_clash_sent_it(leaver, holder):
    floor = Floor().reveal("4 4 X - -").do("leave", worm="red", hat=leaver)
    assert f"Red's die goes to hat {holder}." in floor.calls()[0]
    assert floor.do("choose", number=3).do("next_turn").worm("red")["holder"] == holder


def test_a_die_called_round_to_the_head_passes_a_newcomer_by():
    floor = Floor(size=3).turn("- - - - -").turn("- - - - -").reveal("- - - - -")
    assert floor.do("arrive", worm="red").do("next_turn").worm("red")["holder"] == 1


def test_a_newcomer_is_the_tail_however_far_the_worm_got():
    floor = Floor().reveal("4 - - - -").do("arrive", worm="red").do("short", worm="red", moved=2)
    assert move(floor)["runners"] == [7, 6]
    assert floor.do("next_turn").line("red") == "67123458"


def test_before_x_has_picked_nobody_has_been_called_to_run():
    floor = Floor().reveal("X - - - -").do("leave", worm="red", hat=7).do("choose", number=3)
    assert move(floor)["runners"] == [6, 5, 4]


def test_a_leaver_who_brings_a_vote_to_its_majority_brings_the_swap():
    floor = Floor(size=6, setter=True).do("show_of_hands", worm="red", nominee=2, voters=[1, 2, 3])
    red = floor.do("leave", worm="red", hat=6).worm("red")
    assert (red["line"], red["setter"], red["votes"]) == ([1, 7, 3, 4, 5], 2, {})
    assert floor.do("undo").line("red") == "123456"


def test_the_roster_leads_without_an_undo_or_a_lost_bid():
    floor = Floor().do("bid", team("red"), worm="red", face="3")
    red = floor.regroup(red=Crew((2, 3, 4, 5, 6, 7, 8))).worm("red")
    assert (floor.line("red"), red["holder"], red["ready"]) == ("2345678", 2, True)
    assert floor.view()["undo"] is None


@pytest.mark.parametrize("hat", range(1, 8))
def test_a_hat_that_comes_back_takes_its_old_place(hat):
    everyone = tuple(range(1, 8))
    floor = Floor().regroup(red=Crew(tuple(h for h in everyone if h != hat)))
    assert floor.regroup(red=Crew(everyone)).line("red") == "1234567"
    assert floor.worm("red")["holder"] == 1


def test_a_change_in_the_roster_leaves_no_majority_without_its_swap():
    floor = Floor(size=6, setter=True).do("show_of_hands", worm="red", nominee=2, voters=[1, 2, 3])
    red = floor.regroup(red=Crew((1, 2, 3, 4, 5), 7)).worm("red")
    assert (red["setter"], red["votes"]) == (7, {})


@pytest.mark.parametrize("seed", range(20))
def test_a_worm_follows_any_roster_in_any_phase(seed):
    chance, floor = Random(seed), Floor(setter=seed % 2 == 0)
    for _ in range(12):
        for step in ("bidding", "revealed", "moving"):
            if step == "revealed":
                floor.reveal(" ".join(chance.choices("34567X-", k=5)))
            elif step == "moving" and (free := floor.view()["free"]):
                floor.do("choose", number=chance.choice(free))
            setter, *hats = chance.sample(range(1, 13), chance.randint(3, 11))
            crew = Crew(tuple(sorted(hats)), chance.choice([None, setter]))
            assert floor.regroup(red=crew).timeline.state.crews["red"] == crew
            assert floor.worm("red")["holder"] in ([crew.setter] if crew.setter else hats)
        red = floor.do("next_turn").worm("red")
        assert floor.timeline.state.crews["red"] == crew
        assert red["holder"] in ([crew.setter] if crew.setter else hats)


def test_members_take_the_posts_once_no_assistant_is_left():
    floor = Floor(assistants=True).regroup(assistants=False).reveal("X - - - -", 3)
    assert floor.calls()[-2] == (
        "Red: hat 3 to the left post, hat 4 to the right. Hat 5 gives the orders."
    )


@pytest.mark.parametrize("hat", range(1, 9))
def test_a_persons_own_key_does_only_its_hats_jobs(hat):
    floor, me = Floor(setter=True), Role(worms=("red",), hat=hat)

    def allowed(kind, **fields):
        offered, before = kind in floor.view(me)["may"], floor.timeline
        try:
            floor.do(kind, me, **fields)
        except Forbidden:
            return offered, False
        floor.timeline = before
        return offered, True

    assert allowed("bid", worm="red", face="3") == (hat == 8,) * 2
    assert allowed("vote", worm="red", voter=2, nominee=1) == (hat != 8, hat == 2)
    floor.reveal("X - - - -")
    assert allowed("choose", number=3) == (hat == 8,) * 2
    floor.do("choose", number=3)
    assert allowed("gate", pivot="left", degrees=15) == (hat == 5,) * 2
