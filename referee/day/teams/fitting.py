"""The plans that a particular list allows, with its groups, fixed teams and classes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from referee.day.people.person import Person
from referee.day.people.stature import is_child
from referee.day.teams import jobs
from referee.day.teams.parties import Party, classes_in, parties_in
from referee.day.teams.plans import (
    BUSY_ASSISTANTS,
    MAX_TEAMS,
    MIN_HEAT,
    MIN_PEOPLE,
    TeamPlan,
    best_of,
    check_count,
    plan_of,
    plans,
    shares,
)
from referee.day.teams.seating import seat_together
from referee.errors import Illegal
from referee.games.wuermeln.model import MAX_SIZE, MIN_SIZE

# Packing groups can take a fraction of a second for each plan that fails.
_MOST_FAILURES = 30
_EVEN_TRIES = 3


def fitting_plans(people: Sequence[Person], teams: int | None = None) -> list[TeamPlan]:
    """The best first. If there is none, the refusal says what is in the way."""
    check_count(len(people))
    runners = jobs.runners(people)
    if len(runners) < MIN_PEOPLE:
        raise Illegal("plan.too_few_runners", n=len(runners), least=MIN_PEOPLE)
    found = _for_runners(runners, teams, may_add_setters=not jobs.has_setters(people))
    return [jobs.with_jobs(plan, people) for plan in found]


def _for_runners(
    people: Sequence[Person], teams: int | None, *, may_add_setters: bool
) -> list[TeamPlan]:
    parties = parties_in(people)
    if all(party.team for party in parties):
        if teams not in (None, len(parties)):
            raise Illegal("plan.teams_listed", n=len(parties))
        return [_as_listed(parties)]
    refusals: list[Illegal] = []

    def fits(plan: TeamPlan) -> bool:
        try:
            if len(refusals) < _MOST_FAILURES and (may_add_setters or not plan.setters):
                return bool(seat_together(people, parties, plan))
        except Illegal as refusal:
            refusals.append(refusal)
        return False

    def for_each_size() -> Iterator[TeamPlan]:
        for size in [len(people) / teams] if teams else range(MIN_SIZE, MAX_SIZE + 1):
            try:
                plan = plan_near(people, size)
            except Illegal as refusal:
                refusals.append(refusal)
                continue
            if MIN_HEAT <= len(plan.sizes) <= MAX_TEAMS and teams in (None, len(plan.sizes)):
                yield plan

    if any(classes_in(people)):
        # Classes that would make one team, or too many, are mixed.
        found = best_of(for_each_size()) or plans(len(people), fits, teams)
    else:
        found = plans(len(people), fits, teams) or best_of(for_each_size())
    if not found:
        raise refusals[0] if refusals else Illegal("error.no_such_plan")
    return found


def plan_near(people: Sequence[Person], size: float) -> TeamPlan:
    """One team or more of about this size, each of one class."""
    classes = classes_in(people)
    if not any(classes):
        return plan_of(_sizes_near(people, size))
    rest = [people[position] for position in classes.get("", ())]
    teachers = len(rest) <= BUSY_ASSISTANTS and not any(p.club or is_child(p) for p in rest)
    assistants = len(classes.pop("", ())) if teachers or len(rest) < MIN_SIZE else 0
    # Heats get teams of one size, and of different classes.
    teams = sorted(
        (-members, number, order, club)
        for order, (club, positions) in enumerate(classes.items())
        for number, members in enumerate(_sizes_near([people[p] for p in positions], size))
    )
    return plan_of([-team[0] for team in teams], assistants, [team[-1] for team in teams])


def _sizes_near(people: Sequence[Person], size: float) -> tuple[int, ...]:
    """Equal teams if the groups allow it, and otherwise unequal ones that keep them whole."""
    parties, count = parties_in(people), len(people)
    fewest = max(-(-count // MAX_SIZE), sum(bool(party.team) for party in parties))
    numbers = sorted(range(fewest, count // MIN_SIZE + 1), key=lambda n: abs(count / n - size))
    for sizes in (shares(count, teams) for teams in numbers[:_EVEN_TRIES]):
        with suppress(Illegal):
            seat_together(people, parties, plan_of(sizes))
            return sizes
    for sizes in (_uneven_sizes(parties, teams) for teams in numbers):
        if sizes[0] <= MAX_SIZE and sizes[-1] >= MIN_SIZE:
            with suppress(Illegal):
                seat_together(people, parties, plan_of(sizes))
                return sizes
    # The largest teams that there can be give the plainest reason.
    teams = max(-(-count // MAX_SIZE), min(fewest, count // MIN_SIZE))
    seat_together(people, parties, plan_of([MAX_SIZE] * teams))
    raise Illegal("lists.groups_do_not_fit", teams=teams, most=MAX_SIZE)


def _uneven_sizes(parties: Sequence[Party], teams: int) -> tuple[int, ...]:
    """Fixed teams and then the largest groups first, each to the smallest team."""
    sizes = [0] * teams
    for party in sorted(parties, key=lambda party: (not party.team, -len(party.members))):
        sizes[sizes.index(min(sizes))] += len(party.members)
    return tuple(sorted(sizes, reverse=True))


def _as_listed(teams: Sequence[Party]) -> TeamPlan:
    if not MIN_HEAT <= len(teams) <= MAX_TEAMS:
        raise Illegal("lists.team_count", n=len(teams), least=MIN_HEAT, most=MAX_TEAMS)
    for team in teams:
        if not MIN_SIZE <= (size := len(team.members)) <= MAX_SIZE:
            raise Illegal("lists.team_size", team=team.team, n=size, least=MIN_SIZE, most=MAX_SIZE)
    return plan_of([len(team.members) for team in teams])
