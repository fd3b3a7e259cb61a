"""Every combination of bids, dice and bars, against the rules written out a second time."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import pytest

from referee.games.wuermeln.bidding import judge
from referee.games.wuermeln.model import Worm
from tests.games.wuermeln.floor import COLOURS, Floor

FACES = "34567X"


def by_the_book(bids, blocked=(), barred=None):
    """The worms that bid a number alone, lowest first, the lone X, and what X may pick."""
    counting = [
        None if face in blocked or face == (barred or {}).get(worm) else face
        for worm, face in zip(COLOURS, bids, strict=False)
    ]
    alone = {face: COLOURS[counting.index(face)] for face in FACES if counting.count(face) == 1}
    movers = [(alone[face], int(face)) for face in "34567" if face in alone]
    free = [int(face) for face in "34567" if face not in counting and face not in blocked]
    return movers, alone.get("X"), free if "X" in alone else []


def check(floor, bids, blocked, **reveal):
    """Plays the bids from the floor's present state, with each number that X may pick."""
    opening = floor.timeline
    movers, lone_x, free = by_the_book(bids, blocked)
    revealed = floor.reveal(" ".join(bids), **reveal).timeline
    assert revealed.state.verdict.lone_x == lone_x
    assert revealed.state.verdict.free or not lone_x
    assert set(revealed.state.verdict.blocked) == set(blocked)
    assert revealed.state.phase == ("choosing" if len(free) > 1 else "moving")
    assert list(revealed.state.verdict.free) == free
    for number in free or [None]:
        floor.timeline = revealed
        if len(free) > 1:
            floor.do("choose", number=number)
        order = sorted(movers + [(lone_x, number)] * bool(lone_x), key=lambda move: move[1])
        assert [(move.worm, move.number) for move in floor.timeline.state.verdict.moves] == order
        after = floor.do("next_turn").timeline.state.worms
        for (colour, worm), face in zip(after.items(), bids, strict=True):
            moved = dict(order).get(colour, 0)
            assert worm.segments == moved
            assert worm.barred == ((face,) if moved and face in "7X" else ())
            if worm.line:
                assert worm.holder == (8 - moved if moved else 2)
    floor.timeline = opening
    return revealed.state.verdict


def test_all_7776_combinations_of_five_bids():
    floor = Floor()
    verdicts = [check(floor, bids, ()) for bids in product(FACES, repeat=5)]
    # Counted as for poker dice, so that a slip made twice would still show.
    clashing = {0: 720, 2: 3600, 3: 1200, 4: 1800 + 150, 5: 300 + 6}
    assert Counter(len(verdict.clashed) for verdict in verdicts) == clashing
    assert sum(verdict.lone_x is not None for verdict in verdicts) == 5 * 5**4


SMALL = [(4, {}), (3, {}), (2, {}), (4, {"format": "two_player"})]


@pytest.mark.parametrize(("count", "setup"), SMALL)
@pytest.mark.parametrize("rule", ["none", "fixed", "before", "after"])
def test_every_combination_of_bids_and_dice_in_a_small_race(count, setup, rule):
    dice = 0 if rule == "none" else 1 if count == 4 else 2
    for roll in (combinations_with_replacement if rule == "after" else combinations)(FACES, dice):
        fixed = {"blocked": roll} if rule == "fixed" else {}
        floor = Floor(count, extra_dice=rule, dice="real", **setup, **fixed)
        if rule == "before":
            floor.do("dice", faces=roll)
        for bids in product(FACES, repeat=count):
            check(floor, bids, roll, **({"faces": roll} if rule == "after" else {}))


@pytest.mark.parametrize("barred", [{"red": "7"}, {"red": "X"}, {"red": "7", "purple": "X"}])
def test_every_combination_of_cards_under_bars(barred):
    worms = {c: Worm(barred=(barred[c],) if c in barred else ()) for c in COLOURS}
    for bids in product(FACES, repeat=5):
        movers, lone_x, free = by_the_book(bids, barred=barred)
        verdict = judge(worms, dict(zip(COLOURS, bids, strict=True)), (), max(free, default=None))
        assert (verdict.lone_x, list(verdict.free)) == (lone_x, free)
        order = [*movers, (lone_x, max(free))] if lone_x else movers
        assert [(m.worm, m.number) for m in verdict.moves] == sorted(order, key=lambda m: m[1])
        assert verdict.void == tuple(c for c in barred if verdict.bids[c] == barred[c])
        assert sorted([*verdict.void, *verdict.clashed, *dict(order)]) == sorted(COLOURS)
