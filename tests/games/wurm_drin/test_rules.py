"""Worked games of Da ist der Wurm drin.

`red` is a roll of a real die, `+blue` a pick, `roll` a roll of the app's die, and `toni>rudy` is
Toni's bet on Rudy. Two spaces end a round.
"""

from random import Random

import msgspec
import pytest

from referee.catalogue import render
from referee.errors import Forbidden, Illegal, Malformed, Stale
from referee.games import wurm_drin
from referee.games.game import REFEREE, WATCHER, Role, Undo
from referee.games.timeline import Timeline
from referee.games.wurm_drin.commands import Bet, Pick, Roll

NEAR = {"daisy": 6, "strawberry": 15, "compost": 24, "edge": 27}
TEN_BLUES = "blue " * 10


class Table:
    def __init__(self, moves="", **setup):
        self.rng = Random(1)
        setup = msgspec.convert({"dice": "real", **setup}, wurm_drin.SETUP)
        self.timeline = Timeline.begin(wurm_drin, 1, wurm_drin.start(setup, {}, self.rng))
        self.play(moves)

    def send(self, kind, role=REFEREE, **fields):
        command = kind(**{"step": self.timeline.step, **fields})
        self.timeline = self.timeline.after(self.timeline.decide(role, command, self.rng))

    def play(self, moves):
        for move in moves.split():
            worm, bet, on = move.partition(">")
            if bet:
                self.send(Bet, worm=worm, token=self.view()["token"], on=on)
            elif move.startswith("+"):
                self.send(Pick, colour=move[1:])
            elif move == "undo":
                self.send(Undo)
            else:
                self.send(Roll, colour=None if move == "roll" else move)
        return self

    def view(self, role=REFEREE):
        return msgspec.to_builtins(self.timeline.view(role), enc_hook=lambda p: render(p, "en"))

    @property
    def lengths(self):
        return [tunnel.length for tunnel in self.timeline.state.tunnels.values()]

    @property
    def calls(self):
        return [call["text"] for call in self.view()["calls"]]


def refusal(kind, act, *arguments, **fields):
    with pytest.raises(kind) as caught:
        act(*arguments, **fields)
    return render(caught.value.phrase, "en")


def test_a_whole_game():
    table = Table(players=3)
    assert table.calls == ["Your turn, Little Gritty!"]
    table.play("gritty>rudy red toni>toni green red  purple yellow rudy>rudy green  orange red red")
    assert table.lengths == [11, 15, 17]
    assert table.view()["first"] == {"daisy": None, "strawberry": None}
    table.play("yellow orange blue")
    assert table.lengths == [15 + 3, 17, 18 + 3]
    assert table.calls == [
        "Rudy Red rolls blue.",
        "Rudy Red is first at the daisies!",
        "Good guess! Little Gritty and Rudy Red grow.",
        "Little Gritty is at the daisies.",
        "Your turn, Little Gritty!",
    ]
    table.play("gritty>rudy red toni>toni red orange  blue green blue  orange red")
    assert table.lengths == [27, 34 + 3, 24]
    assert table.view()["first"] == {"daisy": "rudy", "strawberry": "toni"}
    table.play("green  green green purple  purple yellow purple  yellow")
    assert table.lengths == [39, 46, 35]
    view = table.play("blue").view(WATCHER)
    assert (view["phase"], view["winner"], view["to_play"]) == ("finished", "toni", None)
    assert view["lengths"] == {"gritty": 39, "toni": 47, "rudy": 35}
    assert [piece["cm"] for piece in view["pieces"]["toni"]] == [5, 4, 6, 2, 6, 5, 6, 3, 5, 4, 1]
    assert table.calls == ["Stripy Toni wins!"]
    assert refusal(Illegal, table.play, "red") == "The game is over."


def test_sections_are_one_to_six_centimetres():
    assert Table("blue orange purple yellow").lengths == [1, 2, 3, 4]
    assert Table("green red", players=2).lengths == [5, 6]


