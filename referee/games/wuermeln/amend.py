"""Mending a bid of an earlier turn. The people stay as they stand, and so their steps stay too."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.errors import Illegal
from referee.games.game import word
from referee.games.wuermeln import bidding
from referee.games.wuermeln.commands import Amend
from referee.games.wuermeln.events import Amended
from referee.games.wuermeln.model import FACES, Colour, PadRow, Race, Worm, pad_row
from referee.phrase import Phrase


def amend(race: Race, command: Amend) -> Amended:
    if not 1 <= command.turn <= len(race.pad):
        raise Illegal("error.no_such_turn", turn=command.turn)
    old = race.pad[command.turn - 1]
    if command.worm not in old.bids:
        raise Illegal("error.not_racing", worm=word(command.worm))
    new = _mended(race, old, command)
    last = _sets_bars(race, old)
    worms = {
        colour: replace(worm, barred=new.bars(colour)) if last and not worm.withdrawn else worm
        for colour, worm in race.worms.items()
    }
    return Amended(new, worms)


def _sets_bars(race: Race, row: PadRow) -> bool:
    """Whether this row still sets the bars: it is the last, and nothing has been revealed since."""
    return race.verdict is None and row.turn == len(race.pad)


def _mended(race: Race, old: PadRow, command: Amend) -> PadRow:
    worms = {colour: _as_it_bid(race, old, colour, command) for colour in old.bids}
    bids = {**old.bids, command.worm: command.face}
    number, open_ = command.number, bidding.judge(worms, bids, old.blocked)
    if number is None and open_.lone_x and old.number_of(open_.lone_x) in open_.free:
        number = old.number_of(open_.lone_x)
    verdict = bidding.judge_whole(worms, bids, old.blocked, number)
    moves = tuple(
        replace(move, moved=old.moved[move.worm])
        if old.number_of(move.worm) == move.number
        else move
        for move in verdict.moves
    )
    return replace(pad_row(old.turn, verdict, moves), swing=old.swing)


def _as_it_bid(race: Race, row: PadRow, colour: Colour, command: Amend) -> Worm:
    """Only the mended bid is checked against the bars. The others stay void or valid."""
    if colour == command.worm:
        barred = race.pad[row.turn - 2].bars(colour) if row.turn > 1 else ()
    else:
        barred = tuple(f for f in FACES if colour in row.void and row.bids[colour] == f)
    return Worm(barred=barred, withdrawn=colour not in (*row.moved, *row.clashed, *row.void))


def differences(race: Race) -> Iterator[Phrase]:
    """What would have gone differently in the turn that has just been amended."""
    if (old := race.amended) is None:
        return
    new = race.pad[old.turn - 1]
    in_force = _sets_bars(race, old)
    changes = [change for each in old.bids for change in _differences(each, old, new, in_force)]
    yield Phrase("amended.turn", turn=old.turn)
    yield from changes or [Phrase("amended.same")]
    if old.moved != new.moved:
        yield Phrase("amended.floor")


def _differences(colour: Colour, old: PadRow, new: PadRow, in_force: bool) -> Iterator[Phrase]:
    worm, was, now = word(colour), old.moved.get(colour, 0), new.moved.get(colour, 0)
    if was != now:
        key = "amended.other" if was and now else "amended.moved" if now else "amended.stayed"
        yield Phrase(key, worm=worm, was=was, now=now)
    before, after = old.bars(colour), new.bars(colour)
    if ("X" in before) != ("X" in after):
        yield Phrase("amended.swing" if "X" in after else "amended.no_swing", worm=worm)
    if before != after:
        for face in after:
            key = "amended.bar" if in_force else "amended.past_bar"
            yield Phrase(key, worm=worm, face=face, turn=old.turn + 1)
        for face in before:
            key = "amended.no_bar" if in_force else "amended.no_past_bar"
            yield Phrase(key, worm=worm, face=face, turn=old.turn + 1)
