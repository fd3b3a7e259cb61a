"""Whole games, with people who try anything and bots who must finish."""

from contextlib import suppress
from math import cos, sin, tau
from random import Random

import pytest

from referee.errors import Illegal
from referee.games.wuermeln.board.commands import WantedSwing
from referee.games.wuermeln.commands import Bid, Choose, Reveal
from tests.games.wuermeln.board.table import Game, assert_sound

# Far more than any game has taken.
MOST_TURNS = 80


def scribble(start, count, rng):
    """Steps of about the right length, in any direction."""
    path, heading = [start], rng.uniform(0, tau)
    for _ in range(count):
        heading += rng.uniform(-1.6, 1.6)
        far = rng.choice([1] * 20 + [0.991, 1.009, 0.9, 1.1])
        path.append((path[-1][0] + far * cos(heading), path[-1][1] + far * sin(heading)))
    return path


def wild_move(game, view, rng):
    worm = view["floor"]["to_move"]
    body = view["floor"]["worms"][worm]
    squirm = scribble(body[-1], 6, rng)[::-1] if rng.random() < 0.3 else None
    path = scribble((squirm or body)[0], rng.randint(0, 7), rng)[1:]
    swing = WantedSwing(rng.choice(["left", "right"]), rng.uniform(-180, 180))
    game.move(worm, path, squirm=squirm, swing=swing if view["lone_x"] == worm else None)


def play_on(game, rng, *, wild):
    view = game.view()
    assert_sound(view["floor"])
    if view["phase"] == "moving":
        for _ in range(20 if wild else 0):
            with suppress(Illegal):
                return wild_move(game, view, rng)
        return game.shortest()
    if view["phase"] == "choosing":
        return game.send(Choose(rng.choice(view["free"])))
    late = [colour for colour, worm in view["worms"].items() if not worm["ready"]]
    return game.send(Bid(late[0], rng.choice(view["faces"])) if late else Reveal())


def any_game(seed, letters):
    rng = Random(seed)
    seats = "".join(rng.choices(letters, k=rng.randint(2, 5)))
    return Game(seats, seed, extra_dice=rng.choice(["none", "fixed", "before", "after"])), rng


@pytest.mark.parametrize("seed", range(25))
def test_the_pieces_stay_sound_and_no_tangle_stops_the_game(seed):
    game, rng = any_game(seed, "pppbg")
    while not game.table.winner:
        assert game.table.turn < MOST_TURNS
        before = game.table
        play_on(game, rng, wild=4 < game.table.turn < 16)
        if game.table.floor != before.floor and rng.random() < 0.1:
            game.undo()
            assert (game.table.floor, game.table.turn) == (before.floor, before.turn)
    assert_sound(game.view()["floor"])


@pytest.mark.parametrize("seed", range(15))
def test_bots_alone_finish(seed):
    game, rng = any_game(seed, "bbg")
    while not game.table.winner:
        assert game.table.turn < MOST_TURNS
        play_on(game, rng, wild=False)
    assert game.view()["laid"][-1]["worm"] == game.table.winner
