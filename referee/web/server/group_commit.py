"""Players' commands that arrive together go to disk together, so that five bids cost one sync."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar, cast

import gevent
from gevent.event import AsyncResult

from referee.desk.desk import Desk
from referee.desk.host import Act
from referee.errors import NotSaved
from referee.web.server.disk import Disk

T = TypeVar("T")

# A group closes as soon as no other request is being read, or under load after this long.
GATHER_SECONDS = 0.002
# At this priority, libev's lowest, an idle watcher fires only when nothing else is ready.
_WHEN_IDLE = -2


class GroupCommit:
    def __init__(self, desk: Desk, disk: Disk) -> None:
        self._desk, self._disk = desk, disk
        self._waiting: list[tuple[Act[Any], AsyncResult[Any]]] = []

    def run(self, act: Act[T]) -> T:
        """Returns or raises once the whole group is on disk."""
        outcome: AsyncResult[T] = AsyncResult()
        self._waiting.append((act, outcome))
        if len(self._waiting) == 1:
            try:
                with gevent.Timeout(GATHER_SECONDS, False):
                    gevent.idle(_WHEN_IDLE)
            finally:
                self._commit()
        try:
            return cast(T, outcome.get())
        except NotSaved:
            # The caller goes on to read the log.
            self._disk.wait()
            raise

    def _commit(self) -> None:
        """The group is one write, so nobody sees a command before it is on disk."""
        self._disk.wait()
        group, self._waiting = self._waiting, []

        def carry_out() -> list[Callable[[], Any] | Exception]:
            with self._desk.together() if len(group) > 1 else nullcontext():
                return [_carried_out(act) for act, _ in group]

        try:
            answers = self._disk.write(carry_out)
        except Exception as error:
            answers = [error] * len(group)
        for (_, outcome), answer in zip(group, answers, strict=True):
            try:
                if isinstance(answer, Exception):
                    raise answer
                outcome.set(answer())
            except Exception as error:
                outcome.set_exception(error)


def _carried_out(act: Act[T]) -> Callable[[], T] | Exception:
    try:
        return act()
    except NotSaved:
        # SQLite may have dropped the whole transaction, so this fails the whole group.
        raise
    except Exception as error:
        return error
