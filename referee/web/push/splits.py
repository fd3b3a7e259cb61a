"""How often a projector is told how the hall has guessed."""

from collections.abc import Callable

import msgspec

from referee.desk.room.guesses import Split

# New guesses go out with the next beat this many times, and from then on once in so many beats.
BURST, BEATS_EACH = 3, 6

ReadSplit = Callable[[], tuple[object, Split]]


class SplitFeed:
    """A guess wakes nothing here. The counts are read with each beat and each new view."""

    def __init__(self, read: ReadSplit) -> None:
        self._read = read
        self._occasion, split = read()
        self.latest = msgspec.json.encode(split)
        # The beat from which the whole burst is to be had again.
        self._rested = 0
        self._beat, self._view = -1, b""

    def refresh(self, beat: int, view: bytes) -> None:
        """What the race has changed is never held back, or it would contradict the view."""
        if (beat, view) == (self._beat, self._view):
            return
        occasion, split = self._read()
        encoded, rested = msgspec.json.encode(split), max(self._rested, beat) + BEATS_EACH
        due = beat != self._beat and rested - beat <= BURST * BEATS_EACH
        if encoded != self.latest and (due or occasion != self._occasion):
            self.latest, self._rested = encoded, min(rested, beat + BURST * BEATS_EACH)
        self._occasion, self._beat, self._view = occasion, beat, view
