"""Finding the way to the goal, round whatever lies on the table."""

from cmath import rect
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf, radians, sqrt

from msgspec import Struct

from referee.games.wuermeln.board.geometry import (
    GOAL_WIDTH,
    SEGMENTS,
    Body,
    Floor,
    Posts,
    advanced,
    crossing,
    rounded,
    way_in,
)
from referee.games.wuermeln.model import Colour

# How far from the goal's middle a head fits past a post.
OPENING = GOAL_WIDTH / 2 - 1
# Stricter than the judge, to leave room for rounding.
CLEARANCE = 0.997
TURNS = tuple(rect(1, radians(d)) for d in (0, 18, -18, 42, -42, 80, -80, 125, -125, 180))
# A search looks at this many places at most, which bounds a bot's time.
MOST_PLACES = 220
# Above 1, a search prefers places near the goal. It is then quicker, and slightly less exact.
HASTE = 1.15
# The steps that a squirm must save.
WORTH_A_SQUIRM = 0.3


class Way(Struct, frozen=True):
    """Steps towards the goal, after a squirm if there is one."""

    path: Body
    # In steps. It is infinite if no way through was found, and `path` then only comes nearer.
    length: float
    squirm: Body | None = None


class Target:
    """A goal, with what is needed to measure against it many times."""

    def __init__(self, posts: Posts) -> None:
        self.middle, self.way_in = (posts[0] + posts[1]) / 2, way_in(posts)

    def nearest(self, place: complex) -> complex:
        """The nearest point of the goal line that a head can pass."""
        sideways = ((place - self.middle) / self.way_in).imag
        return self.middle + self.way_in * 1j * max(-OPENING, min(OPENING, sideways))

    def distance(self, place: complex) -> float:
        """Steps to go on an empty table. From behind, a worm passes through and turns round."""
        seen = (place - self.middle) / self.way_in
        sideways = abs(seen.imag) - OPENING
        straight = abs(complex(seen.real, sideways)) if sideways > 0 else abs(seen.real)
        return straight + 1.5 if seen.real > 0 else straight


def steps(
    body: Body, towards: complex, obstacles: Sequence[complex], turns: Sequence[complex] = TURNS
) -> Iterator[complex]:
    """Free places for the next step: turns from a direction, and those that touch a piece."""
    head = body[0]
    near = [piece for piece in obstacles if abs(piece - head) < 2]
    directions = [towards * turn for turn in turns]
    for piece in near:
        half = (piece - head) / 2
        sideways = half * 1j * sqrt(1 / abs(half) ** 2 - 1)
        directions += (half + sideways, half - sideways)
    near += [piece for piece in body[1 : SEGMENTS - 1] if abs(piece - head) < 2]
    for direction in directions:
        place = head + direction
        for piece in near:
            if abs(place - piece) < CLEARANCE:
                break
        else:
            yield place


def _search(body: Body, obstacles: Sequence[complex], posts: Posts) -> Way:
    """A* over whole steps. A body of only the tail is first laid again, which is a squirm."""
    target, to_lay, order = Target(posts), SEGMENTS - len(body), count()
    queue: list[tuple[float, int, float, Body, Body]] = [(0, 0, target.distance(body[0]), body, ())]
    seen: set[tuple[int, int, int, bool]] = set()
    best: tuple[float, Body] = (inf, ())
    while queue and len(seen) < MOST_PLACES:
        _, _, left, body, path = heappop(queue)
        head, made = body[0], len(path)
        behind = ((head - target.middle) / target.way_in).real > 0
        cell = (round(head.real * 2), round(head.imag * 2), min(made, to_lay), behind)
        if cell in seen:
            continue
        seen.add(cell)
        # Standing still never counts as nearest, or worms in a jam would wait for each other.
        if made > to_lay and left < best[0]:
            best = (left, path)
        aim, staying = target.nearest(head) - head, body[: SEGMENTS - 1]
        for place in steps(body, aim / abs(aim) if aim else target.way_in, obstacles):
            # The goal line is measured only near it, as that is most of a step's cost.
            crossed = crossing(rounded(head), rounded(place), posts) if left < 3 else 0
            if crossed and made < to_lay:
                continue
            if crossed > 0:
                return Way((*path, place), made - to_lay + min(left, 1))
            to_go = target.distance(place)
            rank = made + HASTE * max(to_go, to_lay - made - 1)
            heappush(queue, (rank, next(order), to_go, (place, *staying), (*path, place)))
    return Way(best[1], inf)


def shortest(
    floor: Floor, colour: Colour, *, squirm: bool = False, saving: float = WORTH_A_SQUIRM
) -> Way:
    """The whole way if nobody else moved. Without `squirm`, only a boxed-in worm squirms first."""
    body, obstacles = floor.worms[colour], floor.obstacles(colour)
    plain, to_lay = _search(body, obstacles, floor.posts), SEGMENTS - 1
    enough = plain.length - saving
    if (squirm or enough == inf) and Target(floor.posts).distance(body[-1]) - to_lay < enough:
        fresh = _search(body[-1:], obstacles, floor.posts)
        if fresh.path and (fresh.length < enough or not plain.path):
            path = tuple(map(rounded, fresh.path))
            return Way(path[to_lay:], fresh.length, advanced(body[-1:], path[:to_lay]))
    return Way(tuple(map(rounded, plain.path)), plain.length)
