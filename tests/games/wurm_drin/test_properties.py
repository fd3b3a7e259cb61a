"""Seeded games of Da ist der Wurm drin, from any setup that is accepted to the end."""

from collections import Counter
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from referee.desk.views.wording import encode
from referee.games import wurm_drin
from referee.games.game import REFEREE, WATCHER, Role, Undo
from referee.games.timeline import Outcome, Timeline
from referee.games.wurm_drin.commands import Bet, Pick, Roll
from referee.games.wurm_drin.events import BetPlaced
from referee.games.wurm_drin.model import Marks, Piece, Setup

CM = {"blue": 1, "orange": 2, "purple": 3, "yellow": 4, "green": 5, "red": 6}
FURTHEST = {2: 105, 3: 70, 4: 53}
ROLES = (REFEREE, WATCHER, Role(worms=("gritty",)), Role(worms=("toni",)))


@st.composite
def setups(draw):
    players, long = draw(st.integers(2, 4)), draw(st.booleans())
    furthest = FURTHEST[players] - long
    finish = draw(st.just(furthest) | st.integers(19, furthest))
    compost = draw(st.integers(19, finish)) if long else finish
    strawberry = draw(st.integers(10, compost - 9))
    marks = Marks(draw(st.integers(1, strawberry - 9)), strawberry, compost, finish)
    return Setup(players, long, draw(st.sampled_from(["app", "real"])), marks)


def some_command(view, chance):
    """Chosen from the view alone, as a screen would."""
    step = view["step"]
    if view["bettors"] and chance.random() < 0.4:
        worm, on = chance.choice(view["bettors"]), chance.choice(list(view["worms"]))
        return Bet(worm, view["token"], on, step=step)
    if "pick" in view["may"]:
        left = [colour for colour, pile in view["supply"].items() if pile.left != "none"]
        return Pick(chance.choice(left), step=step)
    # The real die is loaded, so that colours run out.
    real = chance.choice(["blue", "blue", "red", *CM])
    return Roll(real if view["dice"] == "real" else None, step=step)


def game(setup, seed):
    """Each command's events, with the timeline before and after."""
    chance = Random(seed)
    now = Timeline.begin(wurm_drin, 1, wurm_drin.start(setup, {}, chance))
    while not now.state.winner:
        before, outcome = now, now.decide(REFEREE, some_command(now.view(REFEREE), chance), chance)
        now = before.after(outcome)
        yield before, outcome.events, now


def games(test):
    return settings(max_examples=60)(given(setups(), st.integers(0, 2**32))(test))


@games
def test_sections_are_conserved_and_tokens_go_to_those_who_were_right(setup, seed):
    bets, turns = {}, 0
    for before, events, now in game(setup, seed):
        garden, view = now.state, now.view(WATCHER)
        if isinstance(events[0], BetPlaced):
            bets[events[0].worm, view["token"]] = events[0].on
        else:
            turns += now.state.phase != "picking"
            assert now.step != before.step
        pieces = [piece for tunnel in garden.tunnels.values() for piece in tunnel.pieces]
        used = Counter(piece.kind for piece in pieces if piece.kind in CM)
        assert used.total() == turns
        assert all(piece.cm == CM.get(piece.kind, 3) for piece in pieces)
        for colour in CM:
            assert used[colour] <= 10
            assert (view["supply"][colour].left == "none") == (used[colour] == 10)
        for worm, tunnel in garden.tunnels.items():
            right = [t for t, first in garden.first.items() if bets.get((worm, t)) == first]
            assert [piece.kind for piece in tunnel.pieces if piece.kind not in CM] == right


@games
def test_worms_show_at_the_marks_and_exactly_one_reaches_the_finish(setup, seed):
    marks = msgspec.structs.asdict(setup.marks)
    finish = marks.pop("edge") + setup.long
    for before, _, now in game(setup, seed):
        view = now.view(WATCHER)
        lengths = {worm: tunnel.length for worm, tunnel in now.state.tunnels.items()}
        for worm, length in lengths.items():
            assert list(view["worms"][worm].seen) == [m for m in marks if length >= marks[m]]
        for token, first in view["first"].items():
            assert (first is not None) == (max(lengths.values()) >= marks[token])
            assert first in (before.state.first.get(token, before.state.to_play), None)
        home = [worm for worm, length in lengths.items() if length >= finish]
        assert home == ([view["winner"]] if view["winner"] else [])
    assert view["lengths"] == lengths
    assert view["finish"] == finish - setup.long
    assert (view["phase"], view["may"]) == ("finished", [])


def with_another_past(garden, chance):
    """The same sights and the same piles to look at, with other pieces in the tunnels."""
    alike = [range(7), range(7, 10), [10]]
    pieces = {worm: [] for worm in garden.tunnels}
    for colour, cm in CM.items():
        used = next(counts for counts in alike if 10 - garden.left(colour) in counts)
        for _ in range(chance.choice(used)):
            pieces[chance.choice(list(pieces))].append(Piece(colour, cm))
    tunnels = {w: replace(tunnel, pieces=tuple(pieces[w])) for w, tunnel in garden.tunnels.items()}
    return replace(garden, tunnels=tunnels, fallen={})


@games
def test_no_view_depends_on_what_is_in_the_tunnels_until_the_end(setup, seed):
    chance = Random(seed)
    for now, _, _ in game(setup, seed):
        other, role = replace(now, state=with_another_past(now.state, chance)), chance.choice(ROLES)
        assert encode(now.view(role)) == encode(other.view(role))


@games
def test_undo_restores_the_view_and_the_log_replays(setup, seed):
    def logged(events):
        return msgspec.json.decode(msgspec.json.encode(events), type=list[wurm_drin.EVENTS])

    for before, events, now in game(setup, seed):
        assert before.after(Outcome(logged(events))).state == now.state
        undo = now.decide(REFEREE, Undo(step=now.step), Random(0))
        undone = now.after(replace(undo, events=logged(undo.events)))
        assert undone.step not in (before.step, now.step)
        assert encode(undone.view(REFEREE) | {"step": before.step}) == encode(before.view(REFEREE))
        assert undone.state.fallen == now.state.fallen
