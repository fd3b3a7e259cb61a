from functools import cache
from random import Random

from referee.day.teams.packing import pack
from referee.day.teams.parties import Party


def groups_of(sizes):
    return [Party((number,) * size, 0, 0, 0, 0, "") for number, size in enumerate(sizes)]


@cache
def possible(sizes, room):
    """By trying every place for every group."""
    return not sizes or any(
        possible(sizes[1:], tuple(sorted((*room[:at], seats - sizes[0], *room[at + 1 :]))))
        for at, seats in enumerate(room)
        if seats >= sizes[0]
    )


def is_packed(sizes, room):
    groups = groups_of(sizes)
    if (packed := pack(groups, room)) is None:
        return False
    assert sorted(group for place in packed for group in place) == sorted(groups)
    for place, seats in zip(packed, room, strict=True):
        assert sum(len(group.members) for group in place) <= seats
    return True


def test_groups_are_packed_whenever_there_is_a_way():
    chance, outcomes = Random(1), []
    for _ in range(400):
        room = (*(chance.randint(5, 11) for _ in range(chance.randint(1, 5))), chance.randint(0, 4))
        kinds, sizes = chance.sample(range(2, 9), 3), []
        while sum(sizes) < sum(room) - 5:
            sizes.append(chance.choice(kinds))
        outcomes.append(is_packed(sizes, room))
        assert outcomes[-1] == possible(tuple(sorted(sizes, reverse=True)), room), (sizes, room)
    assert 100 < sum(outcomes) < 300
