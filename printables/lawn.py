"""The lawn game: what to bring, how to lay it out, and the head markers."""

from printables.book import TALL, Book
from printables.course import floor
from printables.furniture import CUT, heading, ruler, scissors, steps
from printables.kit import PrintedCourse
from printables.look import badge, flood
from printables.palette import CREAM, SOIL, WHITE
from printables.pen import Box
from printables.worms import head

# Seven dishes of about 25 cm, and the live game's three and a half lengths.
_DISHES = 7
_COURSE = PrintedCourse(length_m=6.3, team_m=1.8, paces=8)


def _kit_list(book: Book) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say("print.lawn.title"), say("print.lawn.subtitle"))
    pen.box(Box(0, 29, 190, 80), CREAM, 0.6, 5)
    pen.block(say("print.lawn.kit.title"), Box(6, 31, 178, 11), 6.5, align="left")
    items = say("print.lawn.kit").splitlines()
    for item, row in zip(items, Box(6, 43, 178, 63).rows(len(items)), strict=True):
        pen.box(Box(row.x, row.middle[1] - 2.7, 5.4, 5.4), WHITE, 0.5, 1.3)
        pen.block(item, Box(row.x + 9, row.y, row.w - 9, row.h), 4.2, "body", align="left")
    floor(book, _COURSE, _DISHES, Box(0, 114, 190, 104))
    steps(pen, say("print.lawn.steps").splitlines(), Box(0, 213, 190, 46), 4.4)


def _markers(book: Book) -> None:
    pen = book.page()
    cells = [cell for row in Box(0, 0, 190, 250).rows(3) for cell in row.columns(2)]
    for colour, cell in zip(book.kit.colours, cells, strict=False):
        look, (x, y) = book.look(colour), cell.middle
        disc = Box(x - 39, y - 39, 78, 78)
        flood(pen, look, disc.outline(39))
        pen.box(disc.inset(-2), None, 0.25, 41, SOIL, CUT)
        head(pen, x, y - 7, 23)
        badge(pen, look, Box(x - 23, y + 17, 46, 12))
    scissors(pen, 10, 8)
    pen.block(book.say("print.lawn.markers"), cells[-1].inset(8), 4.4, "body")
    ruler(book, 45, 253.5)


def draw(book: Book) -> None:
    _kit_list(book)
    _markers(book)
