"""The signs for the goal, the start line and the posts."""

from printables.book import TALL, WIDE, Book
from printables.furniture import FOLD, scissors
from printables.palette import ALARM, CREAM, GOLD, GRASS, INK, MEADOW, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import crawler, head, riser


def _sign(book: Book, key: str, fill: str, *, reverse: bool = False) -> Pen:
    pen = book.page(reverse=reverse)
    pen.box(TALL, fill, 3, 14)
    pen.block(book.say(key), Box(10, 146, 170, 104), 46)
    return pen


def _way_in(book: Book) -> None:
    pen = _sign(book, "print.signs.in", MEADOW)
    arrow = svg("M95 14L164 82H124V140H66V82H26Z")
    pen.shape(arrow, INK if book.kit.mono else GRASS, 3.5)
    riser(pen, 157, 103, 13)


def _wrong_way(book: Book) -> None:
    pen = _sign(book, "print.signs.wrong", WHITE, reverse=True)
    pen.disc(95, 78, 62, ALARM, 3.5)
    pen.box(Box(48, 64, 94, 28), WHITE, 2, 6)


def _start(book: Book) -> None:
    pen = book.page(WIDE)
    pen.box(WIDE, CREAM, radius=14)
    with pen.inside(WIDE.inset(1).outline(13)):
        pen.box(Box(0, 153, WIDE.w, 37), WHITE, 1)
        for i, square in enumerate(Box(0, 153, WIDE.w, 18.5).columns(14)):
            pen.box(Box(square.x, square.y + i % 2 * square.h, square.w, square.h), INK)
    pen.box(WIDE, None, 3, 14)
    pen.block(book.say("print.signs.start"), Box(12, 8, 235, 84), 74)
    pen.block(book.say("print.signs.start.hint"), Box(12, 86, 235, 12), 8, colour=SOIL)
    crawler(pen, Box(55, 103, 150, 50))


def _flag(book: Book, side: str) -> None:
    pen = book.page(WIDE)
    pen.shape(svg("M40 1.2L257.5 95L40 188.8Z"), GOLD, 2)
    pen.box(Box(0, 0.2, 40, 189.6), WHITE, 0.6)
    pen.line(20, 1, 20, 189, colour=SOIL, dash=FOLD)
    with pen.at(10, 95, turn=-90):
        pen.block(book.say("print.signs.flag.hint"), Box(-88, -7, 176, 14), 3.8, "body")
    head(pen, 78, 60, 24)
    pen.block(book.say("print.signs.goal"), Box(48, 84, 130, 42), 38, align="left")
    pen.block(book.say(f"print.signs.{side}"), Box(50, 127, 76, 16), 10, align="left")
    scissors(pen, 160, 46)


def draw(book: Book) -> None:
    _way_in(book)
    _wrong_way(book)
    _start(book)
    _flag(book, "left")
    _flag(book, "right")
