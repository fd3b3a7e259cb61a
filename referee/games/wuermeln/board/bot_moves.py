"""Where a bot lays its worm and swings the goal. It is given the floor, which everyone sees."""

from cmath import rect
from collections.abc import Collection, Iterator
from math import ceil, inf, radians

from msgspec import Struct
from msgspec.structs import replace

from referee.games.wuermeln.board import chances, routes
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
SWINGS = tuple(Swing(pivot, float(d)) for pivot in SIDES for d in range(-150, 181, 30) if d)
# A block or a swing must raise the odds of winning by this factor, or the plain move is made.
WORTH_IT = 1.05
WALLS = tuple(rect(1, radians(degrees)) for degrees in (45, -45, 85, -85))
# What is left to go for a worm on the line, which has yet to cross it.
LAST_STEP = 0.1
# In steps. Smaller savings are left for a player to find.
LONG_WAY_ROUND = 3


class Plan(Struct, frozen=True):
    path: Body
    squirm: Body | None = None
    swing: Swing | None = None


def direct(floor: Floor, colour: Colour, number: int, *, squirm: bool = False) -> Plan:
    """The shortest way, and nothing else. This is the gentle bot's move too."""
    way = routes.shortest(floor, colour, squirm=squirm)
    return Plan(way.path[:number], way.squirm)


def offered(floor: Floor, colour: Colour, number: int) -> Plan:
    """The shortest way for a person. It squirms only in place of a long way round."""
    way = routes.shortest(floor, colour, squirm=True, saving=LONG_WAY_ROUND)
    return Plan(way.path[:number], way.squirm)


def cunning(
    floor: Floor, colour: Colour, number: int, *, may_swing: bool, friends: Collection[Colour] = ()
) -> Plan:
    """Wins if it can. Otherwise it weighs its own way against the ways of those near the goal."""
    plan = direct(floor, colour, number, squirm=True)
    if plan.squirm:
        floor = floor.with_worm(colour, plan.squirm)
    if walked(floor, colour, plan.path)[1]:
        return plan
    rivals = [other for other in floor.worms if other != colour and other not in friends]

    def after(path: Body) -> Floor:
        return floor.with_worm(colour, advanced(floor.worms[colour], path))

    best = _odds(after(plan.path), colour, rivals) * WORTH_IT
    for path in _walls(floor, colour, plan.path, number):
        if (odds := _odds(after(path), colour, rivals)) > best:
            best, plan = odds, replace(plan, path=path)
    return replace(plan, swing=swing(after(plan.path), colour, rivals)) if may_swing else plan


def swing(floor: Floor, colour: Colour, rivals: Collection[Colour]) -> Swing | None:
    """The swing that does most for this worm and most against the leaders, if any helps."""
    best, chosen, segments = _odds(floor, colour, rivals) * WORTH_IT, None, floor.segments()
    for each in SWINGS:
        posts = turned(floor.posts, each)
        if overlaps(posts[each.pivot == "left"], segments):
            continue
        if (odds := _odds(replace(floor, posts=posts), colour, rivals)) > best:
            best, chosen = odds, each
    return chosen


def steps_to_go(floor: Floor, own: Colour) -> dict[Colour, int]:
    """A quick estimate for every worm, and a search for the bot's own."""
    target, way = Target(floor.posts), routes.shortest(floor, own, squirm=True)
    to_go = {
        colour: max(1, ceil(_from(body[0], floor, colour, target)))
        for colour, body in floor.worms.items()
    }
    return to_go | {own: len(way.path)} if way.length < inf else to_go


def _from(head: complex, floor: Floor, colour: Colour, target: Target) -> float:
    """The straight way, and the detour round the worm that is most in it."""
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


def _odds(floor: Floor, colour: Colour, rivals: Collection[Colour]) -> float:
    """A squirm starts from the tail, so it wins back what lying across the course has cost."""
    target, body = Target(floor.posts), floor.worms[colour]
    squirming = _from(body[-1], floor, colour, target) - (len(body) - 1)
    own = min(_from(body[0], floor, colour, target), squirming)
    theirs = [_from(floor.worms[rival][0], floor, rival, target) for rival in rivals]
    chance = chances.of_winning(max(LAST_STEP, own), (max(LAST_STEP, each) for each in theirs))
    return chance / (1.001 - chance)


def _walls(floor: Floor, colour: Colour, way: Body, number: int) -> Iterator[Body]:
    """Paths that leave the shortest way and lie across the course."""
    obstacles, target = floor.obstacles(colour), Target(floor.posts)
    for kept in range(min(len(way), number - 1)):
        body = advanced(floor.worms[colour], way[:kept])
        ahead = target.nearest(body[0]) - body[0]
        for turn in WALLS if ahead else ():
            towards = ahead / abs(ahead) * turn
            yield way[:kept] + _along(body, towards, number - kept, obstacles)


def _along(body: Body, towards: complex, count: int, obstacles: list[complex]) -> Body:
    """Keeps as close to a direction as it can, and slides along what is in the way."""
    path: Body = ()
    for _ in range(count):
        free = list(routes.steps(body, towards, obstacles, (1,)))
        if not free:
            break
        path += (rounded(max(free, key=lambda place: (place / towards).real)),)
        body = advanced(body, path[-1:])
    return path
