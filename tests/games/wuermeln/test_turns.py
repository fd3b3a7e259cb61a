"""Turns as the rulebook tells them: lines, dice, bars, posts and the finish."""

import pytest

from referee.errors import Forbidden, Illegal, Malformed, Stale
from tests.games.wuermeln.floor import COLOURS, Floor, team

# Bids | X's choices and its pick | order with new heads | to the posts | die holders | bars
WORKED_RACE = """
3 5 5 7 X | 4 6 > 4   | red 3 5, purple 4 4, green 7 1              | 2 3 | 5 2 2 1 4 | - - - 7 X
6 6 4 X 6 | 3 5 7 > 7 | blue 4 4, green 7 1                         | 6 7 | 6 3 4 1 5 | - - - X -
7 7 3 7 X | 4 5 6 > 5 | blue 3 1, purple 5 6                        | 4 5 | 7 4 1 2 6 | - - - - X
X 4 X 7 4 | > 0       | green 7 1                                   |     | 1 5 2 1 7 | - - - 7 -
5 X 6 7 3 | 4 7 > 4   | purple 3 3, yellow 4 4, red 5 7, blue 6 2   | 2 3 | 7 4 2 2 3 | - X - - -
"""


def spaced(values):
    return " ".join(map(str, values))


def test_the_worked_race():
    floor = Floor()
    for row in WORKED_RACE.strip().splitlines():
        bids, choice, order, posts, holders, bars = (cell.strip() for cell in row.split("|"))
        free, pick = choice.split(">")
        assert spaced(floor.reveal(bids).view()["free"]) == free.strip()
        if int(pick):
            floor.do("choose", number=int(pick))
        assert ", ".join(map(spaced, floor.order())) == order
        assert spaced(hat for m in floor.view()["order"] for hat in m["posts"] or ()) == posts
        worms = floor.do("next_turn").view()["worms"].values()
        assert spaced(worm["holder"] for worm in worms) == holders
        assert spaced("".join(worm["barred"]) or "-" for worm in worms) == bars
    assert [row["turn"] for row in floor.view()["pad"]] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("number", "line", "posts"),
    [
        (3, "5671234", [3, 4]),
        (4, "4567123", [2, 3]),
        (5, "3456712", [1, 2]),
        (6, "2345671", [7, 1]),
        (7, "1234567", [6, 7]),
    ],
)
def test_the_rotation_table(number, line, posts):
    floor = Floor().reveal("X - - - -", number)
    assert floor.view()["order"][0]["posts"] == posts
    assert floor.line("red") == "1234567"
    assert floor.do("next_turn").line("red") == line
    assert floor.worm("red")["holder"] == int(line[0])


@pytest.mark.parametrize("size", range(3, 11))
@pytest.mark.parametrize("number", range(3, 8))
def test_teams_of_any_size_move_from_tail_to_front(size, number):
    line = list(range(1, size + 1))
    for _ in range(number):
        line.insert(0, line.pop())
    assert Floor(size=size).turn(f"{number} - - - -").worm("red")["line"] == line


def test_each_failure_sends_the_die_back_and_a_move_brings_it_to_the_head():
    floor = Floor().turn("3 - - - -")
    holders = [floor.turn("4 4 - - -").worm("red")["holder"] for _ in range(8)]
    assert holders == [6, 7, 1, 2, 3, 4, 5, 6]
    assert floor.line("red") == "5671234"
    assert floor.turn("7 - - - -").worm("red")["holder"] == 5


def test_a_bar_lasts_one_turn_and_a_failure_bars_nothing():
    floor = Floor().turn("7 X X - -")
    assert [floor.worm(colour)["barred"] for colour in COLOURS[:3]] == [["7"], [], []]
    with pytest.raises(Illegal):
        floor.do("bid", team("red"), worm="red", face="7")
    assert floor.turn("7 - - - -").worm("red") | {"barred": [], "segments": 7} == floor.worm("red")


def test_the_calls_of_a_turn():
    assert Floor().reveal("3 5 5 7 X", 4).do("gate", pivot="left", degrees=90).calls() == [
        "Yellow and Blue clash on 5 and stay. Yellow's die goes to hat 2. "
        "Blue's die goes to hat 2.",
        "Red moves 3. Hat 5 leads.",
        "Purple plays X and moves 4. Hat 4 leads.",
        "Purple: hat 2 to the left post, hat 3 to the right. Hat 4 gives the orders.",
        "Left post, stay! Right post, swing 90 degrees clockwise!",
        "Purple: hats 2 and 3, back to your worm.",
        "Green moves 7. First 6 people run, then the head alone. Hat 1 stays head.",
    ]


def test_assistants_move_the_posts_where_there_are_any():
    floor = Floor(assistants=True).reveal("X - - - -", 3)
    assert floor.view()["order"][0]["posts"] is None
    assert (
        floor.calls()[-1] == "Assistants to the posts, one to each. Red's hat 5 gives the orders."
    )


def test_the_goal_swings_round_the_post_that_stays():
    floor = Floor().reveal("X - - - -", 3).do("gate", pivot="left", degrees=30)
    floor.do("gate", team("red"), pivot="left", degrees=90)
    assert floor.view()["goal"] == {"x": -0.5, "y": -0.5, "degrees": 90}
    floor.do("next_turn").reveal("- X - - -", 3).do("gate", pivot="right", degrees=-90)
    assert floor.view()["goal"] == {"x": -1, "y": -1, "degrees": 0}


