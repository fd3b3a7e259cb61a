"""What races add up to for each team: its wins and its scores in the races that count for it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from msgspec import Struct

from referee.day.model import RaceRecord
from referee.day.schedule.slots import Slot

WINNERS_SCORE, BEST_LOSING_SCORE = Fraction(100), Fraction(99)
NO_SCORE = Fraction()


class Tally(Struct):
    due: int = 0
    wins: int = 0
    # Those that it has finished, and those that are still to come.
    races: int = 0
    to_come: int = 0
    scores: list[Fraction] = []
    # The fixtures in which it is a guest.
    guest_in: list[int] = []

    @property
    def missed(self) -> int:
        return self.due - self.races - self.to_come

    @property
    def unbeaten(self) -> bool:
        return self.wins == self.due

    @property
    def mean(self) -> Fraction | None:
        count = len(self.scores) + self.missed
        return sum(self.scores, NO_SCORE) / count if count else None

    @property
    def merit(self) -> tuple[int, Fraction]:
        """Higher is better. Unbeaten teams are level even if their races gave no scores."""
        return self.wins, WINNERS_SCORE if self.unbeaten else self.mean or NO_SCORE


def race_scores(record: RaceRecord) -> dict[int, Fraction]:
    """By team. A race that was decided before any move scores only its withdrawals."""
    furthest = max(record.ground.values(), default=0)
    scores = {}
    for worm, team in record.teams.items():
        if worm in record.withdrawn:
            scores[team] = NO_SCORE
        elif furthest and worm == record.winner:
            scores[team] = WINNERS_SCORE
        elif furthest:
            scores[team] = min(Fraction(100 * record.ground[worm], furthest), BEST_LOSING_SCORE)
    return scores


def tallies(teams: Iterable[int], due: int, slots: Iterable[Slot]) -> dict[int, Tally]:
    """Each team's first `due` races count, in the order in which they were started."""
    found = {team: Tally(due) for team in teams}
    for slot in sorted(slots, key=lambda slot: (slot.race is None, slot.race or 0)):
        scores = race_scores(slot.record) if slot.record and slot.winner else {}
        for team in slot.lanes.values():
            tally = found[team]
            if not tally.missed:
                tally.guest_in.append(slot.fixture.id)
            elif not slot.settled:
                tally.to_come += 1
            else:
                # A walkover is a win, or a leader could keep the lead by going home.
                tally.races += 1
                tally.wins += team == slot.winner
                tally.scores += [scores[team]] if team in scores else []
    return found


def tie_breaks(slots: Iterable[Slot], *, by_score: bool) -> list[dict[int, Fraction]]:
    """For each round of these races that is over, how well each of its teams did."""
    rounds: defaultdict[int, list[Slot]] = defaultdict(list)
    for slot in slots:
        rounds[slot.fixture.round].append(slot)
    results = []
    for _, races in sorted(rounds.items()):
        if all(slot.settled for slot in races):
            result = {team: NO_SCORE for slot in races for team in slot.fixture.lanes.values()}
            for slot in races:
                result |= race_scores(slot.record) if by_score and slot.record else {}
                result |= {slot.winner: WINNERS_SCORE} if slot.winner else {}
            results.append(result)
    return results


def level_groups(
    merit: Mapping[Any, Any], results: Sequence[Mapping[Any, Any]] = ()
) -> list[list[Any]]:
    """Those who are level with each other, the best first.

    Each of `results` splits a level group of which everyone took part in it.
    """
    ordered = sorted(merit, key=merit.__getitem__, reverse=True)
    groups = [[*group] for _, group in groupby(ordered, merit.__getitem__)]
    for result in results:
        groups = [part for group in groups for part in _split(group, result)]
    return groups


def _split(group: list[Any], result: Mapping[Any, Any]) -> list[list[Any]]:
    if not result.keys() >= {*group}:
        return [group]
    return level_groups({each: result[each] for each in group})
