"""Mending what was entered wrongly: bids, dice, moves, earlier turns and turns kept on paper."""

from random import Random

import pytest

from referee.errors import Illegal
from referee.games.game import WATCHER
from tests.games.wuermeln.floor import COLOURS, Floor, team


def row(cards, **more):
    return {"bids": dict(zip(COLOURS, cards, strict=False)), **more}


def of_worms(floor, field):
    return [worm[field] for worm in floor.view()["worms"].values()]


def differences(floor):
    return [sentence["en"] for sentence in floor.view()["amended"]]


def test_an_x_that_had_no_choice_is_asked_once_it_has_one():
    floor = Floor().reveal("4 X 5 6 7")
    assert floor.order()[0] == ("yellow", 3, 5)
    view = floor.do("correct", worm="purple", face="6").view()
    assert (view["phase"], view["free"]) == ("choosing", [3, 7])


def test_a_short_move_can_be_set_back_to_the_whole_one_and_no_further():
    floor = Floor().reveal("4 - - - -")
    whole = floor.view()["order"]
    floor.do("short", worm="red", moved=1).do("short", worm="red", moved=4)
    assert floor.view()["order"] == whole
    with pytest.raises(Illegal):
        floor.do("short", worm="red", moved=5)


@pytest.mark.parametrize("last", [("bid", {"face": "5", "by": team("blue")}), ("withdraw", {})])
def test_phones_close_before_real_dice_are_rolled(last):
    floor = Floor(3, extra_dice="after", dice="real")
    for worm, face in (("red", "3"), ("yellow", "4"), ("red", "6")):
        floor.do("bid", team(worm), worm=worm, face=face)
    floor.do(last[0], worm="blue", **last[1])
    with pytest.raises(Illegal):
        floor.do("bid", team("red"), worm="red", face="7")
    floor.do("reopen").do("bid", team("red"), worm="red", face="7")
    assert floor.worm("red")["closed"]


def test_a_mistapped_die_is_mended_after_the_reveal_with_all_bids_kept():
    floor = Floor(4, extra_dice="after", dice="real").reveal("3 4 5 6", faces=["3"])
    assert [worm for worm, *_ in floor.do("dice", faces=["4"]).order()] == ["red", "blue", "green"]
    assert floor.do("undo").view()["blocked"] == ["3"]


def test_a_die_mended_before_the_reveal_takes_only_the_phone_bids_that_it_blocks():
    floor = Floor(4, extra_dice="before", dice="real")
    assert not floor.timeline.state.timed
    floor.do("dice", faces=["3"]).do("bid", worm="blue", face="4")
    floor.do("bid", team("red"), worm="red", face="4")
    floor.do("bid", team("yellow"), worm="yellow", face="5")
    assert floor.timeline.state.timed
    assert of_worms(floor.do("dice", faces=["4"]), "ready") == [False, True, True, False]
    assert of_worms(floor.do("undo"), "ready") == [True, True, True, False]


def test_the_apps_dice_cannot_be_entered():
    with pytest.raises(Illegal):
        Floor(4, extra_dice="after").reveal("3 4 5 6").do("dice", faces=["3"])


def test_a_paper_pad_can_end_with_the_winning_turn():
    turns = [row("3557X", number=4), row("34566", moved={"yellow": 2}, winner="yellow")]
    floor = Floor().do("paper", turns=turns)
    view = floor.view()
    assert (view["winner"], view["by_decision"], view["turn"]) == ("yellow", False, 2)
    assert view["pad"][1]["moved"] == {"red": 3, "yellow": 2}
    assert floor.do("undo").view()["pad"] == []


@pytest.mark.parametrize(
    "turns", [[row("34566", winner="green")], [row("34566", winner="red"), row("34566")]]
)
def test_a_paper_winner_has_moved_and_ends_the_pad(turns):
    with pytest.raises(Illegal):
        Floor().do("paper", turns=turns)


def test_an_amended_turn_changes_pad_and_bars_and_leaves_people_and_steps():
    floor = Floor().turn("3 5 5 7 X", 4).do("bid", team("blue"), worm="blue", face="7")
    people = of_worms(floor, "line"), of_worms(floor, "holder")
    floor.do("amend", turn=1, worm="green", face="3")
    assert of_worms(floor, "ground") == [3, 0, 0, 7, 4]
    assert of_worms(floor, "barred") == [[], [], [], [], ["X"]]
    assert differences(floor) == [
        "Turn 1 is corrected.",
        "Red would have stayed instead of moving 3.",
        "Green would have stayed instead of moving 7.",
        "Green is free to bid 7 in turn 2.",
        "Everyone stays where they stand.",
    ]
    assert floor.worm("blue")["ready"]
    assert not floor.do("amend", turn=1, worm="blue", face="7").worm("blue")["ready"]
    assert (of_worms(floor, "line"), of_worms(floor, "holder")) == people
    assert "amended" not in floor.view(WATCHER)
    assert of_worms(floor.do("undo").do("undo"), "ground") == [3, 0, 0, 7, 4]
    assert floor.worm("blue")["ready"]


