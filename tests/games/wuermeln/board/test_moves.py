"""Steps, squirms, swings and the win, each by its rule."""

from math import inf, nan

import pytest

from referee.errors import Forbidden, Illegal, Malformed
from referee.games.game import WATCHER
from referee.games.wuermeln.board.commands import WantedSwing
from referee.games.wuermeln.commands import Bid, Dice, Reveal, Win
from tests.games.wuermeln.board.table import Game, line, seat

AHEAD = (1, 0)
RED_AHEAD = line((1, -4), AHEAD, 3)


def red_to_move(face="3", **bodies):
    game = Game()
    game.put(**bodies)
    game.bid(f"{face} 4 4 5 5", 7 if face == "X" else None)
    return game


def refusal(game, *move, **more):
    before = game.timeline
    with pytest.raises(Illegal) as refused:
        game.move(*move, **more)
    assert game.timeline is before
    return refused.value.phrase.key.removeprefix("board.error.")


@pytest.mark.parametrize(("seats", "lanes"), [("pp", [-1, 1]), ("ppppp", [-4, -2, 0, 2, 4])])
def test_worms_start_straight_and_centred(seats, lanes):
    view = Game(seats).view(WATCHER)
    assert view["format"] == "board"
    assert view["floor"]["posts"] == [[24.5, -2.5], [24.5, 2.5]]
    assert view["floor"]["to_move"] is None
    bodies = [[[-back, y] for back in range(7)] for y in lanes]
    assert list(view["floor"]["worms"].values()) == bodies


def test_the_last_bid_reveals_and_the_last_move_opens_the_next_turn():
    game = Game()
    game.bid("7 3 4 4 4")
    assert game.view()["floor"]["to_move"] == "yellow"
    assert [game.view(seat(worm))["may"] for worm in ("red", "yellow")] == [[], ["move"]]
    game.move("yellow", line((1, -2), AHEAD, 3), seat("yellow"))
    game.move("red", RED_AHEAD, seat("red"))
    view = game.view()
    assert (view["turn"], view["phase"], view["worms"]["red"]["barred"]) == (2, "bidding", ["7"])
    assert view["floor"]["worms"]["red"] == [[x, -4] for x in range(3, -4, -1)]
    assert view["pad"][0]["moved"] == {"yellow": 3, "red": 3}


@pytest.mark.parametrize(
    ("path", "why"),
    [
        (line((1, -4), AHEAD, 4), "too_far"),
        (line((1, -4), AHEAD, 5000), "too_far"),
        ([(1.02, -4)], "not_touching"),
        ([(0.98, -4)], "not_touching"),
        ([(-1, -4)], "overlap"),
        ([(0, -3), (0, -2)], "overlap"),
        ([(1, -4), (nan, -4)], "off_the_table"),
        ([(inf, -4)], "off_the_table"),
        ([(1.7e308, 1.7e308)], "off_the_table"),
    ],
)
def test_a_bad_path_changes_nothing(path, why):
    assert refusal(red_to_move(), "red", path) == why


@pytest.mark.parametrize("path", [[], [(1.01, -4)], [(0.99, -4)], [(0, -3)]])
def test_a_worm_may_stop_short_touch_another_and_use_the_tolerance(path):
    game = red_to_move()
    game.move("red", path)
    assert game.view()["pad"][0]["moved"] == {"red": len(path)}


def test_only_the_worm_that_is_due_moves_and_only_its_player_moves_it():
    assert refusal(Game(), "red", RED_AHEAD) == "out_of_turn"
    game = red_to_move()
    assert refusal(game, "blue", [(1, 0)]) == "out_of_turn"
    with pytest.raises(Forbidden):
        game.move("red", RED_AHEAD, seat("blue"))


def test_a_step_may_land_where_the_tail_was():
    ring = [(9, 9), (10, 9), (11, 9), (11.866, 9.5), (11, 10), (10, 10), (9, 10)]
    game = red_to_move(red=ring)
    game.move("red", [(9, 10)])
    assert game.view()["floor"]["worms"]["red"][:2] == [[9, 10], [9, 9]]


def test_a_squirm_lays_the_worm_again_from_its_tail():
    game, upright = red_to_move(), line((-6, -10), (0, 1))
    assert refusal(game, "red", [], squirm=line((1, -4))) == "squirm_tail"
    assert refusal(game, "red", [], squirm=upright[1:]) == "squirm_tail"
    assert refusal(game, "red", [], squirm=()) == "squirm_tail"
    assert refusal(game, "red", [], squirm=line((-6, 2), (0, -1))) == "overlap"
    game.move("red", [(-5, -10)], squirm=upright)
    assert game.view()["floor"]["worms"]["red"] == [[-5, -10], *map(list, upright[:6])]