def test_a_daisy_brings_its_owner_to_the_slit_but_not_first():
    table = Table("gritty>rudy purple toni>rudy orange red", players=3, marks=NEAR)
    view = table.view()
    assert table.lengths == [6, 5, 6]
    assert [worm["seen"] for worm in view["worms"].values()] == [("daisy",), (), ("daisy",)]
    assert view["first"]["daisy"] == "rudy"


def test_a_wrong_daisy_leaves_the_game():
    table = Table("gritty>toni red", players=2, marks=NEAR)
    assert table.lengths == [6, 0]
    assert table.calls[2] == "Nobody guessed that."
    assert table.view()["worms"]["gritty"]["bet"] is None


@pytest.mark.parametrize(
    ("moves", "bettors"),
    [
        ("", ["gritty"]),
        ("red", ["gritty", "toni"]),
        ("red red", ["toni", "rudy"]),
        ("red toni>toni red", ["rudy"]),
        (TEN_BLUES + "blue", ["rudy"]),
        (TEN_BLUES + "blue +red", ["rudy", "silver"]),
    ],
)
def test_a_player_may_bet_from_their_turn_until_the_next_player_rolls(moves, bettors):
    assert Table(moves).view()["bettors"] == bettors
    for worm in ("gritty", "toni", "rudy", "silver"):
        table = Table(moves)
        assert ("bet" in table.view(Role(worms=(worm,)))["may"]) == (worm in bettors)
        if worm in bettors:
            assert table.play(f"{worm}>rudy").view(WATCHER)["worms"][worm]["bet"] == "rudy"
        else:
            refusal(Illegal, table.play, f"{worm}>rudy")


def test_a_bet_is_final_and_leaves_the_step_alone():
    table = Table("red")
    step = table.timeline.step
    table.play("gritty>toni toni>toni")
    assert table.timeline.step == step
    assert table.calls[1:3] == [
        "Little Gritty bets on Stripy Toni.",
        "Stripy Toni bets on being first.",
    ]
    assert "final" in refusal(Illegal, table.play, "toni>rudy")


def test_each_token_has_its_time():
    table = Table(players=2, marks=NEAR)
    bet = {"worm": "gritty", "on": "toni"}
    assert "open once" in refusal(Illegal, table.send, Bet, token="strawberry", **bet)
    assert "not in this game" in refusal(Illegal, table.play, "gritty>silver")
    table.play("red")
    assert "Too late" in refusal(Illegal, table.send, Bet, token="daisy", **bet)
    table.play("gritty>toni blue  red blue  red")
    assert "Too late" in refusal(Illegal, table.send, Bet, token="strawberry", **bet)
    assert table.view()["may"] == ["roll"]


def test_a_colour_that_has_run_out_gives_a_free_pick():
    table = Table(TEN_BLUES)
    assert "only after" in refusal(Illegal, table.play, "+red")
    view = table.play("blue").view()
    assert (view["phase"], view["to_play"], view["may"]) == ("picking", "rudy", ["pick", "bet"])
    assert table.calls == ["No blue is left. Pick another, Rudy Red!"]
    assert refusal(Illegal, table.play, "+blue") == "There is no blue left."
    assert "has to pick" in refusal(Illegal, table.play, "red")
    assert table.play("+red").lengths == [3, 3, 2 + 6, 2]
    assert table.calls == ["Rudy Red takes red.", "Your turn, Lady Silver!"]


@pytest.mark.parametrize(("used", "left"), [(6, "plenty"), (7, "few"), (9, "few"), (10, "none")])
def test_the_supply_is_shown_roughly(used, left):
    assert Table("blue " * used).view()["supply"]["blue"] == {"size": 1, "left": left}


def test_the_long_game_is_won_beyond_the_edge_and_not_on_it():
    table = Table("red blue  " * 4, players=2, long=True, marks=NEAR)
    assert table.view()["worms"]["gritty"]["seen"] == ("daisy", "strawberry", "compost")
    assert table.play("purple blue").lengths == [27, 5]
    assert table.view()["winner"] is None
    assert table.play("blue").view()["winner"] == "gritty"


