"""The bidding cards: a page for each face, or six to a sheet."""

from functools import partial
from random import Random

from printables.book import TALL, Book
from printables.furniture import CUT, heading, ruler, scissors
from printables.kit import COLOURS
from printables.lettering import CAP
from printables.look import Look, badge, emblem, flood, weave
from printables.palette import GOLD, INK, SAND, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import crawler, head

FACES = ("3", "4", "5", "6", "7", "X")
_CARD = Box(0, 0, 190, 252)
_FACE_HEIGHT = 202
# The 6 overshoots its height, so it can be set smaller to leave room for the underline.
_SIX_HEIGHT = 199
_POCKET_SCALE = 0.31


def _goal(pen: Pen) -> None:
    """X may swing the goal, so its worm sits between the posts."""
    for x, side in ((139, -1), (169, 1)):
        pen.shape(svg(f"M{x} 5.5l{side * 13} 5l{side * -13} 5z"), GOLD, 0.7)
        pen.box(Box(x - 1.3, 4, 2.6, 23), WHITE, 0.7, 1.3)
    head(pen, 154, 15.5, 9.5)


def _front(pen: Pen, look: Look, face: str) -> None:
    flood(pen, look, _CARD.inset(0.7).outline(10), 1.2)
    badge(pen, look, Box(7, 4.5, 84, 21))
    if face == "X":
        _goal(pen)
    else:
        # The little worm is as long as the move.
        crawler(pen, Box(98, 3.5, 82, 23), segments=int(face))
    pen.box(Box(6, 28.5, 178, 219.5), WHITE, 1, 7)
    if face == "6":
        pen.text(face, 95, 129.4, _SIX_HEIGHT / CAP)
        pen.box(Box(35, 238.2, 120, 6.8), INK, radius=3.4)
    else:
        pen.text(face, 95, 135.5, _FACE_HEIGHT / CAP, narrow_to=170)


def _back(pen: Pen, look: Look, mono: bool) -> None:
    """A jumble of faces, as in a bank's envelope, so that the real one cannot show through."""
    outline = _CARD.inset(0.7).outline(10)
    pen.shape(outline, SAND if mono else look.fill)
    chance = Random(0)
    with pen.inside(outline):
        weave(pen, look.pattern, SOIL if mono else look.trim)
        for y in range(0, 266, 14):
            for x in range(y // 14 % 2 * 6, 200, 12):
                with pen.at(x, y, turn=chance.uniform(0, 360)):
                    pen.text(chance.choice(FACES), 0, 0, 23)
    pen.shape(_CARD.inset(2.2).outline(9), None, 4.2)
    pen.disc(95, 126, 52, INK)
    emblem(pen, look, 95, 114, 52, SAND if mono else look.fill)
    pen.block(look.word, Box(62, 142, 66, 22), 19, colour=WHITE)


def _pocket_sheet(book: Book, look: Look, faces: tuple[str | None, ...]) -> None:
    # Centred on the page, so that each back lands behind a front.
    cells = [cell for row in Box(0.5, 46.5, 189, 166).rows(2) for cell in row.columns(3)]
    for cell, face in zip(cells, faces, strict=True):
        x, y = cell.middle
        with book.pen.at(x - 95 * _POCKET_SCALE, y - 126 * _POCKET_SCALE, _POCKET_SCALE):
            _side(book, look, face)
        if face:
            book.pen.shape(cell.outline(), None, 0.2, SOIL, CUT)


def _side(book: Book, look: Look, face: str | None) -> None:
    pen = book.pen
    draw = partial(_front, pen, look, face) if face else partial(_back, pen, look, book.kit.mono)
    pen.stamp(("card", look, face), draw)


def _pocket_set(book: Book, look: Look) -> None:
    pen = book.page()
    heading(pen, TALL, book.say("print.cards.pocket"), book.say("print.cards.pocket.hint"))
    _pocket_sheet(book, look, FACES)
    scissors(pen, 6, 43)
    ruler(book, 45, 253.5)
    if book.kit.backs:
        book.page(reverse=True)
        _pocket_sheet(book, look, (None,) * len(FACES))


def _large_set(book: Book, look: Look) -> None:
    for face in FACES:
        book.page()
        ruler(book, 45, 253.5)
        _side(book, look, face)
        if book.kit.backs:
            book.page(reverse=True)
            _side(book, look, None)


def draw(book: Book) -> None:
    draw_set = _pocket_set if book.kit.pocket else _large_set
    for team in book.kit.teams:
        for colour in team.colours:
            # The worms of Da ist der Wurm drin do not bid.
            if colour in COLOURS:
                draw_set(book, book.look(colour))
