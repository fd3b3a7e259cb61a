"""Runs slow work in a process of its own, so that a race never waits for it.

A thread would not do: it would hold the interpreter's lock between the server's socket writes.
"""

import os
import pickle
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from referee.errors import Refusal, TooLarge, TooMany

P = ParamSpec("P")
T = TypeVar("T")

AT_ONCE, MOST_WAITING, MOST_SECONDS = 2, 16, 120


class Workers:
    def __init__(self) -> None:
        from gevent.lock import Semaphore

        self._slots = Semaphore(AT_ONCE)
        self._waiting = 0

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._waiting >= MOST_WAITING:
            raise TooMany("error.busy")
        self._waiting += 1
        try:
            with self._slots:
                outcome: T | Refusal = pickle.loads(_in_child(pickle.dumps((job, args, kwargs))))
        finally:
            self._waiting -= 1
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome


def _in_child(job: bytes) -> bytes:
    from gevent import subprocess

    # -P keeps the working folder, which is anyone's, off the import path.
    command = [sys.executable, "-P", "-m", __name__]
    try:
        answer: bytes = subprocess.check_output(command, input=job, timeout=MOST_SECONDS)
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError):
        raise TooLarge("error.job_failed") from None
    except OSError:
        raise TooMany("error.busy") from None
    return answer


def _work() -> None:
    if sys.platform != "win32":
        os.nice(10)
    job, args, kwargs = pickle.load(sys.stdin.buffer)
    try:
        outcome = job(*args, **kwargs)
    except Refusal as refusal:
        outcome = refusal
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _work()
