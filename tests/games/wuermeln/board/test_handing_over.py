"""A bot that plays on for a person."""

import pytest

from referee.errors import Forbidden, Illegal, Malformed
from referee.games.wuermeln.board.commands import HandOver
from referee.games.wuermeln.commands import Bid, Win
from tests.games.wuermeln.board.table import Game, seat


@pytest.mark.parametrize(
    ("bids", "phase"),
    [("", "bidding"), ("X 3", "choosing"), ("3 4", "moving")],
)
def test_the_game_goes_on_from_whatever_it_waited_for(bids, phase):
    game = Game("pp", extra_dice="none")
    game.bid(bids)
    if not bids:
        game.send(Bid("yellow", "5"))
    before = game.table
    game.send(HandOver("red"))
    view = game.view()
    assert view["floor"]["to_move"] == "yellow" or view["turn"] == 2
    game.undo()
    assert (game.table.phase, game.table.floor, game.table.bots) == (phase, before.floor, {})


def test_a_bid_that_was_left_stands_and_stays_hidden():
    game = Game("pp", extra_dice="none")
    game.send(Bid("red", "3"), seat("red"))
    game.send(HandOver("red"))
    assert "bid" not in game.view(seat("red"))["worms"]["red"]
    game.send(Bid("yellow", "4"))
    assert game.view()["pad"][0]["bids"] == {"red": "3", "yellow": "4"}


def test_whoever_comes_back_bids_for_both_their_worms():
    game = Game("pppp", two_player=True)
    game.send(HandOver("green", gentle=True))
    assert game.view()["bots"] == {"blue": "gentle", "green": "gentle"}
    game.send(HandOver("blue", bot=False))
    view = game.view()
    assert (view["bots"], view["stand_ins"]) == ({}, [])
    assert not any(worm["ready"] for worm in view["worms"].values())
    assert "bid_again" not in [call["kind"] for call in view["calls"]]


@pytest.mark.parametrize(
    "slip", [HandOver("red"), HandOver("blue"), Win("blue", by_decision=True)], ids=str
)
def test_undoing_a_slip_costs_nobody_their_bid(slip):
    game = Game("pppp", extra_dice="none")
    game.send(Bid("red", "3"))
    game.send(Bid("yellow", "5"))
    game.send(slip)
    game.undo()
    assert {c: bid.face for c, bid in game.table.race.bids.items()} == {"red": "3", "yellow": "5"}


def test_a_bid_that_was_seen_does_not_come_back_with_its_seat():
    game = Game("pp", extra_dice="none")
    game.send(Bid("red", "3"))
    game.send(HandOver("red"))
    game.send(Bid("yellow", "5"))
    game.undo()
    game.undo()
    assert (game.table.bots, game.table.race.bids) == ({}, {})


def test_an_undo_that_gives_a_bot_the_last_open_seat_leaves_a_bid_to_make():
    game = Game("pp", extra_dice="none")
    game.send(HandOver("red"))
    game.send(HandOver("red", bot=False))
    game.send(Bid("yellow", "5"))
    game.undo()
    assert [worm["ready"] for worm in game.view()["worms"].values()] == [True, False]


def test_bids_stay_when_real_dice_may_have_been_seen():
    game = Game("pp", extra_dice="after", dice="real")
    game.send(Bid("yellow", "4"))
    game.send(HandOver("red"))
    game.send(HandOver("red", bot=False))
    assert "reveal" in game.view()["may"]


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (HandOver("yellow", bot=False), Illegal),
        (HandOver("yellow", gentle=True), Illegal),
        (HandOver("red", bot=False), Illegal),
        (HandOver("purple"), Illegal),
        (HandOver("red", bot=False, gentle=True), Malformed),
    ],
)
def test_only_a_persons_seat_changes_hands(command, refusal):
    game = Game("pb")
    with pytest.raises(refusal):
        game.send(command)
    with pytest.raises(Forbidden):
        game.send(HandOver("red"), seat("red"))
