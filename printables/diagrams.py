"""The figure at the foot of each rule card."""

from printables.book import Book
from printables.cards import FACES
from printables.furniture import ARROW
from printables.garden import blossom, soil, strawberry
from printables.kit import STANDARD_TEAMS
from printables.look import badge
from printables.palette import EARTH, GOLD, GRASS, MEADOW, PINK, SAND, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import crawler, head

# The colour die of Da ist der Wurm drin, from 1 cm to 6 cm.
_SECTIONS = ("#1769d6", "#f58a1f", "#8338b8", "#ffc914", "#4cc24a", "#d7263d")
_MARKS_CM = {"daisies": 18, "strawberries": 34, "compost": 47, "edge": 52}


def _line_after(move: int, size: int = 7) -> list[int]:
    """The hats, head first, once `move` people have gone from the tail to the front."""
    return [(place - move) % size + 1 for place in range(size)]


def rotation(book: Book, box: Box) -> None:
    pen, say = book.pen, book.say
    top, *rows = box.rows(6)
    for key, left, width in (
        ("move", 0, 22),
        ("line", 26, 76),
        ("next", 106, 32),
        ("posts", 142, 38),
    ):
        pen.block(say(f"print.rotation.{key}"), Box(box.x + left, top.y, width, top.h), 3.7)
    for move, row in enumerate(rows, 3):
        line, y = _line_after(move), row.middle[1]
        pen.line(row.x, row.y, row.right, row.y, width=0.2, colour=SAND)
        pen.text(str(move), row.x + 11, y, 6)
        for place, hat in enumerate(line):
            x = row.x + 44 + place * 6.6
            pen.disc(x, y, 3.3, PINK if place else GOLD, 0.3 if place else 0.7)
            pen.text(str(hat), x, y, 4.4)
        pen.text(str(line[0]), row.x + 122, y, 5)
        pen.text(f"{line[-2]} {say('and')} {line[-1]}", row.x + 161, y, 5)


def _die(pen: Pen, face: str, x: float, y: float, size: float) -> None:
    pen.box(Box(x - size / 2, y - size / 2, size, size), WHITE, size / 22, size / 5)
    pen.text(face, x, y, size * 0.8)


def blocked_faces(book: Book, box: Box) -> None:
    """What "no luck" leaves to bid with one extra die and with two."""
    pen = book.pen
    title, *rows = box.rows(3)
    pen.block(book.say("print.figure.fixed"), title.inset(0, 3), 5, align="left")
    for dice, row in enumerate(rows, 1):
        label = Box(row.x, row.y, 68, row.h)
        pen.block(book.say("print.figure.dice", n=dice), label, 4, "body", align="left")
        for i, face in enumerate(FACES):
            x, y = row.x + 84 + i * 17, row.middle[1]
            _die(pen, face, x, y, 13)
            if i < dice:
                pen.line(x - 6, y + 6, x + 6, y - 6, width=1.4)


def two_sides(book: Book, box: Box) -> None:
    sides = (("hot", STANDARD_TEAMS[:2]), ("cool", STANDARD_TEAMS[2:4]))
    for (side, teams), half in zip(sides, box.columns(2, 12), strict=True):
        title, *rows = half.rows(3, 1)
        book.pen.block(book.say(f"print.figure.{side}"), title, 8)
        for team, row in zip(teams, rows, strict=True):
            look = book.look(team.colour)
            badge(book.pen, look, Box(row.x, row.y + 2, 34, 11))
            crawler(book.pen, Box(row.x + 36, row.y, row.w - 40, row.h), look.fill, 7)


def tail_to_front(book: Book, box: Box) -> None:
    pen = book.pen
    title, *rows = box.rows(3)
    pen.block(book.say("print.figure.move"), title.inset(0, 3), 5, align="left")
    for moved, row in zip((0, 3), rows, strict=True):
        y = row.middle[1]
        for place, segment in enumerate(reversed(_line_after(moved))):
            x = row.x + 22 + (place + moved) * 13
            pen.disc(x, y, 6.5, GOLD if segment > 4 else PINK, 1 if segment > 4 else 0.4)
            pen.text(str(segment), x, y, 7)
        with pen.at(row.x + 18 + (7 + moved) * 13, y):
            pen.shape(svg(ARROW), GRASS, 0.6)


def _tunnel(book: Book, box: Box) -> None:
    """The way from the start to the edge of the board, to scale."""
    pen, scale = book.pen, (box.w - 8) / _MARKS_CM["edge"]
    x = {mark: box.x + cm * scale for mark, cm in _MARKS_CM.items()}
    bed = Box(box.x, box.y + 9, x["edge"] - box.x, 15)
    pen.shape(svg(f"M{x['compost'] - 9} {bed.y + 1}c2 -12 16 -12 18 0z"), EARTH, 0.5)
    with pen.inside(bed.outline(2)):
        soil(pen, bed, 0.4)
    pen.box(bed, None, 0.5, 2)
    for mark in ("daisies", "strawberries", "compost"):
        pen.box(Box(x[mark] - 5, bed.y + 4.6, 10, 9.4), MEADOW, 0.5, 3)
    head(pen, x["daisies"], bed.y + 9.6, 3.6)
    for dx in (-4.4, 4.4):
        blossom(pen, x["daisies"] + dx, box.y + 5, 4.2)
        strawberry(pen, x["strawberries"] + dx, box.y + 5, 4)
    for mark, cm in _MARKS_CM.items():
        words = book.say(f"print.figure.{mark}")
        pen.text(words, x[mark], bed.bottom + 3, 3.4, narrow_to=14 if mark == "edge" else 30)
        pen.text(book.say("print.cm", length=cm), x[mark], bed.bottom + 7, 3, "body")


def garden(book: Book, box: Box) -> None:
    pen = book.pen
    _tunnel(book, box)
    pen.block(book.say("print.figure.marks"), Box(box.x, box.y + 34, box.w, 5), 3, "body")
    legend = Box(box.x, box.y + 41, box.w, box.h - 41)
    cells = [row for column in legend.columns(2) for row in column.rows(3, 1)]
    for cm, (fill, cell) in enumerate(zip(_SECTIONS, cells, strict=True), 1):
        pen.box(Box(cell.x + 28, cell.y, cm * 10, cell.h), fill, 0.5, 3)
        words = book.say(f"print.figure.section{cm}")
        pen.block(words, Box(cell.x, cell.y, 26, cell.h), 3.8, align="right")
