"""Where an event's writes run. On a host that is a thread, so that other events need not wait."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from threading import get_ident
from typing import TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from referee.web.server.background import Job, off_loop

T = TypeVar("T")


class Disk:
    """During a write the event belongs to that thread, and its memory may be ahead of its file.

    So whoever has yielded to the event loop calls `wait` before they use the event again.
    """

    def __init__(self, threads: ThreadPool | None = None) -> None:
        self.threads, self._lock = threads, Semaphore()
        self._afterwards: list[Job] = []
        self._loop_thread = get_ident()

    @property
    def shared(self) -> bool:
        """Whether other events are served by the same process."""
        return self.threads is not None

    def wait(self) -> None:
        """Returns once no write is under way. None can begin until the caller yields."""
        if self._lock.locked():
            with self._lock:
                pass

    def write(self, job: Callable[[], T]) -> T:
        if self.threads is None:
            return job()
        try:
            with self._lock:
                return off_loop(self.threads, job)
        finally:
            jobs, self._afterwards = self._afterwards, []
            for each in jobs:
                each()

    def on_loop(self, job: Job) -> None:
        """For a job that uses gevent, which a write's thread must not do."""
        if get_ident() != self._loop_thread:
            self._afterwards.append(job)
        else:
            job()

    def kill(self, task: "gevent.Greenlet[..., None]") -> None:
        """Ends a task that writes, between two of its writes."""
        with self._lock:
            task.kill()

    @contextmanager
    def entered(self, manager: AbstractContextManager[T]) -> Iterator[T]:
        """Both entering and leaving are writes."""
        stack = ExitStack()
        try:
            yield self.write(lambda: stack.enter_context(manager))
        finally:
            self.write(stack.close)
