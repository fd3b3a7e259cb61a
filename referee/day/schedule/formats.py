"""What a league, a series or a knock-out comes to in races and in waiting, before it is made."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from referee.day.schedule.league import draw, race_sizes
from referee.day.teams.plans import heats_of

Kind = Literal["league", "series", "knockout"]


class Format(Struct, frozen=True):
    kind: Kind
    races_each: int
    final: bool = False


def race_count(format_: Format, teams: int) -> int:
    return sum(_stages(format_, teams))


def rounds(format_: Format, teams: int, courses: int) -> int:
    """How many races long the day is, with those that run at once counted as one."""
    at_once = _at_once(format_, teams, courses)
    return sum(-(-races // at_once) for races in _stages(format_, teams))


@lru_cache(maxsize=64)
def longest_wait(format_: Format, teams: int, courses: int) -> int:
    """The most rounds in a row that a team may watch, before, between or after its races."""
    end = rounds(format_, teams, courses)
    if format_.kind != "league":
        return end - 1 if format_.kind == "knockout" else 0
    at_once = _at_once(format_, teams, courses)
    races = draw(dict.fromkeys(range(teams), format_.races_each), courses=courses)
    running: dict[int, list[int]] = {}
    for number, lanes in enumerate(races):
        for team in lanes.values():
            running.setdefault(team, []).append(number // at_once)
    return max(
        later - earlier - 1
        for own in running.values()
        for earlier, later in pairwise([-1, *own, end])
    )


def _stages(format_: Format, teams: int) -> list[int]:
    """The races of each stage. A stage waits for the one before it."""
    if format_.kind == "series":
        return [1] * format_.races_each
    if format_.kind == "league":
        return [len(race_sizes(teams * format_.races_each)), *[1] * format_.final]
    stages = [len(heats_of(teams))]
    while stages[-1] > 1:
        stages.append(len(heats_of(stages[-1])))
    return stages


def _at_once(format_: Format, teams: int, courses: int) -> int:
    """A second course is idle in a league with too few teams for two races."""
    if format_.kind != "league":
        return courses
    return courses if sum(race_sizes(teams * format_.races_each)[:courses]) <= teams else 1
