"""Runs slow work in another process, so that a race never waits for it.

A thread would not do: it would hold the interpreter's lock between the server's socket writes.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from typing import Any, ParamSpec, TypeVar

import gevent
from gevent.lock import Semaphore
from pebble import ProcessExpired, ProcessPool

from referee.errors import Refusal, TooLarge, TooMany
from referee.reports import jobs
from referee.web.server import worker_process
from referee.web.server.background import off_loop

P = ParamSpec("P")
T = TypeVar("T")

AT_ONCE, MOST_WAITING, MOST_SECONDS = 2, 16, 120


class JobQueue:
    """One event's slow jobs. On a host it runs one at a time, which leaves a worker to the rest."""

    def __init__(self, *, shared: bool) -> None:
        self._slots, self._waiting = Semaphore(1 if shared else AT_ONCE), 0

    @contextmanager
    def admitted(self) -> Iterator[None]:
        """Waits for a slow job's turn, or refuses if too many are waiting."""
        if self._waiting >= MOST_WAITING:
            raise TooMany("error.busy")
        self._waiting += 1
        try:
            with self._slots:
                yield
        finally:
            self._waiting -= 1


class Workers:
    """Each worker is a pool of one, so that the second starts only when the first is busy."""

    def __init__(self) -> None:
        self._slots = Semaphore(AT_ONCE)
        self._preparing: gevent.Greenlet[[], None] | None = None
        # The one that worked last is used first, as its caches are the warmest.
        self._idle: list[ProcessPool] = []

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._slots:
            # Waiting for the worker that is on its way is quicker than starting another.
            if self._preparing:
                self._preparing.join()
            with self._worker() as pool:
                result: T = _off_loop(_carry_out, pool, job, args, kwargs)
                return result

    def prepare(self) -> None:
        """Starts a worker ahead of its first job, without waiting for it."""
        if not (self._slots.counter < AT_ONCE or self._idle or self._preparing):
            self._preparing = gevent.spawn(self._preload)

    def stop(self) -> None:
        """Ends the idle workers."""
        while self._idle:
            _off_loop(_stop, self._idle.pop())

    def _preload(self) -> None:
        with suppress(Refusal), self._worker() as pool:
            _off_loop(_carry_out, pool, jobs.prepare, (), {})

    @contextmanager
    def _worker(self) -> Iterator[ProcessPool]:
        # A pool breaks for good when its process is killed between jobs.
        while self._idle and not self._idle[-1].active:
            _off_loop(_stop, self._idle.pop())
        pool = self._idle.pop() if self._idle else _off_loop(_new_pool)
        try:
            yield pool
        finally:
            self._idle.append(pool)


def _off_loop(call: Callable[..., T], *args: Any) -> T:
    """Pebble waits on real locks, which would stop the event loop."""
    return off_loop(gevent.get_hub().threadpool, call, *args)


def _new_pool() -> ProcessPool:
    # Keeps the working folder off the worker's import path, as anyone may have put a file there.
    os.environ["PYTHONSAFEPATH"] = "1"
    # After `kill -9` Python's resource tracker tidies up, and would report that as a leak.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    # A forked worker would hold the server's sockets and its lock on the event file.
    return ProcessPool(1, initializer=worker_process.begin, context=get_context("spawn"))


def _carry_out(pool: ProcessPool, job: Callable[..., T], args: Any, kwargs: Any) -> T:
    try:
        future = pool.schedule(job, args, kwargs, timeout=MOST_SECONDS)
    except (OSError, RuntimeError):
        raise TooMany("error.busy") from None
    try:
        return future.result()
    except (TimeoutError, MemoryError, ProcessExpired, BrokenExecutor):
        raise TooLarge("error.job_failed") from None


def _stop(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()
