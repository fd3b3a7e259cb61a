"""The table game on one sheet: segments, the goal and bid dials to cut out."""

from printables.book import TALL, Book
from printables.furniture import ARROW, CUT, heading, ruler, scissors, steps
from printables.look import Look, emblem, flood
from printables.palette import CREAM, EARTH, GRASS, SOIL, WHITE
from printables.pen import Box, Pen, svg

# In mm. The course of 24.5 segments is then 61 cm, and the posts are 5 segments apart.
SEGMENT = 25
SEGMENTS, GOAL_WIDTH = 7, 5 * SEGMENT


def _segment(pen: Pen, look: Look, cell: Box) -> None:
    x, y = cell.middle
    flood(pen, look, Box(x, y, 0, 0).inset(0.3 - SEGMENT / 2).outline(SEGMENT), 0.6)
    pen.disc(x, y, 7, WHITE, 0.4)
    emblem(pen, look, x, y, 8.5)


def _dial(book: Book, look: Look, cell: Box) -> None:
    pen, (x, y), faces = book.pen, cell.middle, book.kit.faces
    radius = min(cell.w, cell.h) / 2 - 0.5
    pen.disc(x, y, radius, look.fill, 0.6)
    for place, face in enumerate(faces):
        turn = 360 * place / len(faces)
        with pen.at(x, y, turn=turn):
            pen.disc(0, 6.2 - radius, 5, WHITE, 0.4)
            pen.text(face, 0, 6.2 - radius, 7.5)
            # A 6 on a dial is seen from every side.
            if face == "6":
                pen.line(-1.6, 9.7 - radius, 1.6, 9.7 - radius, width=0.5)
    emblem(pen, look, x, y, 8, WHITE)


def _goal(book: Book, row: Box) -> None:
    pen, (x, y) = book.pen, row.middle
    strip = Box(x - GOAL_WIDTH / 2, y, GOAL_WIDTH, 0).inset(-SEGMENT / 2)
    pen.box(strip, CREAM, 0.25, SEGMENT / 2, SOIL, CUT)
    pen.line(x - GOAL_WIDTH / 2, y, x + GOAL_WIDTH / 2, y, width=0.8, dash=(2, 2))
    for side in (-1, 1):
        pen.disc(x + side * GOAL_WIDTH / 2, y, SEGMENT / 2 - 0.3, EARTH, 0.6)
        pen.disc(x + side * GOAL_WIDTH / 2, y, 3, WHITE, 0.4)
        with pen.at(x + side * 40, y + 11, 0.55, -90):
            pen.shape(svg(ARROW), GRASS, 0.7)
    pen.block(book.say("print.board.way_in"), Box(x - 33, y + 2.5, 66, 8.5), 6)


def draw(book: Book) -> None:
    pen, say, looks = book.page(), book.say, [book.look(colour) for colour in book.kit.colours]
    heading(pen, TALL, say("print.board.title"), say("print.board.subtitle"))
    for look, row in zip(looks, Box(2, 26, 186, 130).rows(len(looks)), strict=True):
        for cell in row.columns(SEGMENTS):
            _segment(pen, look, cell)
    for look, cell in zip(looks, Box(0, 157, 190, 37).columns(len(looks)), strict=True):
        _dial(book, look, cell)
    _goal(book, Box(0, 195.5, 190, SEGMENT))
    scissors(pen, 14, 208)
    steps(pen, say("print.board.steps").splitlines(), Box(1, 223, 189, 30), 3.4)
    ruler(book, 45, 253.8)
