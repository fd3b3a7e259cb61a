"""Evening out worms with shorter steps: by a head start, or by longer ribbons."""

from statistics import fmean

from referee.day.model import Day, Lanes, derived
from referee.day.people.stature import stretch_cm
from referee.day.teams import measuring
from referee.day.teams.course import PACE_M, RIBBON_M
from referee.games.game import word
from referee.phrase import Phrase

_INCH_M = 0.0254


def head_starts(day: Day, track: int, lanes: Lanes) -> dict[str, int]:
    """In whole paces, by worm. With linked elbows everyone's step is the same."""
    if not (day.settings.head_starts and measuring.is_laid_out(day, track)):
        return {}
    course = measuring.course(day, track)
    step_m = {worm: _step_m(day, team) for worm, team in lanes.items()}
    if course.hold != "hands" or not all(step_m.values()):
        return {}
    ahead = {w: course.length_m * (1 - step / max(step_m.values())) for w, step in step_m.items()}
    return {w: round(metres / PACE_M) for w, metres in ahead.items() if metres >= step_m[w]}


def ribbons(day: Day, track: int, lanes: Lanes) -> dict[str, Phrase]:
    """By worm, the length between two hands. A team keeps it for all races of a schedule."""
    course = measuring.course(day, track)
    step_m = {worm: _step_m(day, team) for worm, team in lanes.items()}
    if course.hold != "ribbons" or not all(step_m.values()):
        return {}
    longest = max([course.segment_m - RIBBON_M, *step_m.values()])

    def extra_m(step: float) -> float:
        # Like a head start, it is left out where it gains less than a step in the whole race.
        gain = course.length_m * (longest - step) / (longest + RIBBON_M)
        return longest - step if day.settings.head_starts and gain >= step + RIBBON_M else 0

    return {worm: _in_units(day, RIBBON_M + extra_m(step)) for worm, step in step_m.items()}


def _in_units(day: Day, metres: float) -> Phrase:
    """As finely as a ribbon can be held."""
    if day.settings.units == "ft":
        return Phrase("ribbon.inches", n=2 * round(metres / _INCH_M / 2))
    return Phrase("ribbon.cm", n=5 * round(metres * 20))


def called(day: Day, track: int, lanes: Lanes) -> Phrase | None:
    if lengths := ribbons(day, track, lanes):
        first, *others = lengths.values()
        if all(length.values == first.values for length in others):
            return Phrase("ribbons.alike", length=first)
        cut = [Phrase("ribbons.worm", worm=word(w), length=each) for w, each in lengths.items()]
        return Phrase("ribbons", worms=cut)
    paces = head_starts(day, track, lanes).items()
    each = [Phrase("head_start.paces", worm=word(worm), n=n) for worm, n in paces]
    return Phrase("head_start", worms=each) if each else None


@derived
def _step_m(day: Day, team: int) -> float:
    return fmean([*map(stretch_cm, measuring.line_of(day, team))] or [0]) / 100
