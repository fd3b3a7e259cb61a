"""Scenery: turf over soil, daisies and strawberries."""

from random import Random

from printables.palette import BERRY, EARTH, GOLD, GRASS, PEBBLE, WHITE
from printables.pen import Box, Pen, svg

_BERRY = "M0 10C-6 8 -10 0 -9 -4C-8 -9 -3 -8 0 -7C3 -8 8 -9 9 -4C10 0 6 8 0 10Z"
_SEPALS = "M0 -11L2 -8L7 -9L4 -5L5 -2L0 -4.5L-5 -2L-4 -5L-7 -9L-2 -8Z"
_SEEDS = ((-5.5, 0), (0, 0), (5.5, 0), (-2.8, 3.6), (2.8, 3.6), (0, 6.8))
_LEAF = "M0 27C1 19 6 16 11 16C11 22 6 27 0 27Z"
_TUFT = "M-5 0Q-5 -4 -8 -7Q-3 -6 -2 -3Q-2 -8 0 -11Q2 -8 2 -3Q3 -6 8 -7Q5 -4 5 0Z"


def blossom(pen: Pen, x: float, y: float, r: float) -> None:
    def draw() -> None:
        for petal in range(8):
            with pen.at(0, 0, turn=petal * 45):
                pen.box(Box(-2.9, -10, 5.8, 9), WHITE, 0.7, 2.9)
        pen.disc(0, 0, 3.6, GOLD, 0.7)

    with pen.at(x, y, r / 10):
        pen.stamp("blossom", draw)


def daisy(pen: Pen, x: float, ground: float, height: float) -> None:
    with pen.at(x, ground - height * 0.75, height / 40):
        pen.shape(svg(_LEAF), GRASS, 0.7)
        pen.box(Box(-1.3, 0, 2.6, 30), GRASS, 0.7, 1.3)
        blossom(pen, 0, 0, 10)


def strawberry(pen: Pen, x: float, y: float, r: float) -> None:
    with pen.at(x, y, r / 10):
        pen.shape(svg(_BERRY), BERRY, 0.9)
        pen.shape(svg(_SEPALS), GRASS, 0.8)
        for dx, dy in _SEEDS:
            pen.disc(dx, dy, 0.75, GOLD, 0.25)


def tuft(pen: Pen, x: float, ground: float, height: float) -> None:
    with pen.at(x, ground, height / 11):
        pen.shape(svg(_TUFT), GRASS, 0.8)


def soil(pen: Pen, box: Box, line: float = 0.8) -> None:
    """A cut through the lawn. It has no outline at its sides or foot: use it inside a clip."""
    pen.box(box, EARTH)
    chance, turf = Random(1), min(box.h * 0.24, 7)
    for i, cell in enumerate(box.columns(max(1, round(box.w / turf / 2.6)))):
        depth = 0.58 + i % 2 * 0.22 + chance.uniform(-0.05, 0.05)
        with pen.at(cell.middle[0], box.y + box.h * depth, turf / 7, chance.uniform(-25, 25)):
            pen.box(Box(-3, -1.8, 6, 3.6), PEBBLE, 0.5, 1.8)
    count = max(1, round(box.w / turf / 2))
    step = box.w / count
    fringe = f"q{-step / 2:.2f} {turf:.2f} {-step:.2f} 0" * count
    pen.shape(svg(f"M{box.x} {box.y}h{box.w}v{turf * 0.7:.2f}{fringe}z"), GRASS, line)


def lawn(pen: Pen, frame: Box, radius: float, depth: float, line: float = 0.8) -> None:
    """Fills the foot of a rounded frame with soil."""
    with pen.inside(frame.inset(line / 2).outline(radius)):
        soil(pen, Box(frame.x - 2, frame.bottom - depth, frame.w + 4, depth), line)
