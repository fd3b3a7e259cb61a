"""Sharing one process fairly: by key and never by address, as a hall may have just one."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from typing import TypeVar

import gevent
from gevent.lock import Semaphore

from referee.day.model import Holder

T = TypeVar("T")

SLICE_SECONDS = 0.002
PER_EVENT = 8
# At this priority, libev's highest, an idle watcher fires however busy the loop is.
_EVERY_ROUND = 2


def give_way() -> None:
    """Lets every ready socket be served once. `sleep(0)` would come back without polling them."""
    gevent.idle(_EVERY_ROUND)


def in_slices(items: Iterable[T]) -> Iterator[T]:
    """For a long loop, which gives way whenever it has had its share of time."""
    until = time.perf_counter() + SLICE_SECONDS
    for item in items:
        if time.perf_counter() > until:
            give_way()
            until = time.perf_counter() + SLICE_SECONDS
        yield item


class FairQueue:
    """Admits one request for each key in each round of the event loop.

    Where the process is `shared` with other events, it admits only a few for the whole event.
    """

    def __init__(self, *, shared: bool) -> None:
        self._queues: defaultdict[Holder | None, Semaphore] = defaultdict(Semaphore)
        self._event = Semaphore(PER_EVENT) if shared else None

    def wait(self, holder: Holder | None, *, first: bool) -> None:
        """A connection's `first` request has already waited in the kernel's queue."""
        exempt = first or (holder and holder.role == "referee")
        if exempt and self._event is None:
            return
        with nullcontext() if exempt else self._queues[holder], self._event or nullcontext():
            give_way()
