"""The worms that a goal judge has seen go through. Only the referee names a winner.

Nothing is saved: after a restart the judge's button is free again.
"""

from referee.games.timeline import Timeline
from referee.games.wuermeln.model import Race
from referee.store.ledger import Ledger


def movers(timeline: Timeline) -> list[str]:
    """The worms that could be through in this turn, in the order of their moves."""
    race = timeline.state
    if not isinstance(race, Race) or race.phase != "moving":
        return []
    return [move.worm for move in race.moves_made if move.moved and move.worm in race.running]


class Claims:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # By race and worm, the phase in which it was made.
        self._made: dict[tuple[int, str], tuple[int, int]] = {}

    def of(self, race: int) -> list[str]:
        return [worm for worm in movers(self._ledger.timeline(race)) if (race, worm) in self._made]

    def add(self, race: int, worm: str) -> None:
        self._made[race, worm] = self._phase(race)

    def remove(self, race: int, worm: str) -> None:
        self._made.pop((race, worm), None)

    def drop_lapsed(self) -> None:
        """Called after each change, so that no undo or restore can bring a claim back."""
        self._made = {
            (race, worm): phase
            for (race, worm), phase in self._made.items()
            if race in self._ledger.day.races
            and phase == self._phase(race)
            and worm in movers(self._ledger.timeline(race))
        }

    def _phase(self, race: int) -> tuple[int, int]:
        timeline = self._ledger.timeline(race)
        return timeline.origin, timeline.phases
