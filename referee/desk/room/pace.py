"""Which call the referee is at, for the projector to follow."""

from collections.abc import Sequence

from referee.games.game import Call


class Pace:
    def __init__(self) -> None:
        # By course. A call goes by its kind and worms, as others may be put in before it.
        self._places: dict[int, tuple[str, str, list[str]]] = {}

    def point(self, track: int, step: str, call: Call) -> None:
        self._places[track] = (step, call.kind, [*call.worms])

    def pointed(self, track: int, step: str, calls: Sequence[Call]) -> int | None:
        """The call's index, until the step is over."""
        place = self._places.get(track)
        return next((n for n, c in enumerate(calls) if (step, c.kind, [*c.worms]) == place), None)
