"""Where the posts stand."""

from cmath import rect
from math import radians

from referee.games.wuermeln.model import Goal, Swing


def swung(goal: Goal, swing: Swing | None) -> Goal:
    """One post stays and the other goes round it."""
    if swing is None:
        return goal
    to_pivot = -0.5j if swing.pivot == "left" else 0.5j
    degrees = goal.degrees + swing.degrees
    pivot = complex(goal.x, goal.y) + to_pivot * rect(1, radians(goal.degrees))
    middle = pivot - to_pivot * rect(1, radians(degrees))
    return Goal(round(middle.real, 3), round(middle.imag, 3), degrees)
