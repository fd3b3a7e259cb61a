"""Work that no request waits for, and whose failure must not stop the server."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

import gevent
from gevent.threadpool import ThreadPool

from referee.catalogue import render
from referee.errors import Refusal

T = TypeVar("T")
Job = Callable[[], None]
_log = logging.getLogger(__name__)


class Background:
    """Backups, one at a time on a thread. Of those that pile up, only the latest is made."""

    def __init__(self, threads: ThreadPool) -> None:
        self._threads = threads
        self._next: Job | None = None
        self._runner: gevent.Greenlet[[], None] | None = None

    def __call__(self, job: Job) -> None:
        self._next = job
        self._runner = self._runner or gevent.spawn(self._run)

    def finish(self) -> None:
        if self._runner:
            self._runner.join()

    def _run(self) -> None:
        while job := self._next:
            self._next = None
            off_loop(self._threads, log_errors, job)


def off_loop(threads: ThreadPool, call: Callable[..., T], *args: Any) -> T:
    """For a call that blocks, and so would stop the event loop."""

    def caught() -> tuple[Any, Exception | None]:
        # gevent would print whatever one of its threads raises.
        try:
            return call(*args), None
        except Exception as error:
            return None, error

    result: T
    result, error = threads.apply(caught)
    if error:
        raise error
    return result


def log_errors(job: Job) -> None:
    try:
        job()
    except Refusal as refusal:
        _log.error(render(refusal.phrase, "en"))
    except Exception:
        _log.exception("A background task failed")


def run_forever(loop: Job) -> None:
    """Restarts the loop after an error, so that one bad view does not freeze every screen."""
    while True:
        log_errors(loop)
        gevent.sleep(0.1)
