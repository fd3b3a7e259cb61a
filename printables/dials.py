"""A bid dial for each colour: a wheel behind a cover whose window shows one face."""

import math
from collections.abc import Iterator

from printables.book import Book
from printables.furniture import CUT, steps
from printables.lettering import CAP
from printables.look import Look, badge, emblem
from printables.palette import INK, WHITE
from printables.pen import Box, Pen, svg

# From the pin to a side of the wheel, and to a corner. The corners reach past the cover for the
# thumb. They are all alike, so they do not give the bid away.
_SIDE = 50
_CORNER = _SIDE / math.cos(math.pi / 6)
_FACE_HEIGHT, _FACE_MIDDLE = 23, 35.5
# These two are measured from the pin.
_COVER = Box(-44, -_SIDE, 88, 2 * _CORNER)
_WINDOW = Box(-12.5, -_SIDE, 25, 31)


def _pin(pen: Pen) -> None:
    pen.disc(0, 0, 2, WHITE, 0.4)
    pen.disc(0, 0, 0.5, INK)


def _wheel(pen: Pen, look: Look, faces: tuple[str, ...]) -> None:
    corners = [
        f"{_CORNER * math.cos(i * math.pi / 3):.2f} {_CORNER * math.sin(i * math.pi / 3):.2f}"
        for i in range(6)
    ]
    pen.shape(svg(f"M{'L'.join(corners)}Z"), None, 0.35, dash=CUT)
    emblem(pen, look, 0, 0, 22)
    for place, face in enumerate(faces):
        with pen.at(0, 0, turn=60 * place):
            pen.text(face, 0, -_FACE_MIDDLE, _FACE_HEIGHT / CAP, narrow_to=19)
            if face == "6":
                pen.line(-6, -21.3, 6, -21.3, width=1.4)
    _pin(pen)


def _cover(book: Book, look: Look) -> None:
    pen, c, w = book.pen, _COVER, _WINDOW
    outline = f"M{c.x} {c.y}H{w.x}V{w.bottom}H{w.right}V{c.y}H{c.right}V{c.bottom}H{c.x}Z"
    pen.shape(svg(outline), None, 0.35, dash=CUT)
    pen.block(book.say("print.dials.window"), w.inset(2), 3, "body")
    for side in (-1, 1):
        pointer = f"M{side * 16} {-_FACE_MIDDLE}l{side * 22} -11v22Z"
        pen.shape(svg(pointer), look.solid, 0.6)
    _pin(pen)
    badge(pen, look, Box(-36, 7, 72, 19), look.tint)
    steps(pen, book.say("print.dials.use").splitlines(), Box(-40, 31, 80, 33), 3.8)


def _places(book: Book) -> Iterator[float]:
    """The top of each dial, two to a sheet."""
    while True:
        pen = book.page()
        steps(pen, book.say("print.dials.make").splitlines(), Box(0.5, 0.5, 189, 22), 3.4)
        yield from (24, 143)


def draw(book: Book) -> None:
    pen, kit = book.pen, book.kit
    for colour, top in zip(kit.play.colours, _places(book), strict=False):
        with pen.at(_SIDE + 0.3, top + _CORNER, turn=30):
            _wheel(pen, book.look(colour), kit.faces)
        with pen.at(189.7 - _COVER.right, top - _COVER.y):
            _cover(book, book.look(colour))
