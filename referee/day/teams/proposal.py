"""Teams proposed for the people who have signed up, in the form that `form_teams` takes."""

from collections.abc import Mapping
from typing import Any

from referee.day.people.person import Person
from referee.day.teams.balance import balance, first_that_fits
from referee.day.teams.plans import plans
from referee.errors import Illegal


def propose(people: Mapping[int, Person], count: int, plan: int | None) -> dict[str, Any]:
    """`count` may be more than have signed up. `plan` is a place in `plans(count)`."""
    if count < len(people):
        raise Illegal("error.count_too_low", n=len(people))
    options = plans(count)
    if plan is not None and plan not in range(len(options)):
        raise Illegal("error.no_such_plan")
    crowd = [*people.values(), *[Person()] * (count - len(people))]
    ids = [*people, *[0] * (count - len(people))]
    lineup = first_that_fits(crowd)[1] if plan is None else balance(crowd, options[plan])
    teams = [
        {
            "members": [ids[position] for position in squad.members],
            "setter": None if squad.setter is None else ids[squad.setter],
            "name": squad.name,
        }
        for squad in lineup.teams
    ]
    # One assistant cannot carry two posts.
    return {"teams": teams, "heats": lineup.heats, "assistants": len(lineup.officials) >= 2}
