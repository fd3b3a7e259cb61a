"""A fixture with its entrants worked out, and the lanes that they get."""

from collections.abc import Sequence

from msgspec import Struct

from referee.day.model import Fixture, Lanes, RaceRecord
from referee.games.wuermeln.model import COLOURS


class Lot(Struct, frozen=True):
    """The teams that are level for a final's last lanes, and those of them that were drawn."""

    level: tuple[int, ...]
    drawn: tuple[int, ...]


class Slot(Struct, frozen=True):
    fixture: Fixture
    lanes: Lanes
    # The fixtures whose results it waits for, and how many lanes those will fill.
    awaits: tuple[int, ...] = ()
    undecided: int = 0
    # The one run that counts.
    race: int | None = None
    record: RaceRecord | None = None
    winner: int | None = None
    # Whether no race is needed, as at most one team is left in it.
    walkover: bool = False
    lot: Lot | None = None

    @property
    def settled(self) -> bool:
        return self.walkover or self.winner is not None

    @property
    def waiting(self) -> bool:
        return self.race is None and not self.walkover

    @property
    def running(self) -> bool:
        return self.race is not None and self.winner is None

    @property
    def ended(self) -> float:
        return (self.record and self.record.ended) or 0


def enter(lanes: Lanes, team: int, colour: str, absent: Sequence[int] = ()) -> None:
    """Gives a team this colour, or the first that is free."""
    free = [each for each in (colour, *COLOURS) if each not in lanes]
    if free and team not in (*lanes.values(), *absent):
        lanes[free[0]] = team


def enter_all(lanes: Lanes, wishes: dict[int, str]) -> None:
    """As many as possible keep their colour."""
    for team, colour in wishes.items():
        if colour not in lanes:
            enter(lanes, team, colour)
    for team, colour in wishes.items():
        enter(lanes, team, colour)


def lanes_for(wishes: dict[int, str]) -> Lanes:
    lanes: Lanes = {}
    enter_all(lanes, wishes)
    return lanes


def dealt(wishes: dict[int, str]) -> list[Lanes]:
    """As few races as hold these teams, with those of one colour kept apart."""
    teams = sorted(wishes, key=lambda team: (wishes[team], team))
    races = -(-len(teams) // len(COLOURS))
    return [lanes_for({team: wishes[team] for team in teams[n::races]}) for n in range(races)]
