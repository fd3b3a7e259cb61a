"""The worms."""

import math

from printables.palette import BLUSH, INK, PINK, WHITE
from printables.pen import Box, Pen, svg


def head(pen: Pen, x: float, y: float, r: float, *, smiling: bool = True) -> None:
    """Its eyes stand out to 1.1 r above the centre."""

    def draw() -> None:
        pen.disc(0, 0, 50, PINK, 4)
        for side in (-1, 1):
            pen.disc(side * 34, 10, 8, BLUSH)
            pen.disc(side * 20, -30, 22, WHITE, 4)
            pen.disc(side * 17 + 3, -26, 11, INK)
            pen.disc(side * 17 + 7, -31, 4, WHITE)
        if not smiling:
            pen.shape(svg("M-16 29Q0 12 16 29"), None, 5)
            return
        mouth = svg("M-21 9Q0 15 21 9Q19 35 0 35Q-19 35 -21 9Z")
        pen.shape(mouth, INK)
        with pen.inside(mouth):
            pen.disc(3, 37, 13, BLUSH)
        pen.shape(mouth, None, 3.5)

    with pen.at(x, y, r / 50):
        pen.stamp(("head", smiling), draw)


def crawler(pen: Pen, box: Box, fill: str = PINK, segments: int | None = None) -> None:
    """A worm that humps along a box to the right. Without `segments` it fills the box."""
    r = box.h * 0.24
    big = r * 1.55
    reach = box.w - r - big - 1
    count = segments or round(reach / (r * 1.15)) + 1
    step = min(reach / (count - 1), r * 1.45)
    head_x = box.right - big - 0.5
    for back in range(count - 1, 0, -1):
        hump = (1 - math.cos((back - 1.6) * step / r * 0.85)) / 2
        y = box.bottom - r * 1.1 - hump * r * 1.1
        pen.disc(head_x - back * step, y, r * (0.85 if back == count - 1 else 1), fill, r / 8)
    head(pen, head_x, box.y + big * 1.12, big)


def riser(
    pen: Pen, x: float, y: float, r: float, fill: str = PINK, *, smiling: bool = True
) -> None:
    """A worm that comes up from 3 r below its head, which is at (x, y)."""
    for dx, dy in ((-0.05, 2.3), (-0.25, 1.65), (-0.18, 0.95)):
        pen.disc(x + dx * r, y + dy * r, r * 0.72, fill, r * 0.08)
    head(pen, x, y, r, smiling=smiling)
