"""Where a bot lays its worm and swings the goal. It is given the floor, which everyone sees."""

from collections.abc import Collection, Iterator
from math import ceil, exp, inf

from msgspec import Struct
from msgspec.structs import replace

from referee.games.wuermeln.board import routes
from referee.games.wuermeln.board.geometry import (
    Body,
    Floor,
    advanced,
    overlaps,
    rounded,
    turned,
    walked,
)
from referee.games.wuermeln.board.routes import Target
from referee.games.wuermeln.model import Colour, Side, Swing

SIDES: tuple[Side, ...] = ("left", "right")
SWINGS = tuple(Swing(pivot, d) for pivot in SIDES for d in range(-150, 181, 30) if d)
# A rival this many steps behind another counts for about a third of it.
RIVAL_FALLOFF = 3
# A rival's lost step is worth less than a step of one's own, as the obstacle soon moves on.
SPITE = 0.8
# What a block or a swing must gain over the plain move, in steps.
WORTH_IT = 0.25


class Plan(Struct, frozen=True):
    path: Body
    squirm: Body | None = None
    swing: Swing | None = None


def direct(floor: Floor, colour: Colour, number: int) -> Plan:
    """The shortest way, and nothing else. This is the gentle bot's move too."""
    way = routes.shortest(floor, colour)
    return Plan(way.path[:number], way.squirm)


def cunning(
    floor: Floor, colour: Colour, number: int, *, may_swing: bool, friends: Collection[Colour] = ()
) -> Plan:
    """Wins if it can. Otherwise it weighs its own way against the ways of those near the goal."""
    plan = direct(floor, colour, number)
    if plan.squirm:
        floor = floor.with_worm(colour, plan.squirm)
    if walked(floor, colour, plan.path)[1]:
        return plan
    rivals = [other for other in floor.worms if other != colour and other not in friends]

    def after(path: Body) -> Floor:
        return floor.with_worm(colour, advanced(floor.worms[colour], path))

    best = _lead(after(plan.path), colour, rivals) + WORTH_IT
    for path in _blocks(floor, colour, number, rivals):
        if (lead := _lead(after(path), colour, rivals)) > best:
            best, plan = lead, replace(plan, path=path)
    return replace(plan, swing=swing(after(plan.path), colour, rivals)) if may_swing else plan


def swing(floor: Floor, colour: Colour, rivals: Collection[Colour]) -> Swing | None:
    """The swing that does most for this worm and most against the leaders, if any helps."""
    best, chosen, segments = _lead(floor, colour, rivals) + WORTH_IT, None, floor.segments()
    for each in SWINGS:
        posts = turned(floor.posts, each)
        if overlaps(posts[each.pivot == "left"], segments):
            continue
        if (lead := _lead(replace(floor, posts=posts), colour, rivals)) > best:
            best, chosen = lead, each
    return chosen


def steps_to_go(floor: Floor) -> dict[Colour, int]:
    """A quick estimate for every worm, with no search."""
    target = Target(floor.posts)
    return {colour: max(1, ceil(_to_go(floor, colour, target))) for colour in floor.worms}


def _to_go(floor: Floor, colour: Colour, target: Target) -> float:
    """The straight way, and the detour round the worm that is most in it."""
    head = floor.worms[colour][0]
    line = target.nearest(head) - head
    length, detour = abs(line), 0.0
    for other, body in floor.worms.items():
        if other == colour or not length:
            continue
        # With the head at 0 and the goal on the real axis.
        seen = [(place - head) * length / line for place in body]
        between = [place for place in seen if 0 < place.real < length + 1]
        if any(abs(place.imag) < 1 for place in between):
            left = min(between, key=lambda place: place.imag) - 1j
            right = max(between, key=lambda place: place.imag) + 1j
            around = min(abs(corner) + abs(length - corner) for corner in (left, right))
            detour = max(detour, around - length)
    return target.distance(head) + detour


def _lead(floor: Floor, colour: Colour, rivals: Collection[Colour]) -> float:
    """How well this worm stands, in steps. The rivals nearest to the goal count most."""
    target = Target(floor.posts)
    theirs = [_to_go(floor, rival, target) for rival in rivals]
    nearest = min(theirs)
    weights = [exp((nearest - each) / RIVAL_FALLOFF) for each in theirs]
    mean = sum(each * weight for each, weight in zip(theirs, weights, strict=True)) / sum(weights)
    return SPITE * mean - _to_go(floor, colour, target)


def _blocks(floor: Floor, colour: Colour, number: int, rivals: list[Colour]) -> Iterator[Body]:
    """Paths that cut across the way of the two leading rivals."""
    target, head = Target(floor.posts), floor.worms[colour][0]
    obstacles = floor.obstacles(colour)
    for rival in sorted((floor.worms[other][0] for other in rivals), key=target.distance)[:2]:
        line = target.nearest(rival) - rival
        if not line or abs(rival - head) > number + 3:
            continue
        ahead = line / abs(line)
        across = ahead * (-1j if ((head - rival) / ahead).imag > 0 else 1j)
        for gap, beyond in ((1, 2), (2.5, 1.5), (4, 1)):
            point = rival + gap * ahead
            stops = [point, point + beyond * across, target.middle]
            yield _through(floor.worms[colour], stops, number, obstacles)


def _through(body: Body, stops: list[complex], number: int, obstacles: list[complex]) -> Body:
    """Heads for each stop in turn, and slides along what is in the way."""
    path: list[complex] = []
    while stops and len(path) < number:
        aim = stops[0] - body[0]
        free = routes.steps(body, aim / abs(aim), obstacles, (1,)) if abs(aim) > 0.7 else ()
        miss, place = min(
            ((abs(stops[0] - place), place) for place in free),
            key=lambda option: option[0],
            default=(inf, 0j),
        )
        if miss < abs(aim):
            path.append(rounded(place))
            body = advanced(body, path[-1:])
        else:
            stops = stops[1:]
    return tuple(path)
