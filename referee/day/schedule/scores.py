"""What finished races add up to for each team."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from msgspec import Struct

from referee.day.model import RaceRecord


class Score(Struct):
    races: int = 0
    wins: int = 0
    # The sum of its ground in each race, as a share of the winner's.
    shares: Fraction = Fraction()

    @property
    def in_league(self) -> tuple[float, float]:
        """Higher is better. It goes by averages, as late teams have run fewer races.

        Each is rounded only once, so teams that are level stay level.
        """
        races = self.races or 1
        return self.wins / races, float(self.shares / races)

    @property
    def percent(self) -> int | None:
        return round(100 * self.shares / self.races) if self.races else None


def scores(records: Iterable[RaceRecord]) -> defaultdict[int, Score]:
    found: defaultdict[int, Score] = defaultdict(Score)
    for record in records:
        if record.winner:
            for team, worm in {team: worm for worm, team in record.teams.items()}.items():
                found[team].races += 1
                found[team].wins += team == record.winning_team
                found[team].shares += share(record, worm)
    return found


def share(record: RaceRecord, worm: str) -> Fraction:
    winners = record.ground.get(record.winner or "")
    return Fraction(record.ground[worm], winners) if winners else Fraction(worm == record.winner)
