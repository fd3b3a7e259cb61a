"""How long the course is, and what to do when the room is shorter."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean
from typing import Literal

from msgspec import Struct

from referee.day.people.person import Person
from referee.day.people.stature import stretch_cm

Hold = Literal["hands", "elbows"]

_TEAM_LENGTHS = 3.5
# Anything less is over in two turns.
_FEWEST_TEAM_LENGTHS = 1.5
_ELBOWS_M = 0.65
_RUN_OUT_M = 2.0
_PACE_M = 0.75


class Course(Struct, frozen=True):
    length_m: float  # from the start line to the posts
    team_m: float  # the average team
    floor_m: float  # with the longest team lined up behind the start, and a run-out
    hold: Hold
    paces: int
    segment_m: float  # the ground that one person adds, on average
    shortened: bool
    fits: bool


def courses(teams: Sequence[Sequence[Person]], room_m: float | None) -> list[Course]:
    """The recommended course, then the alternatives. Those that do not fit come last.

    Linked elbows keep the number of turns, so they come before any shorter course.
    """
    stretched = [sum(map(stretch_cm, team)) / 100 for team in teams]
    linked = [_ELBOWS_M * len(team) for team in teams]
    heads = fmean(map(len, teams))

    def course(hold: Hold, within_m: float | None = None) -> Course:
        lengths = stretched if hold == "hands" else linked
        team = fmean(lengths)
        margins = ceil(round(10 * (max(lengths) + _RUN_OUT_M), 6)) / 10
        length = round(_TEAM_LENGTHS * team, 1)
        if within_m is not None:
            most = floor(round(10 * (within_m - margins), 6)) / 10
            length = max(most, round(_FEWEST_TEAM_LENGTHS * team, 1))
        needed = round(length + margins, 1)
        return Course(
            length_m=length,
            team_m=round(team, 2),
            floor_m=needed,
            hold=hold,
            paces=round(length / _PACE_M),
            segment_m=round(team / heads, 3),
            shortened=within_m is not None,
            fits=room_m is None or needed <= room_m,
        )

    full = [course("hands"), course("elbows")]
    shorter = [course(whole.hold, room_m) for whole in reversed(full) if not whole.fits]
    fitting = [option for option in full + shorter if option.fits]
    # In a room too small for anything, the least demanding course is the best advice.
    return (fitting or shorter[:1]) + [whole for whole in full if not whole.fits]