@pytest.mark.parametrize(("tail", "towards"), [(22, (-1, 0)), (27, AHEAD)])
def test_a_squirm_may_not_pass_between_the_posts(tail, towards):
    game = red_to_move(red=line((tail, 6), (0, -1)))
    through = line((tail - 6 * towards[0], 0), towards)
    assert refusal(game, "red", [], squirm=through) == "squirm_goal"


def test_the_step_across_the_line_wins_at_once():
    game = Game()
    game.put(red=line((23, 0)))
    game.bid("3 4 5 6 7")
    game.move("red", line((24, 0), AHEAD, 3))
    view = game.view()
    assert (view["winner"], view["by_decision"], view["floor"]["to_move"]) == ("red", False, None)
    assert view["floor"]["worms"]["red"][0] == [25, 0]
    assert view["pad"][0]["moved"] == {"red": 2}
    game.undo()
    assert (game.view()["winner"], game.view()["floor"]["to_move"]) == (None, "red")


@pytest.mark.parametrize(
    ("body", "path"),
    [
        (line((23, 4)), line((24, 4), AHEAD, 3)),
        (line((26, 0), AHEAD), line((25, 0), (-1, 0), 3)),
        (line((25, 0)), line((26, 0), AHEAD, 3)),
    ],
    ids=["past the post", "from behind", "already across"],
)
def test_no_other_crossing_wins(body, path):
    game = red_to_move(red=body)
    game.move("red", path)
    assert (game.table.winner, game.table.turn) == (None, 2)


@pytest.mark.parametrize(
    ("pivot", "degrees", "posts"),
    [
        ("left", 90, [[24.5, -2.5], [19.5, -2.5]]),
        ("right", 90, [[29.5, 2.5], [24.5, 2.5]]),
        ("left", -180, [[24.5, -2.5], [24.5, -7.5]]),
    ],
)
def test_x_swings_one_post_round_the_other_clockwise(pivot, degrees, posts):
    game = red_to_move("X")
    game.move("red", [], swing=WantedSwing(pivot, degrees))
    view = game.view()
    assert view["floor"]["posts"] == posts
    middle = [24.5 + 5 * view["goal"]["x"], 5 * view["goal"]["y"]]
    assert middle == [(left + right) / 2 for left, right in zip(*posts, strict=True)]
    assert view["worms"]["red"]["barred"] == ["X"]


def test_a_swing_needs_x_and_room_and_wins_nothing():
    quarter = WantedSwing("left", 90)
    assert refusal(red_to_move(), "red", [], swing=quarter) == "no_swing"
    game = red_to_move("X", red=line((18, -2.5)))
    assert refusal(game, "red", [(19, -2.5)], swing=quarter) == "post_overlap"
    game = red_to_move("X", red=line((23, 0)))
    game.move("red", [], swing=quarter)
    assert game.table.winner is None


def test_a_referee_names_a_winner_only_by_decision():
    game = red_to_move()
    with pytest.raises(Illegal):
        game.send(Win("red"))
    game.send(Win("blue", by_decision=True))
    assert game.view()["winner"] == "blue"


def test_a_bid_on_the_shared_device_is_hidden_from_it():
    views = []
    for face in "37":
        game = Game()
        game.send(Bid("red", face))
        views.append([game.view(), game.view(WATCHER), game.view(seat("blue"))])
        assert game.view(seat("red"))["worms"]["red"]["bid"] == face
    assert views[0] == views[1]


def test_two_players_have_two_worms_each_and_an_extra_die():
    game = Game("ppbb", two_player=True)
    assert game.table.seats == (("red", "yellow"), ("blue", "green"))
    assert game.view()["blocked"] == ["3"]
    with pytest.raises(Malformed):
        Game("pbbb", two_player=True)


def test_real_dice_wait_for_the_referee():
    game = Game("pb", extra_dice="before", dice="real")
    assert (game.view()["may"], game.view()["worms"]["yellow"]["ready"]) == (["dice"], False)
    game.send(Dice(("3", "X")))
    assert game.view()["worms"]["yellow"]["ready"]
    with pytest.raises(Illegal):
        game.send(Dice(("4", "5")))
    game = Game("pb", extra_dice="after", dice="real")
    game.bid("3")
    assert game.view()["pad"] == []
    game.send(Reveal(("3", "3")))
    assert game.view()["pad"][0]["blocked"] == ["3"]
    game.undo()
    assert game.view(seat("red"))["may"] == ["bid"]
