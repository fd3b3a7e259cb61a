"""The course's measures on the floor, and what to do when the room is smaller."""

from collections.abc import Sequence
from math import ceil, floor, inf
from statistics import fmean
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from referee.day.people.person import Person
from referee.day.people.stature import stretch_cm
from referee.day.teams.plans import FULL_HEAT
from referee.games.wuermeln.model import COURSE_IN_WORMS

Hold = Literal["hands", "elbows", "ribbons"]

# Anything less is over in two turns.
_FEWEST_TEAM_LENGTHS = 1.5
_ELBOWS_M = 0.65
# Between two hands. Worms of shorter people get longer ones.
RIBBON_M = 0.3
PACE_M = 0.75
_GOAL_M: dict[Hold, float] = {"hands": 3.0, "elbows": 2.0, "ribbons": 3.0}
_LANE_M: dict[Hold, float] = {"hands": 2.0, "elbows": 1.5, "ribbons": 2.0}
# Any closer, and a tail cannot run to the front between two worms.
_NARROWEST_LANE_M = 1.0


class RoomSize(Struct, frozen=True):
    length_m: float | None = None
    width_m: float | None = None
    courses: int = 1  # side by side
    marked_m: float | None = None  # the course that is on the floor already


class CourseLayout(Struct, frozen=True):
    length_m: float  # from the start line to the posts
    team_m: float  # the average team
    floor_m: float  # with the longest team lined up behind the start, and a run-out
    hold: Hold
    paces: int
    segment_m: float  # the ground that one person adds, on average
    shortened: bool
    fits: bool
    start_m: float = 0  # from the back wall to the start line
    run_out_m: float = 0  # from the posts to the far wall
    goal_m: float = 0  # between the posts, which is the rope
    lanes: int = FULL_HEAT
    lane_m: float = 0  # from one worm to the next
    side_m: float = 0  # from the side wall to the first worm
    width_m: float = 0  # of floor, for this course alone
    too_long: bool = False  # for the room
    narrow: bool = False  # the room is not wide enough


def courses(
    teams: Sequence[Sequence[Person]],
    room_m: float | None,
    width_m: float | None = None,
    lanes: int = FULL_HEAT,
    side_by_side: int = 1,
    marked_m: float | None = None,
    *,
    holds: Sequence[Hold] = ("hands", "elbows"),
    evened: bool = True,
) -> list[CourseLayout]:
    """The recommended course, then the alternatives. Those that are too long come last.

    Linked elbows keep the number of turns, so they come before any shorter course.
    A course that is marked on the floor has its length, and leaves only the hold to choose.
    With `evened`, ribbons make every worm's step as long as the longest.
    """
    stretched = [sum(map(stretch_cm, team)) / 100 for team in teams]
    spans = [length / len(team) for length, team in zip(stretched, teams, strict=True)]
    by_hold = {
        "hands": stretched,
        "elbows": [_ELBOWS_M * len(team) for team in teams],
        "ribbons": [
            ((max(spans) if evened else span) + RIBBON_M) * len(team)
            for span, team in zip(spans, teams, strict=True)
        ],
    }
    heads = fmean(map(len, teams))
    # Teams that all fit into one race leave a second course unused.
    strip = (width_m or inf) / (side_by_side if len(teams) > FULL_HEAT else 1)

    def course(hold: Hold, within_m: float | None = None) -> CourseLayout:
        lengths = by_hold[hold]
        team, start = fmean(lengths), ceil(round(10 * max(lengths), 6)) / 10
        length = round(COURSE_IN_WORMS * team, 1)
        # Room for a post to be swung all the way round the other.
        run_out = _GOAL_M[hold]
        if within_m is not None:
            most = _rounded_down(within_m - start - run_out)
            length = max(most, round(_FEWEST_TEAM_LENGTHS * team, 1))
        needed = round(start + length + run_out, 1)
        lane = max(_rounded_down(min(_LANE_M[hold], strip / lanes)), _NARROWEST_LANE_M)
        width = round(lane * lanes, 1)
        # The worms stand in the middle of a room whose width is known.
        across = max(strip, width) if width_m else width
        return CourseLayout(
            length_m=length,
            team_m=round(team, 2),
            floor_m=needed,
            hold=hold,
            paces=round(length / PACE_M),
            segment_m=round(team / heads, 3),
            shortened=within_m is not None,
            fits=needed <= (room_m or inf) and width <= strip,
            start_m=start,
            run_out_m=run_out,
            goal_m=min(_GOAL_M[hold], round(width - lane, 1)),
            lanes=lanes,
            lane_m=lane,
            side_m=_rounded_down((across - lane * (lanes - 1)) / 2),
            width_m=width,
            too_long=needed > (room_m or inf),
            narrow=width > strip,
        )

    full = [course(hold) for hold in holds]
    if marked_m:
        marked = [with_length(whole, marked_m, room_m) for whole in full]
        return sorted(marked, key=lambda option: option.too_long)
    too_long = [whole for whole in full if whole.too_long]
    shorter = [course(whole.hold, room_m) for whole in reversed(too_long)]
    fitting = [option for option in full + shorter if not option.too_long]
    # In a room too small for anything, the least demanding course is the best advice.
    return (fitting or shorter[:1]) + too_long


def with_length(course: CourseLayout, length_m: float, room_m: float | None) -> CourseLayout:
    floor_m = round(course.start_m + length_m + course.run_out_m, 1)
    too_long = floor_m > (room_m or inf)
    return replace(
        course,
        length_m=length_m,
        paces=round(length_m / PACE_M),
        floor_m=floor_m,
        too_long=too_long,
        fits=not (too_long or course.narrow),
    )


def _rounded_down(metres: float) -> float:
    return floor(round(10 * metres, 6)) / 10
