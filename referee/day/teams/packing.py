"""Finding room for groups, which cannot be split, in teams of given sizes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.day.teams.parties import Party

# Bin packing is hard in general. This many tries take a fraction of a second.
_TRIES = 5_000


def pack(groups: Sequence[Party], room: Sequence[int]) -> list[list[Party]] | None:
    """The groups for each place, spread out if that works and packed tightly if not."""
    largest_first = sorted(groups, key=lambda group: (-len(group.members), -group.children))
    return _spread(largest_first, room) or _squeeze(largest_first, room)


def _spread(groups: Sequence[Party], room: Sequence[int]) -> list[list[Party]] | None:
    placed: list[list[Party]] = [[] for _ in room]
    left = list(room)
    for group in groups:
        roomiest = left.index(max(left))
        left[roomiest] -= len(group.members)
        if left[roomiest] < 0:
            return None
        placed[roomiest].append(group)
    return placed


def _squeeze(groups: Sequence[Party], room: Sequence[int]) -> list[list[Party]] | None:
    """Fills one place after another, and backs up when too many seats have been left empty."""
    waiting = Counter(len(group.members) for group in groups)
    dead_ends: set[tuple[int, ...]] = set()

    def fill(place: int, spare: int) -> list[tuple[int, ...]] | None:
        if place == len(room):
            return None if waiting.total() else []
        state = (place, *waiting.values())
        if state in dead_ends or len(dead_ends) > _TRIES:
            return None
        for sizes in sorted(_fillings(room[place], list(waiting.items())), key=sum, reverse=True):
            empty = room[place] - sum(sizes)
            if empty > spare:
                break
            waiting.subtract(sizes)
            rest = fill(place + 1, spare - empty)
            waiting.update(sizes)
            if rest is not None:
                return [sizes, *rest]
        dead_ends.add(state)
        return None

    found = fill(0, sum(room) - sum(waiting.elements()))
    if found is None:
        return None
    by_size = {size: [group for group in groups if len(group.members) == size] for size in waiting}
    return [[by_size[size].pop() for size in sizes] for sizes in found]


def _fillings(seats: int, waiting: list[tuple[int, int]]) -> Iterator[tuple[int, ...]]:
    """Every choice of group sizes that fits, given how many groups there are of each size."""
    if not waiting:
        yield ()
        return
    (size, count), *others = waiting
    for taken in range(min(count, seats // size), -1, -1):
        for rest in _fillings(seats - taken * size, others):
            yield (size,) * taken + rest