def test_a_roll_has_a_colour_only_with_a_real_die():
    assert "real die" in refusal(Illegal, Table().play, "roll")
    assert "The app rolls" in refusal(Illegal, Table(dice="app").play, "red")


def test_only_the_player_to_play_rolls_and_picks_and_only_once():
    table, toni, rudy = Table(TEN_BLUES), Role(worms=("toni",)), Role(worms=("rudy",))
    step = table.timeline.step
    for kind, colour in ((Roll, "blue"), (Pick, "red")):
        assert refusal(Forbidden, table.send, kind, toni, colour=colour) == "It is Rudy Red's turn."
        refusal(Forbidden, table.send, kind, WATCHER, colour=colour)
        table.send(kind, rudy, colour=colour)
        refusal(Stale, table.send, kind, colour=colour, step=step)
    refusal(Forbidden, table.send, Bet, rudy, worm="silver", token="daisy", on="rudy")
    refusal(Forbidden, table.send, Undo, rudy)


def test_undo_names_each_action_without_its_colour():
    table, labels = Table(TEN_BLUES + "blue +red silver>toni"), []
    for _ in range(3):
        labels.append(table.view()["undo"])
        table.play("undo")
    assert labels == ["Lady Silver's bet", "Rudy Red's choice of colour", "Rudy Red's roll"]


def test_undo_is_no_reroll_however_far_back_it_goes():
    table = Table("roll " * 8, dice="app")
    before = table.timeline.state
    assert table.play("undo " * 8).lengths == [0, 0, 0, 0]
    assert table.play("roll roll undo roll " + "roll " * 6).timeline.state == before


def test_a_real_die_that_was_entered_wrongly_can_be_entered_again():
    assert Table("red undo blue").lengths == [1, 0, 0, 0]


def test_undoing_the_win_covers_the_tunnels_again():
    table = Table("red blue  red blue  red blue  red", players=2, marks=NEAR)
    assert table.view()["lengths"] == {"gritty": 24, "toni": 3}
    assert not {"lengths", "pieces"} & table.play("undo").view().keys()


def test_games_with_other_lengths_look_the_same():
    one, other = Table("red red red blue  green"), Table("blue orange purple red  green")
    assert all(mine != theirs for mine, theirs in zip(one.lengths, other.lengths, strict=True))
    for role in (REFEREE, WATCHER, Role(worms=("gritty",))):
        assert one.view(role) == other.view(role)


@pytest.mark.parametrize(
    ("setup", "why"),
    [
        ({"marks": {"daisy": 25}}, None),
        ({"marks": {"daisy": 26}}, "Daisies and Strawberries must be at least 9 cm apart"),
        ({"marks": {"daisy": 60}}, "Daisies and Strawberries"),
        ({"marks": {"compost": 43}}, None),
        ({"marks": {"compost": 42}}, "Strawberries and Compost heap"),
        ({"marks": {"compost": 53}}, None),
        ({"marks": {"compost": 54}}, "With 4 players the finish can be at 53 cm at most"),
        ({"players": 3, "marks": {"compost": 70}}, None),
        ({"players": 3, "marks": {"compost": 71}}, "70 cm at most"),
        ({"long": True}, None),
        ({"long": True, "marks": {"edge": 53}}, "52 cm at most"),
        ({"long": True, "marks": {"edge": 46}}, "edge cannot come before"),
        ({"long": True, "players": 2, "marks": {"edge": 104}}, None),
        ({"long": True, "players": 2, "marks": {"edge": 105}}, "104 cm at most"),
    ],
)
def test_distances_must_make_a_game_that_can_be_played_out(setup, why):
    if why:
        assert why in refusal(Malformed, Table, **setup)
    else:
        assert Table(**setup).view()["phase"] == "rolling"
