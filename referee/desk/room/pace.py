"""Which call the referee is at, for the projector to follow."""

from collections.abc import Sequence

from referee.games.game import Call
from referee.games.timeline import Timeline

_Place = tuple[int, int, str, list[str]]


def _place(timeline: Timeline, call: Call) -> _Place:
    """A call goes by its kind and worms, as others may be put in before it."""
    return timeline.origin, timeline.phases, call.kind, [*call.worms]


class Pace:
    def __init__(self) -> None:
        # By course.
        self._places: dict[int, _Place] = {}

    def point(self, track: int, timeline: Timeline, call: Call) -> None:
        self._places[track] = _place(timeline, call)

    def pointed(self, track: int, timeline: Timeline, calls: Sequence[Call]) -> int | None:
        """The call's index, until the phase is over."""
        place = self._places.get(track)
        return next((n for n, call in enumerate(calls) if _place(timeline, call) == place), None)
