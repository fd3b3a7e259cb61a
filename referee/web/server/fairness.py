"""Sharing one process fairly. Turns go by key and never by address, as a hall may have just one."""

from collections import defaultdict
from collections.abc import Callable

import gevent
from gevent.lock import Semaphore

from referee.day.model import Holder

# At this priority, libev's highest, an idle watcher fires however busy the loop is.
_EVERY_ROUND = 2


def give_way() -> None:
    """Lets every ready socket be served once. `sleep(0)` would come back without polling them."""
    gevent.idle(_EVERY_ROUND)


class FairQueue:
    """Admits one request for each key in each round of the event loop."""

    def __init__(self, holder_of: Callable[[str], Holder | None]) -> None:
        self.holder_of = holder_of
        self._lines: defaultdict[Holder | None, Semaphore] = defaultdict(Semaphore)

    def wait(self, holder: Holder | None) -> None:
        with self._lines[holder]:
            give_way()