@pytest.mark.parametrize(("moved", "line", "holder"), [(2, "6712345", 6), (0, "1234567", 2)])
def test_a_short_move_turns_the_line_by_those_who_moved_and_keeps_its_bar(moved, line, holder):
    floor = Floor().reveal("X - - - -", 5).do("short", worm="red", moved=moved)
    floor.do("gate", pivot="left", degrees=15).do("next_turn")
    red = floor.worm("red")
    assert (floor.line("red"), red["holder"], red["barred"]) == (line, holder, ["X"])
    assert red["segments"] == moved


def test_worms_after_the_winner_do_not_move():
    floor = Floor().reveal("3 4 5 6 6")
    with pytest.raises(Illegal):
        floor.do("win", worm="green")
    view = floor.do("win", worm="yellow").view()
    assert (view["phase"], view["winner"]) == ("finished", "yellow")
    assert view["pad"][0]["moved"] == {"red": 3, "yellow": 4}
    with pytest.raises(Illegal):
        floor.do("next_turn")


def test_a_winner_by_decision_can_be_named_at_any_time():
    floor = Floor().do("win", worm="blue", by_decision=True)
    assert floor.calls() == ["Blue wins by decision!"]


def test_a_correction_keeps_xs_number_while_that_is_free():
    floor = Floor().reveal("3 5 5 7 X", 4).do("correct", worm="blue", face="3")
    assert floor.order() == [("purple", 4, 4), ("yellow", 5, 3), ("green", 7, 1)]
    view = floor.do("correct", worm="yellow", face="4").view()
    assert (view["phase"], view["free"]) == ("choosing", [5, 6])


def test_a_card_closes_its_teams_phones_until_they_are_reopened():
    floor = Floor().do("bid", team("red"), worm="red", face="3").do("bid", worm="red", face="4")
    with pytest.raises(Illegal):
        floor.do("bid", team("red"), worm="red", face="5")
    assert not floor.do("reopen", worm="red").worm("red")["ready"]
    floor.do("bid", team("red"), worm="red", face="5").do("close").do("reopen")
    assert floor.view(team("red"))["worms"]["red"]["bid"] == "5"


@pytest.mark.parametrize(
    ("refusal", "kind", "fields"),
    [
        (Illegal, "reveal", {}),
        (Illegal, "next_turn", {}),
        (Illegal, "undo", {}),
        (Illegal, "choose", {"number": 3}),
        (Illegal, "vote", {"worm": "red", "voter": 1, "nominee": 2}),
        (Illegal, "bid", {"worm": "red", "face": "3", "hat": 2}),
        (Forbidden, "bid", {"by": team("blue"), "worm": "red", "face": "3"}),
        (Forbidden, "bid", {"by": team("red"), "worm": "red", "face": "pass"}),
        (Stale, "close", {"step": "0.0"}),
    ],
)
def test_what_an_open_turn_refuses(refusal, kind, fields):
    with pytest.raises(refusal):
        Floor().do(kind, **fields)


@pytest.mark.parametrize(
    ("count", "blocked"), [(5, []), (4, ["3"]), (3, ["3", "4"]), (2, ["3", "4"])]
)
def test_fewer_worms_play_without_luck_unless_told_otherwise(count, blocked):
    assert Floor(count).view()["blocked"] == blocked


def test_a_blocked_face_cannot_be_bid_by_phone_and_is_void_on_a_card():
    floor = Floor(3, blocked=["4", "6"])
    with pytest.raises(Illegal):
        floor.do("bid", team("red"), worm="red", face="6")
    assert floor.reveal("6 6 X").view()["free"] == [3, 5, 7]
    with pytest.raises(Malformed):
        Floor(3, extra_dice="after", blocked=["4", "6"])


def test_the_apps_dice_differ_before_the_bids_but_may_be_alike_after():
    before = {tuple(Floor(3, extra_dice="before", seed=s).view()["blocked"]) for s in range(150)}
    assert len(before) == 15
    assert {len(roll) for roll in before} == {2}
    floors = [Floor(3, extra_dice="after", seed=seed) for seed in range(60)]
    assert not any(floor.view()["blocked"] for floor in floors)
    assert {len(floor.reveal("3 4 5").view()["blocked"]) for floor in floors} == {1, 2}


@pytest.mark.parametrize("form", ["table", "lawn", "two_player"])
def test_one_person_worms_have_no_line_die_or_posts(form):
    floor = Floor(4, format=form).reveal("4 5 5 X", 7)
    assert {(str(w["line"]), w["holder"]) for w in floor.view()["worms"].values()} == {("[]", None)}
    assert {(move["head"], move["posts"]) for move in floor.view()["order"]} == {(None, None)}
    assert floor.calls()[-1] == "Green may swing the goal."


@pytest.mark.parametrize(
    ("turns", "earned"),
    [
        # One clash, one seven and one X each.
        (["3 3 4 X 7"], []),
        # Three worms clash twice, and two move twice.
        (["3 3 3 4 5", "4 4 4 5 6"], ["Green and Purple: 2 moves in a row"]),
        (
            ["3 3 4 X 7", "3 4 4 4 3", "3 3 5 X 7"],
            ["Red and Yellow: 3 clashes", "Green: 2 times X", "Purple: 2 sevens"],
        ),
    ],
)
def test_an_honour_takes_two_bids_and_is_shared_by_two_at_most(turns, earned):
    floor = Floor()
    for bids in turns:
        floor = floor.turn(bids, 6) if "X" in bids else floor.turn(bids)
    honours = floor.do("win", worm="green", by_decision=True).view()["honours"]
    assert [honour["text"]["en"] for honour in honours] == earned
