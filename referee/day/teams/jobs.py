"""Fitting those who have a job into a plan, and into teams, that were made for the others."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.day.people.person import Person
from referee.day.teams.plans import TeamPlan


def runners(people: Sequence[Person]) -> list[Person]:
    return [person for person in people if not person.job]


def has_setters(people: Sequence[Person]) -> bool:
    return any(person.job == "setter" for person in people)


def with_jobs(plan: TeamPlan, people: Sequence[Person]) -> TeamPlan:
    """The runners' plan, for everyone. Setters beyond one for each team assist."""
    setters = min(sum(person.job == "setter" for person in people), len(plan.sizes))
    plan = replace(plan, assistants=plan.assistants + _with_job(people) - setters)
    if setters == len(plan.sizes):
        return replace(plan, setters=True)
    return replace(plan, some_setters=setters)


def without_jobs(plan: TeamPlan, people: Sequence[Person]) -> TeamPlan:
    """The reverse of `with_jobs`."""
    setters = plan.setter_count if has_setters(people) else 0
    return replace(
        plan,
        setters=plan.setters and not setters,
        some_setters=0,
        assistants=plan.assistants + setters - _with_job(people),
    )


def setters_for(teams: Sequence[Sequence[Person]], people: Sequence[Person]) -> dict[int, int]:
    """By team, the position of its setter. A fixed team, a group or a class keeps its own."""
    waiting = [position for position, person in enumerate(people) if person.job == "setter"]
    found: dict[int, int] = {}
    for label in ("team", "group", "club"):
        for index, members in enumerate(teams):
            own = {getattr(member, label).casefold() for member in members} - {""}
            fitting = [p for p in waiting if getattr(people[p], label).casefold() in own]
            if fitting and index not in found:
                found[index] = fitting[0]
                waiting.remove(fitting[0])
    vacant = [index for index in range(len(teams)) if index not in found]
    return found | dict(zip(vacant, waiting, strict=False))


def _with_job(people: Sequence[Person]) -> int:
    return len(people) - len(runners(people))
