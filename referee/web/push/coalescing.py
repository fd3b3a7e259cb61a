"""Whether screens are owed a push, and whether it can wait."""

from gevent.event import Event


class Coalescer:
    """A new step goes out at once. A bid or a vote waits a moment, as more may be close behind."""

    def __init__(self) -> None:
        self._owed, self._urgent = Event(), Event()

    def mark(self, *, urgent: bool = False) -> None:
        self._owed.set()
        if urgent:
            self._urgent.set()

    def take(self, *, patience: float) -> None:
        self._owed.wait()
        self._urgent.wait(patience)
        self._owed.clear()
        self._urgent.clear()
