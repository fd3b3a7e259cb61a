"""Judging a turn: void bids, clashes, X's numbers, the order, and the worms afterwards."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce

from msgspec.structs import replace

from referee.errors import Illegal
from referee.games.wuermeln import lineup
from referee.games.wuermeln.model import (
    NUMBERS,
    ONCE_IN_A_ROW,
    CalledMove,
    Card,
    Colour,
    Face,
    Race,
    Verdict,
    Worm,
)

Worms = Mapping[Colour, Worm]


def judge(
    worms: Worms, bids: dict[Colour, Card], blocked: tuple[Face, ...], wish: int | None = None
) -> Verdict:
    """`wish` is the lone X's number, which it gets if that is free."""
    void = tuple(c for c, face in bids.items() if face in ("pass", *blocked, *worms[c].barred))
    valid = {colour: face for colour, face in bids.items() if colour not in void}
    bidders = Counter(valid.values())
    clashed = tuple(colour for colour, face in valid.items() if bidders[face] > 1)
    lone = {c: face for c, face in valid.items() if c not in clashed and not worms[c].withdrawn}
    lone_x = next((colour for colour, face in lone.items() if face == "X"), None)
    free = tuple(n for n in NUMBERS if str(n) not in (*bidders, *blocked)) if lone_x else ()
    number = free[0] if len(free) == 1 else wish if wish in free else None
    verdict = Verdict(bids, blocked, void, clashed, lone_x, free, number)
    if verdict.waiting:
        return verdict
    numbers = {c: (number or 0) if face == "X" else int(face) for c, face in lone.items()}
    order = sorted(numbers.items(), key=lambda entry: entry[1])
    moves = tuple(CalledMove(c, n, n, head_after(worms[c], n)) for c, n in order)
    return replace(verdict, moves=moves)


def judge_whole(
    worms: Worms, bids: dict[Colour, Card], blocked: tuple[Face, ...], number: int | None
) -> Verdict:
    """Judges a turn that is already over, so X cannot be asked for its `number`."""
    verdict = judge(worms, bids, blocked, number)
    if number is not None and verdict.lone_x is None:
        raise Illegal("error.no_lone_x")
    if number is not None and number != verdict.number:
        raise Illegal("error.not_free", number=number, free=verdict.free)
    if verdict.waiting:
        raise Illegal("error.x_number_missing", free=verdict.free)
    return verdict


def head_after(worm: Worm, moved: int) -> int | None:
    return lineup.head_after(lineup.as_called(worm).line, moved)


def rejudge(
    worms: Worms, old: Verdict, bids: dict[Colour, Card], blocked: tuple[Face, ...]
) -> Verdict:
    """Judges a changed turn, keeping X's pick, its swing and short moves where they still fit."""
    new = judge(worms, bids, blocked)
    if new.lone_x and new.lone_x == old.lone_x:
        # A number that was the only one left is no pick.
        new = judge(worms, bids, blocked, old.number if len(old.free) > 1 else None)
        new = replace(new, swing=None if new.waiting else old.swing)
    earlier = {(move.worm, move.number): move for move in old.moves}
    return replace(new, moves=tuple(earlier.get((m.worm, m.number), m) for m in new.moves))


def in_charge_of_x(race: Race, *, swinging: bool) -> int | None:
    """The die holder picks X's number, and the new head swings the goal."""
    assert race.verdict and race.verdict.lone_x
    colour = race.verdict.lone_x
    if not swinging:
        return race.worms[colour].holder
    return next(iter(worm_after(race.worms[colour], colour, race.verdict).line), None)


def with_move(verdict: Verdict, move: CalledMove) -> Verdict:
    return replace(verdict, moves=tuple(move if m.worm == move.worm else m for m in verdict.moves))


def worm_after(worm: Worm, colour: Colour, verdict: Verdict) -> Worm:
    """The worm as the next turn finds it."""
    if worm.withdrawn:
        return worm
    if worm.called:
        as_planned = worm_after(lineup.as_called(worm), colour, verdict)
        return reduce(lineup.changed, worm.called.changes, as_planned)
    move, face = verdict.move_of(colour), verdict.bids[colour]
    moved = move.moved if move else 0
    line = lineup.led_by(worm.line, move.head) if move else worm.line
    holder = worm.holder
    if holder and not worm.setter:
        holder = line[0] if moved else lineup.behind(line, holder)
    barred = tuple(f for f in ONCE_IN_A_ROW if move and f == face)
    return replace(worm, line=line, holder=holder, barred=barred, segments=worm.segments + moved)
