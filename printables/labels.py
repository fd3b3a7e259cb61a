"""A badge for each person, on sheets of sticky labels."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from printables import wearers
from printables.book import TALL, Book
from printables.kit import Paper
from printables.lettering import CAP
from printables.look import emblem, paint
from printables.palette import WHITE
from printables.pen import Box, Pen
from printables.wearers import PrintedWearer

_ACROSS, _DOWN = 2, 4
_NUMBER_HEIGHT = 31


@dataclass(frozen=True)
class _Stock:
    """A sheet whose labels are centred on it, in mm."""

    # From one label to the next.
    pitch: tuple[float, float]
    # Smaller than the label, for the printer's margin and for a sheet that feeds askew.
    printed: tuple[float, float]


# The measures are those of the templates in gLabels 3.4.1.
_STOCK: dict[Paper, _Stock] = {
    # Avery L7165, whose labels are 99.1 by 67.7.
    "a4": _Stock((101.64, 67.73), (87.5, 61)),
    # Avery 5395, whose labels are 85.7 by 59.3.
    "letter": _Stock((95.25, 63.5), (81, 54.5)),
}


def _places(book: Book) -> Iterator[Box]:
    stock, (middle_x, middle_y) = _STOCK[book.kit.paper], TALL.middle
    (dx, dy), (w, h) = stock.pitch, stock.printed
    while True:
        book.page()
        for row in range(_DOWN):
            for column in range(_ACROSS):
                x = middle_x + (column - (_ACROSS - 1) / 2) * dx
                y = middle_y + (row - (_DOWN - 1) / 2) * dy
                yield Box(x - w / 2, y - h / 2, w, h)


def _label(pen: Pen, wearer: PrintedWearer, box: Box) -> None:
    look = wearer.look
    paint(pen, look, box.outline(4))
    plate = Box(box.x + 3, box.bottom - 18.5, box.w - 6, 15.5)
    top = Box(plate.x, box.y + 1, plate.w, plate.y - box.y - 1)
    number, team = top.columns(2) if wearer.number else (top, top)
    pen.text(wearer.number, *number.middle, _NUMBER_HEIGHT / CAP, colour=look.ink, narrow_to=34)
    x, y = team.middle
    emblem(pen, look, x, y - 6, 18, look.ink)
    pen.block(look.word, Box(team.x, y + 4.5, team.w, 11), 9, colour=look.ink)
    pen.box(plate, WHITE, 0.4, 2.5)
    name = plate.inset(2, 0.8)
    if wearer.caption:
        pen.block(wearer.caption, Box(name.x, name.bottom - 4, name.w, 4), 3, "body")
        name = replace(name, h=name.h - 4)
    wearer.write_name(pen, name, 10)


def draw(book: Book) -> None:
    people = (*wearers.members(book), *wearers.officials(book))
    for wearer, box in zip(people, _places(book), strict=False):
        _label(book.pen, wearer, box)
