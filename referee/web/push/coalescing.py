"""Whether screens need a push, and whether it can wait."""

from gevent.event import Event


class Coalescer:
    """A new step goes out at once. A bid or a vote waits a moment, as more may be close behind."""

    def __init__(self) -> None:
        self._pending, self._urgent = Event(), Event()

    def mark(self, *, urgent: bool = False) -> None:
        self._pending.set()
        if urgent:
            self._urgent.set()

    def wait(self, delay: float) -> None:
        """Returns once a push is needed and is urgent, or has been needed for this long."""
        self._pending.wait()
        self._urgent.wait(delay)
        self._pending.clear()
        self._urgent.clear()
