"""What bots know, and that they find their way, block and swing."""

from collections import Counter
from random import Random

import pytest

from referee.errors import Illegal
from referee.games.wuermeln.board import bot_bids, bot_moves, routes
from referee.games.wuermeln.board.geometry import Floor, advanced, swung, walked
from referee.games.wuermeln.commands import Bid, Dice, Reveal
from referee.games.wuermeln.model import COLOURS, FACES, PadRow
from tests.games.wuermeln.board.table import Game, line, seat


def floor_with(**bodies):
    game = Game("p" * len(bodies))
    game.put(**bodies)
    return game.table.floor


def steps(floor, colour):
    return routes.shortest(floor, colour).length


def test_bots_have_bid_before_anyone_else_and_no_key_shows_it():
    game = Game("pbg")
    assert [worm["ready"] for worm in game.view()["worms"].values()] == [False, True, True]
    assert game.view()["bots"] == {"yellow": "cunning", "blue": "gentle"}
    for view in (game.view(), game.view(seat("yellow"))):
        assert [worm for worm in view["worms"].values() if "bid" in worm] == []
    with pytest.raises(Illegal):
        game.send(Bid("yellow", "5"))


def test_a_bots_bid_does_not_depend_on_a_sealed_one():
    for seed in range(10):
        rows = []
        for face in FACES:
            game = Game("pbbbb", seed)
            game.bid(face)
            rows.append({**game.view()["pad"][0]["bids"], "red": None})
        assert rows == rows[:1] * len(FACES)


@pytest.mark.parametrize("extra_dice", ["before", "after"])
def test_undo_is_no_reroll_of_dice(extra_dice):
    for seed in range(10):
        game = Game("pgg", seed, extra_dice=extra_dice)
        game.bid("pass")
        first = game.table.race
        game.undo()
        assert [worm["ready"] for worm in game.view()["worms"].values()] == [False, True, True]
        assert game.view()["floor"]["worms"] == game.view()["opening"]["worms"]
        game.bid("pass")
        again = game.table.race
        assert (again.pad[0].blocked, again.blocked) == (first.pad[0].blocked, first.blocked)


@pytest.mark.parametrize("turns", [1, 2])
@pytest.mark.parametrize("seats", ["pbbbb", "pgggg"])
def test_bots_bid_afresh_in_every_turn_that_was_undone(seats, turns):
    game, seen = Game(seats), []
    for _ in range(6):
        for _ in range(turns):
            game.bid("pass")
        seen.append([tuple(row.bids.values()) for row in game.table.race.pad])
        for _ in range(turns):
            game.undo()
    assert [len(set(rows)) >= 4 for rows in zip(*seen, strict=True)] == [True] * turns


def test_bots_wait_again_when_real_dice_are_undone():
    game = Game("pb", extra_dice="before", dice="real")
    game.send(Dice(("3", "X")))
    game.undo()
    assert (game.view()["may"], game.table.race.bids) == (["dice"], {})
    assert game.view()["dice_with"] == "dice"


def test_bots_alone_play_one_turn_for_each_reveal():
    game = Game("bbbbb")
    for turn in (1, 2):
        assert (game.view()["turn"], game.view()["may"]) == (turn, ["reveal"])
        game.send(Reveal())


def test_a_bot_with_two_worms_never_clashes_with_itself():
    for seed in range(20):
        game = Game("ppbb", seed, two_player=True)
        bids = game.table.race.bids
        assert bids["blue"].face != bids["green"].face


def test_the_shortest_way_is_straight_when_nothing_is_in_it():
    way = routes.shortest(Game().table.floor, "blue")
    assert way.path == tuple(complex(x, 0) for x in range(1, 26))
    assert (way.length, way.squirm) == (24.5, None)


@pytest.mark.parametrize(
    ("red", "most"),
    [(line((18, 0)), 12), (line((27, 0), (0.6, 0.8)), 6), (line((24.5, 9), (0, 1)), 10)],
    ids=["behind a wall", "behind the goal", "beside the goal"],
)
def test_the_way_goes_round_worms_and_enters_from_the_front(red, most):
    floor = floor_with(red=red, yellow=line((20, -3), (0, 1)))
    way = routes.shortest(floor, "red")
    assert walked(floor, "red", way.path) == (way.path, True)
    assert len(way.path) <= most


def test_a_boxed_in_worm_squirms_out():
    round_the_head = [(11, 0), (10.5, 0.866), (9.5, 0.866), *line((8.5, 0.866), count=4)]
    other_side = [(10.5, -0.866), *line((9.5, -0.866), count=6)]
    floor = floor_with(red=line((10, 0)), yellow=round_the_head, blue=other_side)
    way = routes.shortest(floor, "red")
    assert way.squirm[-1] == 4
    assert walked(floor.with_worm("red", way.squirm), "red", way.path)[1]


def test_a_person_is_offered_a_squirm_only_in_place_of_crawling_back():
    game = Game("ppp", extra_dice="none")
    game.bid("5 6 7")
    assert "squirm" not in game.view()["shortest"]
    game.move("red", [(1, -2), (1, -1), (1, 0), (1, 1), (1, 2)])
    assert game.view()["shortest"]["squirm"][-1] == [-6, 0]
    game.shortest()
    assert game.view()["floor"]["worms"]["yellow"][0][0] > 3
    # A squirm would save Blue less than a step.
    assert "squirm" not in game.view()["shortest"]


def test_a_cunning_bot_takes_a_win():
    floor = floor_with(red=line((20, 0)), yellow=line((21, 3)))
    plan = bot_moves.cunning(floor, "red", 7, may_swing=True)
    assert (walked(floor, "red", plan.path)[1], plan.swing) == (True, None)


def test_a_cunning_bot_lies_across_a_rivals_way():
    floor = floor_with(red=line((6, 2)), yellow=line((5, 0)))

    def rivals_way(plan):
        body = advanced(plan.squirm or floor.worms["red"], plan.path)
        return steps(floor.with_worm("red", body), "yellow")

    block = bot_moves.cunning(floor, "red", 7, may_swing=False)
    assert rivals_way(block) > rivals_way(bot_moves.direct(floor, "red", 7)) + 1


def test_a_cunning_bot_swings_the_goal_away_from_the_leader():
    floor = floor_with(red=line((10, 4)), yellow=line((22, 0)))
    after = Floor(floor.worms, swung(floor, bot_moves.swing(floor, "red", ["yellow"])))
    assert steps(after, "yellow") > steps(floor, "yellow") + 1.5


def test_a_cunning_bot_learns_to_avoid_a_face_that_others_always_bid():
    def sevens(pad):
        sight = bot_bids.Sight(dict.fromkeys(COLOURS, ()), (), dict.fromkeys(COLOURS, 20), pad)
        return Counter(bot_bids.cunning_bid(sight, "red", Random(n)) for n in range(50))["7"]

    assert sevens([PadRow(1, {"blue": "7", "green": "7", "red": "3"}, {"red": 3})] * 6) < 5
    assert sevens([]) > 20


def test_x_is_played_as_the_lowest_number_that_wins():
    assert [bot_bids.number_for_x((3, 5, 6), to_go) for to_go in (2, 4, 6, 20)] == [3, 5, 6, 6]
