"""Seating those who cannot be split, fixed teams and groups, in a plan's teams."""

from collections.abc import Sequence

from referee.day.people.person import Person
from referee.day.teams.packing import pack
from referee.day.teams.parties import Party
from referee.day.teams.plans import TeamPlan
from referee.day.teams.trading import TrialTeam
from referee.errors import Illegal


def seat_together(
    people: Sequence[Person], parties: Sequence[Party], plan: TeamPlan
) -> tuple[list[list[Party]], list[Party]]:
    """Seats the fixed teams and the groups. Also gives the groups that have to be officials."""
    teams = _seat_fixed([party for party in parties if party.team], plan)
    groups = [party for party in parties if len(party.members) > 1 and not party.team]
    most = max(plan.sizes) + plan.setters
    for group in groups:
        if len(group.members) > most:
            label = people[group.members[0]].group
            raise Illegal("lists.group_too_large", group=label, n=len(group.members), most=most)
    # A group gets a setter's or an official's job only when the worms cannot hold them all.
    for setter, assistants in dict.fromkeys(
        ((False, 0), (plan.setters, 0), (plan.setters, plan.assistants))
    ):
        seats = zip(plan.sizes, teams, strict=True)
        room = [max(size + setter - TrialTeam(team).size, 0) for size, team in seats]
        if packed := pack(groups, [*room, assistants]):
            *joining, sidelined = packed
            return [team + more for team, more in zip(teams, joining, strict=True)], sidelined
    raise Illegal("lists.groups_do_not_fit", teams=len(plan.sizes), most=most)


def _seat_fixed(fixed: Sequence[Party], plan: TeamPlan) -> list[list[Party]]:
    if len(fixed) > len(plan.sizes):
        raise Illegal("lists.too_many_fixed", n=len(fixed), teams=len(plan.sizes))
    teams: list[list[Party]] = [[] for _ in plan.sizes]
    for party in sorted(fixed, key=lambda party: -len(party.members)):
        vacant = {index: size for index, size in enumerate(plan.sizes) if not teams[index]}
        most = max(vacant.values())
        if len(party.members) > most + plan.setters:
            raise Illegal(
                "lists.team_too_large",
                team=party.team,
                n=len(party.members),
                most=most + plan.setters,
            )
        # The tightest fit leaves the most room for groups, and keeps full teams in list order.
        fitting = [index for index in vacant if vacant[index] >= min(len(party.members), most)]
        teams[min(fitting, key=vacant.__getitem__)].append(party)
    return teams
