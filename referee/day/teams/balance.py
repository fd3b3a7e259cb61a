"""From a list of people and a plan to fair teams."""

from collections.abc import Sequence

from msgspec import Struct

from referee.day.people.person import Person
from referee.day.people.stature import is_child
from referee.day.teams.packing import pack
from referee.day.teams.parties import Party, groups_among, parties_in, party_of
from referee.day.teams.plans import MAX_TEAMS, MIN_HEAT, Plan, check_count, heats_of, plans
from referee.day.teams.trading import Worm, even_out
from referee.errors import Illegal
from referee.games.wuermeln.model import MAX_SIZE, MIN_SIZE


class Squad(Struct, frozen=True):
    members: tuple[int, ...]  # positions in the list of people, head first
    setter: int | None
    name: str  # the fixed team's label, or ""


class Lineup(Struct, frozen=True):
    teams: tuple[Squad, ...]
    officials: tuple[int, ...]
    heats: tuple[tuple[int, ...], ...]


def first_that_fits(people: Sequence[Person]) -> tuple[Plan, Lineup]:
    """The best plan that the groups and fixed teams allow, or why the best one does not."""
    check_count(len(people))
    parties = parties_in(people)
    whole = all(party.team for party in parties)
    refusals = []
    for plan in [_plan_as_listed(parties)] if whole else plans(len(people)):
        try:
            return plan, balance(people, plan)
        except Illegal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def balance(people: Sequence[Person], plan: Plan) -> Lineup:
    """The same list and plan always give the same teams."""
    places = sum(plan.sizes) + plan.setters * len(plan.sizes) + plan.assistants
    if places != len(people):
        raise Illegal("lists.plan_mismatch", places=places, people=len(people))
    parties = parties_in(people)
    teams, sidelined = _seat_together(people, parties, plan)
    # Whoever signed up last is first for a job outside the worms, children only if they must.
    alone = [party for party in parties if len(party.members) == 1 and not party.team]
    alone.sort(key=lambda party: (-party.children, party.members))
    officials = [position for party in sidelined for position in party.members]
    setters: list[int | None] = []
    officials += [alone.pop().members[0] for _ in range(plan.assistants - len(officials))]
    for team, size in zip(teams, plan.sizes, strict=True):
        if Worm(team).size > size:
            setters.append(None)
        else:
            setters.append(alone.pop().members[0] if plan.setters else None)
    names = [next((party.team for party in team if party.team), "") for team in teams]
    for index, team in enumerate(teams):
        if plan.setters and setters[index] is None:
            setters[index], teams[index] = _give_up_setter(people, team)
    worms = even_out(_deal(teams, alone, plan), plan.heats)
    squads = (
        Squad(_line(people, worm, keep_head=bool(name)), setter, name)
        for worm, setter, name in zip(worms, setters, names, strict=True)
    )
    return Lineup(tuple(squads), tuple(sorted(officials)), plan.heats)


def _plan_as_listed(teams: Sequence[Party]) -> Plan:
    if not MIN_HEAT <= len(teams) <= MAX_TEAMS:
        raise Illegal("lists.team_count", n=len(teams), least=MIN_HEAT, most=MAX_TEAMS)
    for team in teams:
        if not MIN_SIZE <= (size := len(team.members)) <= MAX_SIZE:
            raise Illegal("lists.team_size", team=team.team, n=size, least=MIN_SIZE, most=MAX_SIZE)
    return Plan(tuple(len(team.members) for team in teams), False, 0, heats_of(len(teams)))


def _seat_together(
    people: Sequence[Person], parties: Sequence[Party], plan: Plan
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
        room = [max(size + setter - Worm(team).size, 0) for size, team in seats]
        if packed := pack(groups, [*room, assistants]):
            *joining, sidelined = packed
            return [team + more for team, more in zip(teams, joining, strict=True)], sidelined
    raise Illegal("lists.groups_do_not_fit", teams=len(plan.sizes), most=most)


def _seat_fixed(fixed: Sequence[Party], plan: Plan) -> list[list[Party]]:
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


def _give_up_setter(people: Sequence[Person], team: list[Party]) -> tuple[int, list[Party]]:
    """For a team that groups fill to the last seat: an adult, if possible one without a child."""
    groups = groups_among(people, (position for party in team for position in party.members))
    *_, setter = max(
        (not is_child(people[position]), not party_of(people, group).children, position)
        for group in groups
        for position in group
    )
    # The rest of the setter's party is marked as fixed, so that no trade takes it away.
    return setter, [
        party_of(people, set(party.members) - {setter}, party.team or people[setter].group)
        if setter in party.members
        else party
        for party in team
    ]


def _deal(teams: Sequence[list[Party]], alone: Sequence[Party], plan: Plan) -> list[Worm]:
    """Children, then the very tall, then the rest, each to the team that has the fewest."""
    worms = [Worm(team) for team in teams]
    heat_of = {index: heat for heat in plan.heats for index in heat}

    def need(party: Party, index: int) -> tuple[float, ...]:
        worm, heat = worms[index], heat_of[index]
        if party.children:
            return worm.children, sum(worms[rival].children for rival in heat) / len(heat)
        if party.tall:
            return worm.tall, sum(worms[rival].tall for rival in heat) / len(heat), -worm.children
        return worm.size, worm.length

    for party in sorted(alone, key=lambda party: (-party.children, -party.tall, -party.length)):
        short = (index for index, size in enumerate(plan.sizes) if worms[index].size < size)
        _, index = min((need(party, index), index) for index in short)
        worms[index] = Worm([*worms[index].parties, party])
    return worms


def _line(people: Sequence[Person], worm: Worm, *, keep_head: bool) -> tuple[int, ...]:
    """List order, with groups side by side. The first head bids and steers, so an adult leads."""
    members = (position for party in worm.parties for position in party.members)
    rows = [_hand_in_hand(people, group) for group in groups_among(people, members)]
    if not keep_head:
        lead = min(rows, key=lambda row: is_child(people[row[0]]))
        rows.sort(key=lambda row: row is not lead)
    return tuple(position for row in rows for position in row)


def _hand_in_hand(people: Sequence[Person], group: list[int]) -> list[int]:
    """Each adult has two hands, so takes a child behind and then, if need be, one in front."""
    children = [position for position in group if is_child(people[position])]
    adults = [position for position in group if position not in children]
    behind, ahead = children[: len(adults)], children[len(adults) : 2 * len(adults)]
    row: list[int] = []
    for index, adult in enumerate(adults):
        from_last = len(adults) - 1 - index
        row += [*ahead[from_last : from_last + 1], adult, *behind[index : index + 1]]
    return row + children[2 * len(adults) :]
