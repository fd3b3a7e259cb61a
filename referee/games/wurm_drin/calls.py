"""The latest turn as sentences. None looks further back, so they add up to no length."""

from collections.abc import Iterator

from referee.games.game import Call, word
from referee.games.wurm_drin.model import MARKS, Colour, Garden, LatestRoll, Mark, Worm
from referee.phrase import Phrase, Value

Calls = Iterator[Call]


def colour_word(colour: Colour) -> Phrase:
    return Phrase(f"drin.colour.{colour}")


def place(mark: Mark) -> Phrase:
    return Phrase(f"drin.at.{mark}")


def calls(garden: Garden) -> Calls:
    if garden.winner:
        yield _about("win", "win", garden.winner)
        return
    if move := garden.last:
        yield _roll(move)
        yield from _sightings(garden, move)
    for worm in garden.new_bets:
        on = garden.bets[worm]
        yield _about("bet", "own_bet" if on == worm else "bet", worm, on=word(on))
    if garden.phase == "rolling":
        yield _about("turn", "turn", garden.to_play)


def _about(kind: str, key: str, worm: Worm, **values: Value) -> Call:
    return Call(kind, [worm], Phrase(f"drin.call.{key}", worm=word(worm), **values))


def _about_all(kind: str, key: str, worms: list[Worm], **values: Value) -> Call:
    names = [word(worm) for worm in worms]
    return Call(kind, worms, Phrase(f"drin.call.{key}", worms=names, n=len(worms), **values))


def _roll(move: LatestRoll) -> Call:
    if move.section is None:
        return _about("choose", "run_out", move.worm, colour=colour_word(move.rolled))
    key = "roll" if move.section == move.rolled else "pick"
    return _about("move", key, move.worm, colour=colour_word(move.section))


def _sightings(garden: Garden, move: LatestRoll) -> Calls:
    if move.decided:
        yield _about("peek", "first", move.worm, at=place(move.decided))
        everyone = len(move.right) == len(garden.tunnels)
        key = "all_right" if everyone else "right" if move.right else "nobody_right"
        yield _about_all("guess", key, list(move.right))
    others = [peek for peek in move.peeks if peek != (move.worm, move.decided)]
    for mark in MARKS:
        if worms := [worm for worm, at in others if at == mark]:
            yield _about_all("peek", "peek", worms, at=place(mark))
