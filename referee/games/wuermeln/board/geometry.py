"""The pieces on the table, and the only judge of where they may lie.

The unit is a segment's diameter. A place is a complex number: its real part runs along the course
from the start line, and its imaginary part to the right.
"""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import radians

from msgspec import Struct
from msgspec.structs import replace

from referee.errors import Illegal
from referee.games.wuermeln.model import Colour, Swing

SEGMENTS = 7
LANE_GAP, COURSE, GOAL_WIDTH = 2, 24.5, 5
# The small excess keeps a distance of exactly 0.99 or 1.01 legal in floating point.
TOLERANCE = 0.01 + 1e-9
# Beyond any game, and small enough that distances cannot overflow.
FARTHEST = 1e6

Point = tuple[float, float]
# Head first.
Body = tuple[complex, ...]
# The left one and the right one, as a worm sees them on entering.
Posts = tuple[complex, complex]


class Floor(Struct, frozen=True):
    worms: dict[Colour, Body]
    posts: Posts

    def with_worm(self, colour: Colour, body: Body) -> "Floor":
        return replace(self, worms={**self.worms, colour: body})

    def segments(self, *, but: Colour | None = None) -> list[complex]:
        return [place for colour, body in self.worms.items() if colour != but for place in body]

    def obstacles(self, colour: Colour) -> list[complex]:
        """Every piece but this worm's own."""
        return [*self.segments(but=colour), *self.posts]


def laid_out(colours: Sequence[Colour]) -> Floor:
    middle = (len(colours) - 1) / 2
    worms = {
        colour: tuple(complex(-back, (lane - middle) * LANE_GAP) for back in range(SEGMENTS))
        for lane, colour in enumerate(colours)
    }
    return Floor(worms, (complex(COURSE, -GOAL_WIDTH / 2), complex(COURSE, GOAL_WIDTH / 2)))


def places(given: Iterable[Point]) -> Body:
    return tuple(complex(x, y) for x, y in given)


def points(given: Iterable[complex]) -> tuple[Point, ...]:
    return tuple((place.real, place.imag) for place in given)


def rounded(place: complex) -> complex:
    """Short in a view, and far inside the tolerance."""
    return complex(round(place.real, 3), round(place.imag, 3))


def overlaps(place: complex, pieces: Iterable[complex]) -> bool:
    return any(abs(place - piece) < 1 - TOLERANCE for piece in pieces)


def way_in(posts: Posts) -> complex:
    """The direction in which a worm enters the goal."""
    across = posts[1] - posts[0]
    return across / abs(across) * -1j


def crossing(before: complex, after: complex, posts: Posts) -> int:
    """1 for a step between the posts from the entry side, -1 for one the other way, else 0.

    The page's preview does the same arithmetic in the same order, so the two round alike.
    """
    left, right = posts
    entering = _on_right(left, right, before)
    if entering == _on_right(left, right, after):
        return 0
    if _on_right(before, after, left) == _on_right(before, after, right):
        return 0
    return 1 if entering else -1


def _on_right(start: complex, end: complex, place: complex) -> bool:
    """Whether a place is on the line from start to end, or to the right of it."""
    line, offset = end - start, place - start
    return line.real * offset.imag >= line.imag * offset.real


def advanced(body: Body, path: Iterable[complex]) -> Body:
    """The worm after these steps, each of which takes the tail to the front."""
    return (*reversed(tuple(path)), *body)[:SEGMENTS]


def _check_finite(given: Body) -> None:
    if not all(abs(place.real) < FARTHEST and abs(place.imag) < FARTHEST for place in given):
        raise Illegal("board.error.off_the_table")


def _check_step(body: Body, place: complex, obstacles: Sequence[complex]) -> None:
    if abs(abs(place - body[0]) - 1) > TOLERANCE:
        raise Illegal("board.error.not_touching")
    if overlaps(place, (*obstacles, *body[1 : SEGMENTS - 1])):
        raise Illegal("board.error.overlap")


def squirmed(floor: Floor, colour: Colour, wanted: Body) -> Body:
    """Checks a squirm, and gives the worm as it then lies."""
    _check_finite(wanted)
    tail, obstacles = floor.worms[colour][-1], floor.obstacles(colour)
    if len(wanted) != SEGMENTS or abs(wanted[-1] - tail) > TOLERANCE:
        raise Illegal("board.error.squirm_tail", n=SEGMENTS)
    body: Body = (tail,)
    for place in reversed(wanted[:-1]):
        _check_step(body, place, obstacles)
        if crossing(body[0], place, floor.posts):
            raise Illegal("board.error.squirm_goal")
        body = (place, *body)
    return body


def walked(floor: Floor, colour: Colour, path: Body) -> tuple[Body, bool]:
    """Checks a path. Gives the steps that are made, and whether the last of them wins."""
    _check_finite(path)
    body, obstacles = floor.worms[colour], floor.obstacles(colour)
    for count, place in enumerate(path, 1):
        _check_step(body, place, obstacles)
        if crossing(body[0], place, floor.posts) > 0:
            return path[:count], True
        body = advanced(body, [place])
    return path, False


def turned(posts: Posts, swing: Swing) -> Posts:
    """Where a swing would put the posts."""
    left, right = posts
    # Scaled to the full width, so that rounding cannot add up over many swings.
    across = (right - left) / abs(right - left) * rect(GOAL_WIDTH, radians(swing.degrees))
    if swing.pivot == "left":
        return left, rounded(left + across)
    return rounded(right - across), right


def swung(floor: Floor, swing: Swing) -> Posts:
    """Checks a swing, and gives the posts as they then stand."""
    posts = turned(floor.posts, swing)
    if swing.degrees and overlaps(posts[swing.pivot == "left"], floor.segments()):
        raise Illegal("board.error.post_overlap")
    return posts if swing.degrees else floor.posts
