"""Who has to stay with whom: groups and fixed teams."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.day.people.person import Person
from referee.day.people.stature import is_child, is_tall, stretch_cm
from referee.errors import Illegal
from referee.games.wuermeln.model import MIN_SIZE


class Party(NamedTuple):
    """People who join a team together: one person, a group, or a fixed team."""

    members: tuple[int, ...]
    length: float
    children: int
    tall: int
    marked_tall: int  # those of them whom the list calls tall
    team: str  # the label of a fixed team, which never moves


def party_of(people: Sequence[Person], members: Iterable[int], team: str = "") -> Party:
    positions = tuple(sorted(members))
    chosen = [people[position] for position in positions]
    return Party(
        positions,
        sum(map(stretch_cm, chosen)),
        sum(map(is_child, chosen)),
        sum(map(is_tall, chosen)),
        sum(person.kind == "tall" for person in chosen),
        team,
    )


def groups_among(people: Sequence[Person], positions: Iterable[int]) -> list[list[int]]:
    """In list order. Someone without a group is a group of one."""
    groups: dict[str | int, list[int]] = {}
    for position in sorted(positions):
        groups.setdefault(people[position].group.casefold() or position, []).append(position)
    return list(groups.values())


def parties_in(people: Sequence[Person]) -> list[Party]:
    """One member's fixed team takes in their whole group."""
    free: list[Party] = []
    fixed: dict[str, tuple[str, list[int]]] = {}
    for group in groups_among(people, range(len(people))):
        teams = {people[p].team.casefold(): people[p].team for p in group if people[p].team}
        if len(teams) > 1:
            raise Illegal(
                "lists.group_in_two_teams", group=people[group[0]].group, teams=[*teams.values()]
            )
        for key, label in teams.items():
            fixed.setdefault(key, (label, []))[1].extend(group)
        if not teams:
            free.append(party_of(people, group))
    return [party_of(people, members, label) for label, members in fixed.values()] + free


def classes_in(people: Sequence[Person]) -> dict[str, list[int]]:
    """Each class's people. Under "" are those with no class, or one too small for a worm.

    A group or fixed team goes with the class of its first member who has one.
    """
    found: dict[str, tuple[str, list[int]]] = {}
    for party in sorted(parties_in(people)):
        club = next((people[p].club for p in party.members if people[p].club), "")
        found.setdefault(club.casefold(), (club, []))[1].extend(party.members)
    classes: dict[str, list[int]] = {}
    for club, positions in found.values():
        classes.setdefault(club if len(positions) >= MIN_SIZE else "", []).extend(positions)
    return {club: sorted(positions) for club, positions in classes.items()}