@pytest.mark.parametrize("seed", range(60))
def test_amending_the_last_turn_gives_the_pad_of_a_race_that_was_entered_rightly(seed):
    chance = Random(seed)
    right, wrong = Floor(), Floor()

    def play(floor, cards):
        free = floor.reveal(" ".join(cards)).view()["free"]
        (floor.do("choose", number=free[-1]) if free else floor).do("next_turn")

    first, second = (chance.choices("34567X7X-", k=5) for _ in range(2))
    place, face = chance.randrange(5), chance.choice("34567X")
    for floor in (right, wrong):
        play(floor, first)
    play(wrong, second)
    second[place] = face
    play(right, second)
    pad = right.view()["pad"]
    ground = of_worms(wrong, "ground")
    wrong.do("amend", turn=2, worm=COLOURS[place], face=face, number=pad[1].get("x"))
    assert wrong.view()["pad"] == pad
    assert of_worms(wrong, "barred") == of_worms(right, "barred")
    assert of_worms(wrong, "ground") == ground


def test_an_older_turn_leaves_the_bars_and_short_moves_and_never_the_winner():
    floor = Floor().reveal("3 5 5 6 6").do("short", worm="red", moved=1).do("next_turn")
    floor.turn("- - - - X", 4).do("amend", turn=1, worm="blue", face="7")
    assert of_worms(floor, "ground") == [1, 0, 0, 0, 4]
    assert "Blue could not have bid 7 in turn 2." in differences(floor)
    assert of_worms(floor, "barred") == [[], [], [], [], ["X"]]
    floor.reveal("3 - - - -").do("win", worm="red").do("amend", turn=1, worm="blue", face="4")
    assert (floor.view()["winner"], of_worms(floor, "ground")) == ("red", [4, 0, 0, 0, 4])
    with pytest.raises(Illegal):
        floor.do("amend", turn=3, worm="red", face="4")


def test_an_amended_x_keeps_the_number_that_was_run_or_asks_for_one():
    floor = Floor().turn("3 5 5 7 7")
    assert floor.do("amend", turn=1, worm="red", face="X").view()["pad"][0]["x"] == 3
    for fields in ({"turn": 1, "face": "3"}, {"turn": 0, "face": "4"}, {"turn": 2, "face": "4"}):
        with pytest.raises(Illegal):
            floor.do("amend", worm="blue", **fields)


def test_the_replay_has_the_swings_and_the_steps_that_were_run_and_ends_as_the_race_did():
    floor = Floor().reveal("3 5 5 7 X", 4).do("gate", pivot="left", degrees=90)
    floor.do("progress", worm="green", ground=2).do("next_turn")
    floor.reveal("3 X 4 4 4", 5).do("gate", pivot="right", degrees=45).do("win", worm="red")
    view = floor.do("amend", turn=1, worm="blue", face="6").view()
    assert [turn.get("swing") for turn in view["pad"]] == [{"pivot": "left", "degrees": 90}, None]
    assert [frame["goal"]["degrees"] for frame in view["replay"]] == [0, 90, 90]
    grounds = [list(frame["ground"].values()) for frame in view["replay"]]
    assert grounds == [[0] * 5, [3, 0, 0, 2, 4], [6, 0, 0, 2, 4]]
    assert list(view["replay"][-1]["rank"].values()) == of_worms(floor, "rank") == [1, 4, 4, 3, 2]


def test_a_worm_that_withdraws_gives_up_the_lead():
    floor = Floor().turn("3 5 5 7 4").do("withdraw", worm="green")
    assert of_worms(floor, "rank") == [2, 3, 3, 5, 1]
    assert of_worms(floor.do("undo"), "rank") == [3, 4, 4, 1, 2]


def test_a_team_whose_sealed_bid_is_ruled_out_is_told_to_bid_again():
    def told():
        calls = floor.view(team("green"))["calls"]
        return [call["worms"] for call in calls if call["kind"] == "bid_again"]

    floor = Floor().turn("3 5 5 4 6").do("bid", team("green"), worm="green", face="7")
    floor.do("amend", turn=1, worm="green", face="7")
    assert told() == [["green"]]
    floor.do("undo")
    assert (told(), floor.worm("green")["ready"]) == ([], True)
    floor.do("amend", turn=1, worm="green", face="7")
    floor.do("amend", turn=1, worm="green", face="4")
    floor.do("bid", team("green"), worm="green", face="7")
    assert told() == []
    floor.do("undo")
    assert told() == [["green"]]
    floor.turn("3 4 5 6 7")
    assert told() == []

    floor = Floor().turn("3 5 5 7 6").do("progress", worm="red", ground=1)
    floor.do("amend", turn=1, worm="green", face="4")
    floor.do("bid", team("green"), worm="green", face="7").do("undo")
    assert told() == [["green"]]
    floor.do("undo")
    assert told() == [["green"]]
