"""The figure at the foot of each rule card."""

from collections.abc import Sequence

from printables.book import Book
from printables.furniture import ARROW
from printables.garden import blossom, soil, strawberry
from printables.look import badge
from printables.palette import ALARM, EARTH, GOLD, GRASS, INK, MEADOW, PINK, SAND, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import crawler, head

_MOST_LINES = 3


def line_after(move: int, line: Sequence[int]) -> list[int]:
    """The hats, head first, once `move` people have gone from the tail to the front."""
    return [line[(place - move) % len(line)] for place in range(len(line))]


def _hats(pen: Pen, line: list[int], cell: Box) -> None:
    step = min(cell.h - 0.6, cell.w / len(line), 6.6)
    for place, hat in enumerate(line):
        x, y = cell.middle[0] + (place - (len(line) - 1) / 2) * step, cell.middle[1]
        pen.disc(x, y, step / 2, WHITE if place else GOLD, 0.3 if place else 0.7)
        pen.text(str(hat), x, y, step * 0.66, narrow_to=step * 0.75)


def rotation(book: Book, box: Box) -> None:
    """The line after each move, for the worms that this event has."""
    pen, say, play = book.pen, book.say, book.kit.play
    lines = sorted(play.lines[:_MOST_LINES], key=len)
    # After a hat has been taken out of a worm, its size does not tell which hats it has.
    gaps = any(line[-1] != len(line) for line in play.lines)
    pen.block(say("print.rotation.other"), Box(box.x, box.bottom - 3.6, box.w, 3.6), 2.7, "body")
    moves = [int(face) for face in book.kit.faces if face.isdigit() and face not in play.never_bid]
    top, *rows = Box(box.x, box.y, box.w, box.h - 4).rows(len(moves) + 1)
    # A single worm leaves room to spell out what its line shows.
    spelt = {"next": 106, "posts": 143} if len(lines) == 1 else {}

    def cells(row: Box) -> list[Box]:
        return Box(row.x + 20, row.y, 84 if spelt else row.w - 20, row.h).columns(len(lines), 4)

    pen.block(say("print.rotation.move"), Box(top.x, top.y, 18, top.h), 3.7)
    for line, cell in zip(lines, cells(top), strict=True):
        key = "print.rotation.hats" if gaps else "print.rotation.line"
        pen.block(say(key, n=len(line), hats=", ".join(map(str, line))), cell, 3.7)
    for key, left in spelt.items():
        pen.block(say(f"print.rotation.{key}"), Box(top.x + left, top.y, 36, top.h), 3.7)
    for move, row in zip(moves, rows, strict=True):
        pen.line(row.x, row.y, row.right, row.y, width=0.2, colour=SAND)
        pen.text(str(move), row.x + 9, row.middle[1], 5.5)
        for line, cell in zip(lines, cells(row), strict=True):
            _hats(pen, line_after(move, line), cell)
        leader, *others = line_after(move, lines[0])
        words = {"next": str(leader), "posts": f" {say('and')} ".join(map(str, others[-2:]))}
        for key, left in spelt.items():
            pen.text(words[key], row.x + left + 18, row.middle[1], 4.6)


def die(pen: Pen, face: str, x: float, y: float, size: float, *, struck: bool = False) -> None:
    pen.box(Box(x - size / 2, y - size / 2, size, size), WHITE, size / 22, size / 5)
    pen.text(face, x, y, size * 0.8, colour=SAND if struck else INK)
    if struck:
        reach = size * 0.46
        pen.line(x - reach, y + reach, x + reach, y - reach, width=size / 11, colour=ALARM)


def blocked_faces(book: Book, box: Box) -> None:
    """What "no luck" leaves to bid with one extra die and with two."""
    pen = book.pen
    title, *rows = box.rows(3)
    pen.block(book.say("print.figure.fixed"), title.inset(0, 3), 5, align="left")
    for dice, row in enumerate(rows, 1):
        label = Box(row.x, row.y, 68, row.h)
        pen.block(book.say("print.figure.dice", n=dice), label, 4, "body", align="left")
        for i, face in enumerate(book.kit.faces):
            die(pen, face, row.x + 84 + i * 17, row.middle[1], 13, struck=i < dice)


def two_sides(book: Book, box: Box) -> None:
    sides = (("hot", book.kit.colours[:2]), ("cool", book.kit.colours[2:4]))
    for (side, colours), half in zip(sides, box.columns(2, 12), strict=True):
        title, *rows = half.rows(3, 1)
        book.pen.block(book.say(f"print.figure.{side}"), title, 8)
        for colour, row in zip(colours, rows, strict=True):
            look = book.look(colour)
            badge(book.pen, look, Box(row.x, row.y + 2, 34, 11))
            crawler(book.pen, Box(row.x + 36, row.y, row.w - 40, row.h), look.fill, 7)


def tail_to_front(book: Book, box: Box) -> None:
    pen = book.pen
    title, *rows = box.rows(3)
    pen.block(book.say("print.figure.move"), title.inset(0, 3), 5, align="left")
    for moved, row in zip((0, 3), rows, strict=True):
        y = row.middle[1]
        for place, segment in enumerate(reversed(line_after(moved, range(1, 8)))):
            x = row.x + 22 + (place + moved) * 13
            pen.disc(x, y, 6.5, GOLD if segment > 4 else PINK, 1 if segment > 4 else 0.4)
            pen.text(str(segment), x, y, 7)
        with pen.at(row.x + 18 + (7 + moved) * 13, y):
            pen.shape(svg(ARROW), GRASS, 0.6)


def _tunnel(book: Book, box: Box) -> None:
    """The way from the start to the edge of the board, to scale."""
    pen, marks = book.pen, book.kit.marks_cm
    scale = (box.w - 8) / marks["edge"]
    x = {mark: box.x + cm * scale for mark, cm in marks.items()}
    bed = Box(box.x, box.y + 9, x["edge"] - box.x, 15)
    pen.shape(svg(f"M{x['compost'] - 9} {bed.y + 1}c2 -12 16 -12 18 0z"), EARTH, 0.5)
    with pen.inside(bed.outline(2)):
        soil(pen, bed, 0.4)
    pen.box(bed, None, 0.5, 2)
    for mark in ("daisy", "strawberry", "compost"):
        pen.box(Box(x[mark] - 5, bed.y + 4.6, 10, 9.4), MEADOW, 0.5, 3)
    head(pen, x["daisy"], bed.y + 9.6, 3.6)
    for dx in (-4.4, 4.4):
        blossom(pen, x["daisy"] + dx, box.y + 5, 4.2)
        strawberry(pen, x["strawberry"] + dx, box.y + 5, 4)
    for mark, cm in marks.items():
        words = book.say(f"print.figure.{mark}")
        pen.text(words, x[mark], bed.bottom + 3, 3.4, narrow_to=14 if mark == "edge" else 30)
        pen.text(book.say("print.cm", length=cm), x[mark], bed.bottom + 7, 3, "body")


def garden(book: Book, box: Box) -> None:
    pen = book.pen
    _tunnel(book, box)
    pen.block(book.say("print.figure.marks"), Box(box.x, box.y + 34, box.w, 5), 3, "body")
    legend = Box(box.x, box.y + 41, box.w, box.h - 41)
    cells = [row for column in legend.columns(2) for row in column.rows(3, 1)]
    for cm, cell in enumerate(cells, 1):
        pen.box(Box(cell.x + 28, cell.y, cm * 10, cell.h), f"section{cm}", 0.5, 3)
        words = book.say(f"print.figure.section{cm}")
        pen.block(words, Box(cell.x, cell.y, 26, cell.h), 3.8, align="right")
