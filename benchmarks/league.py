"""How well and how fast leagues are drawn: `python -m benchmarks.league`."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from math import comb

from benchmarks.table import heading, ms, row
from referee.day.schedule.league import draw

Races = Sequence[Mapping[str, int]]
CASES = [(6, 3), (8, 2), (10, 2), (10, 4), (13, 2), (15, 3), (20, 3), (23, 4), (25, 4), (30, 6)]
CASES += [(50, 3), (50, 6), (99, 6), (100, 6)]


def repeats(races: Races) -> int:
    """Meetings of two teams after their first."""
    met = Counter(pair for lanes in races for pair in combinations(sorted(lanes.values()), 2))
    return met.total() - len(met)


def fewest_repeats(races: Races, teams: int, each: int) -> int:
    """There are only so many pairs of teams, and only so many pairs of races to share."""
    beyond_pairs = sum(comb(len(lanes), 2) for lanes in races) - comb(teams, 2)
    if each < 2:
        return 0
    share, more = divmod(teams * comb(each, 2), comb(len(races), 2))
    together = more * comb(share + 1, 2) + (comb(len(races), 2) - more) * comb(share, 2)
    # A pair that meets m times shares m(m-1)/2 pairs of races, for m-1 repeats.
    return max(beyond_pairs, -(-2 * together // each))


def _rounds(races: Races, courses: int) -> list[list[int]]:
    return [
        [team for lanes in races[first : first + courses] for team in lanes.values()]
        for first in range(0, len(races), courses)
    ]


def back_to_back(races: Races, courses: int = 1) -> int:
    return sum(len({*one} & {*other}) for one, other in pairwise(_rounds(races, courses)))


def fewest_back_to_back(races: Races, teams: int, courses: int = 1) -> int:
    sizes = [min(len(running), teams) for running in _rounds(races, courses)]
    return sum(max(0, one + other - teams) for one, other in pairwise(sizes))


def colour_changes(races: Races) -> int:
    worn: dict[int, list[str]] = {}
    for lanes in races:
        for colour, team in lanes.items():
            worn.setdefault(team, []).append(colour)
    return sum(one != other for colours in worn.values() for one, other in pairwise(colours))


def fewest_colour_changes(races: Races, teams: int, each: int) -> int:
    """A colour has one lane in each race, so only so many teams can keep it all day."""
    return max(0, teams - 5 * (len(races) // each))


def main() -> None:
    print("Each figure is followed by its lower bound, which ignores the other two aims.")
    heading("Teams", "Races each", "Courses", "Repeats", "Back to back", "New colours", "CPU")
    for courses in (1, 2):
        for teams, each in CASES:
            if teams < 5 * courses:
                continue
            start = time.process_time()
            races = draw(dict.fromkeys(range(1, teams + 1), each), courses=courses)
            spent = time.process_time() - start
            row(
                *map(str, (teams, each, courses)),
                f"{repeats(races)} ({fewest_repeats(races, teams, each)})",
                f"{back_to_back(races, courses)} ({fewest_back_to_back(races, teams, courses)})",
                f"{colour_changes(races)} ({fewest_colour_changes(races, teams, each)})",
                ms(spent),
            )


if __name__ == "__main__":
    main()
