"""How often a projector is told how the hall has guessed."""

from collections.abc import Callable

import msgspec

from referee.desk.room.guesses import Split

# New guesses go out with up to BURST beats in a row, and after that with one in BEATS_EACH.
BURST, BEATS_EACH = 3, 6


class GuessFeed:
    """A guess causes no push. The counts are read with each beat and each new view."""

    def __init__(self, read: Callable[[], tuple[object, Split]]) -> None:
        self._read = read
        self._occasion, split = read()
        self.latest = msgspec.json.encode(split)
        # The beat from which a whole burst is allowed again.
        self._rested = 0
        self._beat, self._view = -1, b""

    def refresh(self, beat: int, view: bytes) -> None:
        """A change that the race caused goes out at once, or it would contradict the view."""
        if (beat, view) == (self._beat, self._view):
            return
        occasion, split = self._read()
        encoded, rested = msgspec.json.encode(split), max(self._rested, beat) + BEATS_EACH
        due = beat != self._beat and rested - beat <= BURST * BEATS_EACH
        if encoded != self.latest and (due or occasion != self._occasion):
            self.latest, self._rested = encoded, min(rested, beat + BURST * BEATS_EACH)
        self._occasion, self._beat, self._view = occasion, beat, view
