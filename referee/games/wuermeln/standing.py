"""Who leads and where the goal stands: now, and after each turn for the replay."""

from collections.abc import Collection

from msgspec import Struct

from referee.games.wuermeln.goal import swung
from referee.games.wuermeln.model import COURSE_IN_WORMS, STANDARD_SIZE, Colour, Goal, Race, TurnEnd


class Frame(Struct, frozen=True):
    ground: dict[Colour, int]
    rank: dict[Colour, int]
    goal: Goal


def usual_course(race: Race) -> float:
    """The course in segments, for a race whose course nobody has measured."""
    sizes = [len(worm.line) or STANDARD_SIZE for worm in race.worms.values()]
    return round(COURSE_IN_WORMS * sum(sizes) / len(sizes), 1)


def now(race: Race) -> Frame:
    swing = race.full_pad[-1].swing if race.verdict else None
    return _frame(TurnEnd(race.grounds, swung(race.goal, swing)), race.running)


def before_moves(race: Race) -> Frame:
    ground = {colour: max(0, worm.segments + worm.detour) for colour, worm in race.worms.items()}
    return _frame(TurnEnd(ground, race.goal), race.running)


def replay(race: Race) -> list[Frame]:
    """The start, then one frame for each row of the pad."""
    start = TurnEnd(dict.fromkeys(race.worms, 0), Goal())
    frames = [_frame(end, race.worms) for end in (start, *race.turn_ends)]
    return [*frames[: len(race.full_pad)], now(race)]


def _frame(end: TurnEnd, running: Collection[Colour]) -> Frame:
    """A worm that has withdrawn comes after all that are running."""
    merits = {colour: (colour in running, ground) for colour, ground in end.ground.items()}
    rank = {c: 1 + sum(other > own for other in merits.values()) for c, own in merits.items()}
    return Frame(end.ground, rank, end.goal)
