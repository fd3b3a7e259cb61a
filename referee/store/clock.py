"""The event's own time, which setting the computer's clock does not change."""

import sys
import time


class Clock:
    """Starts at the computer's time, in seconds since 1970, and then counts the time that passes.

    So it may differ from the time of day. To show a moment, add its distance from `now` to that.
    """

    def __init__(self) -> None:
        self._offset = time.time() - _passed()

    def now(self) -> float:
        if sys.platform == "emscripten":
            # A browser's steady clock may stop while the device sleeps.
            self.catch_up(time.time())
        return _passed() + self._offset

    def ahead(self) -> float:
        """By how many seconds it is ahead of this computer's time of day."""
        return self.now() - time.time()

    def catch_up(self, moment: float) -> None:
        """From now on it is at least that late."""
        self._offset = max(self._offset, moment - _passed())


def _passed() -> float:
    """Includes a laptop's sleep, which `time.monotonic` does only on Windows."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505, as mypy follows the platform only through `elif`
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic()
