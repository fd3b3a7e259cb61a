"""How far ahead the worms with shorter steps start, so that all need as many."""

from statistics import fmean

from referee.day.model import Day, Lanes, derived
from referee.day.people.stature import stretch_cm
from referee.day.teams import measuring
from referee.day.teams.course import PACE_M
from referee.games.game import word
from referee.phrase import Phrase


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


def called(day: Day, track: int, lanes: Lanes) -> Phrase | None:
    paces = head_starts(day, track, lanes).items()
    each = [Phrase("head_start.paces", worm=word(worm), n=n) for worm, n in paces]
    return Phrase("head_start", worms=each) if each else None


@derived
def _step_m(day: Day, team: int) -> float:
    return fmean([*map(stretch_cm, measuring.line_of(day, team))] or [0]) / 100
