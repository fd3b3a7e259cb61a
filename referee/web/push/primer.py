"""The patches of a made-up turn, so that a first X compresses as well as a tenth."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from referee.desk.views import wording
from referee.games import wuermeln
from referee.games.game import REFEREE, WATCHER
from referee.games.timeline import Timeline
from referee.games.wuermeln import commands as do
from referee.games.wuermeln.model import COLOURS, Card
from referee.web.push.patches import diff

# A move, a clash, a 7 and an X have most of the usual calls between them.
_BIDS: tuple[Card, ...] = ("X", "4", "7", "6", "4")
_TURN = (
    *map(do.Bid, COLOURS, _BIDS),
    do.Reveal(),
    do.Choose(5),
    do.Gate("left", 45),
    do.NextTurn(),
)


@cache
def primer() -> bytes:
    return b"".join(diff(old, new) for old, new in pairwise(_views()))


def _views() -> Iterator[bytes]:
    rng = Random(0)
    timeline = Timeline.begin(wuermeln, 1, wuermeln.start(wuermeln.SETUP(), {}, rng))
    yield wording.encode(timeline.view(WATCHER))
    for command in _TURN:
        outcome = timeline.decide(REFEREE, replace(command, step=timeline.step), rng)
        timeline = timeline.after(outcome)
        yield wording.encode(timeline.view(WATCHER))
