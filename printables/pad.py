"""The referee's paper pad."""

from printables.book import TALL, Book
from printables.furniture import heading
from printables.look import badge
from printables.palette import SAND, SOIL, WHITE
from printables.pen import Box, svg

_TURNS = 20
_GRID = Box(0, 42, 190, 196)
_HAT = "M-4.2 3.2V-0.4a4.2 3.4 0 0 1 8.4 0V3.2Z"


def draw(book: Book) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say("print.part.pad"), say("print.pad.race"))
    colours = book.kit.play.colours or book.kit.colours
    rows, hat = _GRID.rows(_TURNS), svg(_HAT)
    columns = Box(12, _GRID.y, 162, _GRID.h).columns(len(colours))
    for turn, row in enumerate(rows, 1):
        pen.line(0.3, row.y, row.right - 0.3, row.y, width=0.2, colour=SOIL)
        pen.text(str(turn), 6, row.middle[1], 5)
        for column in columns:
            with pen.at(column.right - 6, row.middle[1]):
                pen.stamp("pad hat", lambda: pen.shape(hat, WHITE, 0.25, SAND))
    for colour, column in zip(colours, columns, strict=True):
        look, top = book.look(colour), Box(column.x, 27, column.w, 15.3)
        pen.box(top, look.tint, 0.5)
        badge(pen, look, top.inset(1.8, 3.4))
        for x in (column.x, column.right):
            pen.line(x, _GRID.y, x, _GRID.bottom - 0.3, width=0.5)
    pen.block(say("print.turn"), Box(0, 33, 11, 8), 4)
    pen.text("X =", 182, 37, 5.5)
    pen.box(_GRID, None, 0.6)
    die = say("print.pad.setter" if book.kit.play.setters else "print.pad.die")
    notes = say("print.pad.write"), f"{say('print.pad.head')} {die}"
    for note, box in zip(notes, Box(0, 240, 190, 19).columns(2, 6), strict=True):
        pen.block(note, box, 3, "body", align="left", top=True)
