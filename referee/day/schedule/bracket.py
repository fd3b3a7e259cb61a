"""The rounds in which winners go on until one race is left."""

from collections.abc import Iterator
from itertools import count

from referee.day.model import Fixture, Stage
from referee.day.teams.plans import heats_of


def later_rounds(
    feeding: list[int], ids: Iterator[int], first_round: int = 2, first_number: int = 1
) -> list[Fixture]:
    """The semi-finals that the winners of these fixtures need, and last the final."""
    fixtures: list[Fixture] = []
    for round_ in count(first_round):
        groups = heats_of(len(feeding))
        stage: Stage = "semi" if len(groups) > 1 else "final"
        new = [
            Fixture(next(ids), stage, n, round_, winners_of=tuple(feeding[i] for i in group))
            for n, group in enumerate(groups, len(fixtures) + first_number if groups[1:] else 1)
        ]
        fixtures += new
        if stage == "final":
            break
        feeding = [fixture.id for fixture in new]
    return fixtures
