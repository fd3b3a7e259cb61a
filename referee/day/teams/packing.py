"""Finding room for groups, which cannot be split, in teams of given sizes."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import compress, product
from operator import sub

from referee.day.teams.parties import Party

Sizes = tuple[int, ...]
# Bin packing is hard in general. This many dead ends take about 15 ms.
_TRIES = 500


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
    waiting = Counter(len(group.members) for group in groups)
    found = _Search(waiting, room, evenly=False).run() or _Search(waiting, room, evenly=True).run()
    if found is None:
        return None
    by_size = {size: [group for group in groups if len(group.members) == size] for size in waiting}
    return [[by_size[size].pop() for size in sizes] for sizes in found]


class _Search:
    """Fills one place after another, and backs up when the rest cannot fit by some measure.

    It takes the largest groups first, or with `evenly` those that most are left of.
    """

    def __init__(self, waiting: Counter[int], room: Sequence[int], *, evenly: bool) -> None:
        self._waiting, self._room, self._evenly = waiting, room, evenly
        measures = _measures(waiting, max(room[:-1]))
        self._measures = [(measure, _most(measure, max(room))) for measure in measures]
        self._options = cache(self._fullest_first)
        self._dead_ends: set[tuple[int, ...]] = set()

    def run(self) -> list[Sizes] | None:
        left = self._tally((*self._waiting.elements(),), self._room)
        return self._fill(0, left) if min(left) >= 0 else None

    def _tally(self, sizes: Sizes, places: Sequence[int]) -> list[int]:
        """How many groups there are of each size, then what each measure has to spare."""
        spare = (
            sum(most[seats] for seats in places) - sum(measure[size] for size in sizes)
            for measure, most in self._measures
        )
        return [*map(sizes.count, self._waiting), *spare]

    def _fullest_first(self, seats: int) -> list[tuple[Sizes, list[int]]]:
        fillings = sorted(_fillings(seats, [*self._waiting.items()]), key=sum, reverse=True)
        return [(sizes, self._tally(sizes, [seats])) for sizes in fillings]

    def _fill(self, place: int, left: list[int]) -> list[Sizes] | None:
        counts, seats = dict(zip(self._waiting, left, strict=False)), self._room[place]
        if place == len(self._room) - 1:
            # No seats are lacking, so the last place holds all the rest.
            return [(*Counter(counts).elements(),)]
        if (place, *left) in self._dead_ends or len(self._dead_ends) > _TRIES:
            return None
        options = self._options(seats)
        if self._evenly:
            options = sorted(
                options, key=lambda o: (-sum(o[0]), -sum(counts[size] * size**2 for size in o[0]))
            )
        for sizes, taken in options:
            if min(after := [*map(sub, left, taken)]) < 0:
                continue
            # Leaving out a group that would fit never helps.
            full = all(sum(sizes) + size > seats for size in compress(self._waiting, after))
            if full and (rest := self._fill(place + 1, after)):
                return [sizes, *rest]
        self._dead_ends.add((place, *left))
        return None


def _measures(sizes: Collection[int], seats: int) -> Iterator[dict[int, int]]:
    """What a group of each size counts for. Groups that fit do so by every measure.

    The first is the seats that it takes. The others show early that a search is hopeless.
    """
    for part in range(1, max(sizes) + 1):
        yield {size: size // part for size in sizes}
    for team, least in product((seats - 1, seats), range(2, seats // 2 + 1)):
        # Small groups are ignored, so one that leaves room only for those takes a whole team.
        yield {size: team if size > team - least else size * (size >= least) for size in sizes}


def _most(measure: dict[int, int], seats: int) -> list[int]:
    """For each number of seats up to this, the most that groups in them can count for."""
    most = [0]
    for n in range(1, seats + 1):
        most.append(
            max((most[n - size] + measure[size] for size in measure if size <= n), default=0)
        )
    return most


def _fillings(seats: int, waiting: list[tuple[int, int]]) -> Iterator[Sizes]:
    """Every choice of group sizes that fits, given how many groups there are of each size."""
    if not waiting:
        yield ()
        return
    (size, count), *others = waiting
    for taken in range(min(count, seats // size), -1, -1):
        for rest in _fillings(seats - taken * size, others):
            yield (size,) * taken + rest
