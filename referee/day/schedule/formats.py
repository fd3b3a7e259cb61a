"""What a league, a series or a knock-out comes to in races and in waiting, before it is made."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from referee.day.model import Lanes
from referee.day.schedule import class_colours, league
from referee.day.teams.plans import FULL_HEAT, TeamPlan, heats_of

Kind = Literal["league", "series", "knockout"]
Heats = tuple[tuple[int, ...], ...]


class Format(Struct, frozen=True):
    kind: Kind
    races_each: int
    final: bool = False


def race_count(format_: Format, plan: TeamPlan) -> int:
    return sum(_stages(format_, plan))


def rounds(format_: Format, plan: TeamPlan, courses: int) -> int:
    """How many races long the day is, with those that run at once counted as one."""
    at_once = _at_once(format_, plan, courses)
    return sum(-(-races // at_once) for races in _stages(format_, plan))


def heats(format_: Format, plan: TeamPlan) -> Heats:
    """A knock-out has at least two, and where classes keep their colours, one team of each."""
    teams = len(plan.sizes)
    if format_.kind != "knockout":
        return plan.heats
    if teams > FULL_HEAT and (races := _by_class(plan.classes, 1)):
        return tuple(tuple(lanes.values()) for lanes in races)
    return plan.heats if plan.heats[1:] else (plan.heats[0][::2], plan.heats[0][1::2])


@lru_cache(maxsize=64)
def longest_wait(format_: Format, plan: TeamPlan, courses: int) -> int:
    """The most rounds in a row that a team may watch, before, between or after its races."""
    end = rounds(format_, plan, courses)
    if format_.kind != "league":
        return end - 1 if format_.kind == "knockout" else 0
    at_once = _at_once(format_, plan, courses)
    races = _by_class(plan.classes, format_.races_each) or _drawn(
        len(plan.sizes), format_.races_each, courses
    )
    running: dict[int, list[int]] = {}
    for number, lanes in enumerate(races):
        for team in lanes.values():
            running.setdefault(team, []).append(number // at_once)
    return max(
        later - earlier - 1
        for own in running.values()
        for earlier, later in pairwise([-1, *own, end])
    )


@lru_cache(maxsize=64)
def _drawn(teams: int, races_each: int, courses: int) -> list[Lanes]:
    return league.draw(dict.fromkeys(range(teams), races_each), courses=courses)


@lru_cache(maxsize=64)
def _by_class(classes: tuple[str, ...], races_each: int) -> list[Lanes]:
    colours = dict(enumerate(class_colours.colours_for(classes) or ()))
    return class_colours.draw(dict.fromkeys(colours, races_each), colours)


def _league_sizes(format_: Format, plan: TeamPlan) -> list[int]:
    by_class = [len(lanes) for lanes in _by_class(plan.classes, format_.races_each)]
    return by_class or league.race_sizes(len(plan.sizes) * format_.races_each, format_.races_each)


def _stages(format_: Format, plan: TeamPlan) -> list[int]:
    """The races of each stage. A stage waits for the one before it."""
    if format_.kind == "series":
        return [1] * format_.races_each
    first = _league_sizes(format_, plan) if format_.kind == "league" else heats(format_, plan)
    stages = [len(first)]
    if format_.kind == "league" and not (format_.final and format_.races_each == 1):
        return stages + [1] * format_.final
    # With one race each, a league's winners are all unbeaten, and go on as a knock-out's do.
    stages.append(len(heats_of(stages[-1])))
    while stages[-1] > 1:
        stages.append(len(heats_of(stages[-1])))
    return stages


def _at_once(format_: Format, plan: TeamPlan, courses: int) -> int:
    """A second course is idle in a league with too few teams for two races."""
    if format_.kind != "league":
        return courses
    return courses if sum(_league_sizes(format_, plan)[:courses]) <= len(plan.sizes) else 1
