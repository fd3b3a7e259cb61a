"""From a head count to teams, heats and a job for everyone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean

from msgspec import Struct

from referee.day.people.person import MAX_PEOPLE
from referee.errors import Illegal, TooLarge
from referee.games.wuermeln.model import COLOURS, MAX_SIZE, MIN_SIZE, MIN_WORMS, STANDARD_SIZE

MIN_HEAT, FULL_HEAT = MIN_WORMS, len(COLOURS)
MAX_TEAMS = 100
MIN_PEOPLE = MIN_SIZE * MIN_HEAT
# Two move the posts and two help the referee; any more mostly stand about.
BUSY_ASSISTANTS = 4
_ALTERNATIVES = 16


class TeamPlan(Struct, frozen=True):
    sizes: tuple[int, ...]  # people in each team's worm
    setters: bool  # every team has one, besides its worm
    assistants: int
    heats: tuple[tuple[int, ...], ...]  # indexes into sizes
    classes: tuple[str, ...] = ()  # each team's, if the people are split by class
    some_setters: int = 0  # how many teams have a setter, if not all do

    @property
    def setter_count(self) -> int:
        return len(self.sizes) if self.setters else self.some_setters


def plans(
    count: int, fits: Callable[[TeamPlan], bool] = lambda _: True, teams: int | None = None
) -> list[TeamPlan]:
    """The best plan for this many people, the referee not counted, then the alternatives."""
    check_count(count)
    candidates = [plan for plan in _candidates(count) if teams in (None, len(plan.sizes))]
    if not candidates:
        sizes = [len(plan.sizes) for plan in _candidates(count)]
        raise Illegal("plan.teams_range", n=count, least=min(sizes), most=max(sizes))
    return best_of(candidates, fits)


def best_of(
    candidates: Iterable[TeamPlan], fits: Callable[[TeamPlan], bool] = lambda _: True
) -> list[TeamPlan]:
    """The most preferred that fit, and that differ from each other."""
    kept: dict[tuple[int, bool], TeamPlan] = {}
    for plan in sorted(candidates, key=_preference):
        kind = (len(plan.sizes), plan.setters)
        if (
            kind not in kept
            and not any(_alike(plan, other) for other in kept.values())
            and fits(plan)
        ):
            kept[kind] = plan
        if len(kept) == _ALTERNATIVES:
            break
    return list(kept.values())


def _preference(plan: TeamPlan) -> tuple[int, float]:
    """Up to a standard race's people, the most worms with everyone running in one heat come first.

    Any other plan goes by how near it is to the standard game.
    """
    all_run = len(plan.heats) == 1 and not (plan.setters or plan.assistants)
    few = sum(plan.sizes) <= FULL_HEAT * STANDARD_SIZE
    return -len(plan.sizes) if all_run and few else 0, distance_from_standard(plan)


def everyone_running(count: int) -> tuple[int, ...]:
    """The sizes of as many worms as one race of this many people allows."""
    return shares(count, min(FULL_HEAT, count // MIN_SIZE))


def plan_of(sizes: Sequence[int], assistants: int = 0, classes: Sequence[str] = ()) -> TeamPlan:
    return TeamPlan(tuple(sizes), False, assistants, heats_of(len(sizes)), tuple(classes))


def check_count(count: int) -> None:
    if count < MIN_PEOPLE:
        raise Illegal("lists.too_few", n=count, least=MIN_PEOPLE)
    if count > MAX_PEOPLE:
        raise TooLarge("lists.too_many", most=MAX_PEOPLE)


def heats_of(teams: int) -> tuple[tuple[int, ...], ...]:
    """As few heats as possible, as equal as possible."""
    indexes = iter(range(teams))
    widths = shares(teams, -(-teams // FULL_HEAT))
    return tuple(tuple(next(indexes) for _ in range(width)) for width in widths)


def most_assistants(heats: int) -> int:
    return 2 * heats + 2


def shares(total: int, parts: int) -> tuple[int, ...]:
    each, more = divmod(total, parts)
    return (each + 1,) * more + (each,) * (parts - more)


def _candidates(count: int) -> Iterator[TeamPlan]:
    for teams in range(MIN_HEAT, min(count // MIN_SIZE, MAX_TEAMS) + 1):
        heats = heats_of(teams)
        for setters in (False, True):
            runners = count - teams * setters
            size, spare = divmod(runners, teams)
            if not MIN_SIZE <= size <= MAX_SIZE:
                continue
            even = (size,) * teams
            # Spare people assist, or lengthen whole heats, or lengthen single teams.
            longer = max(heat[0] for heat in heats if heat[0] <= spare)
            by_heat = shares(size * teams + longer, teams)
            for sizes in dict.fromkeys((even, by_heat, shares(runners, teams))):
                assistants = runners - sum(sizes)
                if sizes[0] <= MAX_SIZE and assistants <= most_assistants(len(heats)):
                    yield TeamPlan(sizes, setters, assistants, heats)


def distance_from_standard(plan: TeamPlan) -> float:
    """Five teams of seven score 0. The weights are judgement; the tests pin the known cases."""
    heats = len(plan.heats)
    # A short worm is poorer than a long one: it has nobody to spare for the posts.
    size = fmean(
        0.6 * (size - STANDARD_SIZE) if size > STANDARD_SIZE else 0.25 * (STANDARD_SIZE - size) ** 2
        for size in plan.sizes
    )
    empty_lanes = FULL_HEAT * heats - len(plan.sizes)
    uneven = any(plan.sizes[heat[0]] != plan.sizes[heat[-1]] for heat in plan.heats)
    idle = max(0, plan.assistants - BUSY_ASSISTANTS)
    return (
        size
        + 0.5 * empty_lanes / sqrt(heats)
        + 0.25 * plan.setters
        + 1.0 * uneven
        + (0.05 * plan.assistants + 0.3 * idle) / heats
        + 0.001 * heats
    )


def _alike(one: TeamPlan, other: TeamPlan) -> bool:
    """With many heats, one team more or fewer is no real alternative."""
    return (
        one.setters == other.setters
        and abs(fmean(one.sizes) - fmean(other.sizes)) < 0.5
        and abs(len(one.sizes) / len(one.heats) - len(other.sizes) / len(other.heats)) < 1
    )
