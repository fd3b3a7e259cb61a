"""Work that no request waits for, and whose failure must not stop the server."""

import logging
from collections.abc import Callable

import gevent

from referee.catalogue import render
from referee.errors import Refusal

Job = Callable[[], None]
_log = logging.getLogger(__name__)


class Background:
    """Backups, one at a time on a thread. Of those that pile up, only the latest is made."""

    def __init__(self) -> None:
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
            gevent.get_hub().threadpool.apply(log_errors, (job,))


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
