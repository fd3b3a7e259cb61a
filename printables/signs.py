"""The signs for the goal, the start line and the posts."""

from printables.book import TALL, WIDE, Book
from printables.furniture import FOLD, scissors
from printables.garden import daisy, lawn, tuft
from printables.palette import ALARM, CREAM, GOLD, GRASS, INK, SAND, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import crawler, head, riser

_GROUND = 235
_SLEEVE = 40


def _sign(book: Book, key: str, *, welcome: bool) -> Pen:
    pen = book.page(reverse=not welcome)
    pen.block(book.say(key), Box(10, 122, 170, 84), 38)
    if welcome:
        crawler(pen, Box(52, _GROUND - 29, 86, 30))
    else:
        riser(pen, 95, _GROUND - 15, 12, smiling=False)
    for x, height in ((17, 30), (172, 34)):
        daisy(pen, x, _GROUND + 1, height)
    for x in (36, 153):
        tuft(pen, x, _GROUND + 0.5, 9)
    lawn(pen, TALL, 14, TALL.h - _GROUND, 1.2)
    pen.box(TALL, None, 3, 14)
    return pen


def way_in(book: Book) -> None:
    pen = _sign(book, "print.signs.in", welcome=True)
    pen.shape(svg("M95 13L158 72H122V118H68V72H32Z"), SAND if book.kit.mono else GRASS, 3.5)


def _wrong_way(book: Book) -> None:
    pen = _sign(book, "print.signs.wrong", welcome=False)
    pen.disc(95, 66, 53, ALARM, 3.5)
    pen.box(Box(55, 54, 80, 24), WHITE, 2, 6)


def _chequers(pen: Pen, box: Box, across: int, down: int) -> None:
    pen.box(box, WHITE, 1)
    for y, row in enumerate(box.rows(down)):
        for square in row.columns(across)[y % 2 :: 2]:
            pen.box(square, INK)


def _start(book: Book) -> None:
    pen = book.page(WIDE)
    pen.box(WIDE, CREAM, radius=14)
    for x, height in ((20, 44), (238, 50)):
        daisy(pen, x, 154, height)
    for x in (41, 216):
        tuft(pen, x, 153.5, 11)
    with pen.inside(WIDE.inset(1).outline(13)):
        _chequers(pen, Box(0, 153, WIDE.w, 37), 14, 2)
    pen.box(WIDE, None, 3, 14)
    pen.block(book.say("print.signs.start"), Box(12, 6, 235, 84), 74)
    pen.block(book.say("print.signs.start.hint"), Box(12, 84, 235, 12), 8, colour=SOIL)
    crawler(pen, Box(55, 103, 150, 50))


def _flag(book: Book, side: str) -> None:
    """Each flag points away from the goal, so that neither hangs in the worms' way."""
    pen = book.page(WIDE)

    def x(from_post: float) -> float:
        return WIDE.w - from_post if side == "left" else from_post

    def box(from_post: float, y: float, w: float, h: float) -> Box:
        return Box(min(x(from_post), x(from_post + w)), y, w, h)

    cloth = svg(f"M{x(_SLEEVE)} 1.2L{x(257.5)} 95L{x(_SLEEVE)} 188.8Z")
    pen.shape(cloth, GOLD)
    with pen.inside(cloth):
        _chequers(pen, box(187, 59, 72, 72), 6, 6)
    pen.shape(cloth, None, 2)
    pen.box(box(0, 0.2, _SLEEVE, 189.6), WHITE, 0.6)
    pen.line(x(20), 1, x(20), 189, colour=SOIL, dash=FOLD)
    with pen.at(x(10), 95, turn=-90):
        pen.block(book.say("print.signs.flag.hint"), Box(-70, -7, 140, 14), 3.8, "body")
    head(pen, x(72), 52, 21)
    pen.block(book.say("print.signs.goal"), box(46, 72, 136, 56), 50)
    with pen.at(x(82), 137):
        pen.block(book.say(f"print.signs.{side}"), Box(-35, -7, 70, 14), 10)
    scissors(pen, x(160), 46)


def draw(book: Book) -> None:
    way_in(book)
    _wrong_way(book)
    _start(book)
    _flag(book, "left")
    _flag(book, "right")
