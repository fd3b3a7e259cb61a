"""Undo, and what must hold after any run of commands."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from referee.errors import Refusal, Stale
from referee.games import wuermeln
from referee.games.game import REFEREE, WATCHER
from referee.games.timeline import Outcome
from tests.games.wuermeln.floor import COLOURS, Floor, team

SETUPS = [
    {},
    {"setter": True, "size": 3},
    {"count": 4, "extra_dice": "before", "assistants": True},
    {"count": 3, "extra_dice": "after", "size": 10},
    {"format": "two_player"},
]


def any_command(chance):
    worm, hat = {"worm": chance.choice(COLOURS)}, chance.randint(1, 8)
    face = chance.choice([*"34567X", "pass"])
    common = [
        *[("bid", worm | {"face": face})] * 8,
        *[("reveal", {}), ("choose", {"number": chance.randint(3, 7)})] * 2,
        ("next_turn", {}),
        ("vote", worm | {"voter": hat, "nominee": chance.randint(1, 2)}),
    ]
    rare = [
        *[(kind, worm | {"hat": hat}) for kind in ("leave", "head", "substitute")],
        *[(kind, worm) for kind in ("arrive", "withdraw", "win", "reopen")],
        ("correct", worm | {"face": face}),
        ("amend", worm | {"face": face, "turn": hat}),
        ("short", worm | {"moved": hat - 1}),
        ("progress", worm | {"ground": hat}),
        ("gate", {"pivot": "left", "degrees": 10 * hat}),
    ]
    return chance.choice(common if chance.random() < 0.8 else rare)


def standing(floor):
    view = floor.view(WATCHER)
    kept = ("line", "holder", "barred", "segments", "ground", "withdrawn")
    worms = {c: [worm.get(field) for field in kept] for c, worm in view["worms"].items()}
    return worms, [view[field] for field in ("turn", "phase", "order", "pad", "goal", "winner")]


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_actions_keeps_the_ring_and_undoes_step_by_step(setup, seed):
    chance, floor, earlier = Random(seed), Floor(seed=seed, **setup), []
    steps = [floor.timeline.step]
    for _ in range(400):
        before, past = standing(floor), floor.timeline.past
        kind, fields = any_command(chance)
        with suppress(Refusal):
            floor.do(kind, **fields)
        if floor.timeline.past is not past:
            earlier.append(before)
        for worm in floor.timeline.state.worms.values():
            assert len(set(worm.line)) == len(worm.line)
            assert worm.setter not in worm.line
            assert worm.holder in ([worm.setter] if worm.setter else worm.line or [None])
        if floor.timeline.state.winner:
            assert standing(floor.do("undo")) == earlier.pop()
        if floor.timeline.step != steps[-1]:
            steps.append(floor.timeline.step)
    assert len(earlier) > 5
    while earlier:
        assert standing(floor.do("undo")) == earlier.pop()
        steps.append(floor.timeline.step)
    assert floor.view()["undo"] is None
    assert len(set(steps)) == len(steps)


def test_undoing_a_reveal_says_first_that_it_clears_every_bid():
    floor = Floor().reveal("3 4 5 6 7")
    assert floor.view()["undo"]["en"] == "The reveal. All bids are cleared."
    view = floor.do("undo").view()
    assert (view["phase"], view["pad"]) == ("bidding", [])
    assert not any(worm["ready"] or worm["closed"] for worm in view["worms"].values())


def bids(floor):
    return "".join(floor.view(team(c))["worms"][c].get("bid", "-") for c in COLOURS)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("arrive", {}),
        ("leave", {"hat": 1}),
        ("substitute", {"hat": 1}),
        ("head", {"hat": 3}),
        ("progress", {"ground": 3}),
        ("withdraw", {}),
        ("show_of_hands", {"nominee": 1, "voters": [1, 2, 3, 4]}),
    ],
)
def test_undoing_a_change_of_people_keeps_the_bids_made_before_and_since(kind, fields):
    floor = Floor(setter=True)
    for worm in ("red", "yellow"):
        floor.do("bid", team(worm), worm=worm, face="3")
    floor.do(kind, worm="red", **fields).do("bid", team("yellow"), worm="yellow", face="4")
    floor.do("bid", team("blue"), worm="blue", face="5").do("bid", worm="green", face="6")
    floor.do("vote", team("purple"), worm="purple", voter=1, nominee=2).do("undo")
    assert bids(floor) == "3456-"
    assert (floor.worm("green")["card"], floor.worm("purple")["votes"]) == (True, {"1": 2})


def test_undoing_a_swap_takes_the_new_setters_bid_with_it():
    floor = Floor(setter=True).do("show_of_hands", worm="red", nominee=1, voters=[1, 2, 3, 4])
    for worm in ("red", "blue"):
        floor.do("bid", team(worm), worm=worm, face="3")
    assert bids(floor.do("undo")) == "--3--"


def test_an_undo_of_format_1_still_clears_the_bids_made_since():
    floor = Floor().do("bid", team("red"), worm="red", face="3").do("leave", worm="green", hat=1)
    floor.do("bid", team("blue"), worm="blue", face="4")
    logged = '{"type": "undone", "serials": [1, 2], "closed": [], "votes": {}, "foreseen": {}}'
    event = msgspec.json.decode(logged, type=wuermeln.EVENTS)
    floor.timeline = floor.timeline.after(Outcome([event], floor.timeline.past.number))
    assert (bids(floor), floor.line("green")) == ("3----", "1234567")


@pytest.mark.parametrize("seed", range(10))
def test_undo_never_rerolls_dice_that_were_shown_after_the_bids(seed):
    floor = Floor(3, extra_dice="after", seed=seed)
    shown = [row["blocked"] for row in floor.turn("- - -").turn("- - -").view()["pad"]]
    for _ in range(4):
        floor.do("undo")
    assert "not rolled again" in floor.calls()[1]
    assert [row["blocked"] for row in floor.turn("- - -").turn("- - -").view()["pad"]] == shown


@pytest.mark.parametrize("seed", range(10))
def test_undo_never_rerolls_dice_that_were_shown_before_the_bids(seed):
    floor = Floor(3, extra_dice="before", seed=seed)
    shown = [floor.view()["blocked"], *(floor.turn("- - -").view()["blocked"] for _ in range(2))]
    for _ in range(4):
        floor.do("undo")
    again = [floor.view()["blocked"], *(floor.turn("- - -").view()["blocked"] for _ in range(2))]
    assert again == shown


def test_a_correction_keeps_dice_that_were_rolled_after_the_bids():
    floor = Floor(3, extra_dice="after").reveal("3 4 5")
    rolled = floor.view()["blocked"]
    assert floor.do("correct", worm="red", face="6").view()["blocked"] == rolled


def test_one_undo_takes_back_a_whole_paper_pad():
    row = {"bids": dict(zip(COLOURS, "34566", strict=True))}
    floor = Floor()
    before = standing(floor)
    assert floor.do("paper", turns=[row] * 3).view()["turn"] == 4
    assert standing(floor.do("undo")) == before


def is_stale(floor, step, worm, by=None):
    try:
        floor.do("bid", by or team(worm), worm=worm, face="5", step=step)
    except Stale:
        return True
    return False


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("arrive", {}),
        ("leave", {"hat": 1}),
        ("substitute", {"hat": 1}),
        ("head", {"hat": 3}),
        ("progress", {"ground": 3}),
        ("withdraw", {}),
        ("show_of_hands", {"nominee": 1, "voters": [1, 2, 3, 4]}),
    ],
)
def test_an_undo_for_one_team_lets_the_others_bids_arrive(kind, fields):
    floor = Floor(setter=True).do(kind, worm="red", **fields)
    seen = floor.timeline.step
    floor.do("undo").do("arrive", worm="green").do("undo")
    assert [is_stale(floor, seen, worm) for worm in COLOURS] == [True, False, False, True, False]
    assert not is_stale(floor, seen, "blue", REFEREE)
    assert bids(floor) == "-55-5"
    # A second tap on Undo must not take back one more thing.
    with pytest.raises(Stale):
        floor.do("undo", step=seen)


def test_an_undo_of_a_mended_bid_lets_bids_arrive():
    floor = Floor().turn("3 4 5 6 7").do("amend", turn=1, worm="red", face="4")
    seen = floor.timeline.step
    assert not is_stale(floor.do("undo"), seen, "blue")


def test_an_undo_for_all_refuses_every_earlier_bid():
    floor = Floor()
    first = floor.timeline.step
    second = floor.do("arrive", worm="red").do("undo").timeline.step
    floor.reveal("3 4 5 6 7").do("undo")
    assert is_stale(floor, first, "blue") and is_stale(floor, second, "blue")


def test_an_undo_says_beforehand_and_afterwards_that_it_drops_a_new_setters_bid():
    floor = Floor(setter=True).do("show_of_hands", worm="red", nominee=1, voters=[1, 2, 3, 4])
    floor.do("bid", team("red"), worm="red", face="3")
    assert floor.view()["undo"]["en"] == "Red's new setter, and any bid of theirs"
    assert floor.do("undo").calls()[1].startswith("Red, bid again!")
    assert len(floor.do("bid", team("red"), worm="red", face="4").calls()) == 1


def test_an_undo_of_the_real_dice_says_whose_bids_it_drops():
    floor = Floor(4, extra_dice="before", dice="real").do("dice", faces=["3"])
    seen = floor.do("bid", team("blue"), worm="blue", face="4").timeline.step
    assert floor.do("undo").calls()[1].startswith("Blue, bid again!")
    assert is_stale(floor.do("dice", faces=["6"]), seen, "red")
