"""The one-page rule cards, and the briefing to read aloud."""

from collections.abc import Callable, Sequence

from printables.book import TALL, Book
from printables.cards import FACES
from printables.furniture import ARROW, heading, steps, steps_height
from printables.kit import STANDARD_TEAMS
from printables.look import badge
from printables.palette import CREAM, GOLD, GRASS, INK, MEADOW, PINK, SAND, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import crawler

_FIGURE = Box(0, 186, 190, 52)
_TITLE = 9.0
_NUMBERED = ("turn", "drin-turn")
# The colour die of Da ist der Wurm drin, from 1 cm to 6 cm.
_SECTIONS = ("#1769d6", "#f58a1f", "#8338b8", "#ffc914", "#4cc24a", "#d7263d")


def line_after(move: int, size: int = 7) -> list[int]:
    """The hats, head first, once `move` people have gone from the tail to the front."""
    return [(place - move) % size + 1 for place in range(size)]


def _column_height(book: Book, sections: Sequence[str], width: float, size: float) -> float:
    texts = (book.say(f"print.rules.{section}").splitlines() for section in sections)
    return sum(_TITLE + steps_height(book.pen, text, width, size) for text in texts)


def _card(
    book: Book,
    part: str,
    columns: tuple[Sequence[str], Sequence[str]],
    figure: Callable[[Book, Box], None],
    credits: str = "print.credits",
) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say(f"print.{part}.title"), say(f"print.{part}.subtitle"))
    left, right = Box(0, 27, 190, _FIGURE.y - 28).columns(2, 7)
    size = 4.4
    while max(_column_height(book, column, left.w, size) for column in columns) > left.h:
        size -= 0.1
    for sections, box in zip(columns, (left, right), strict=True):
        y = box.y
        for section in sections:
            text = say(f"print.rules.{section}").splitlines()
            height = steps_height(pen, text, box.w, size)
            pen.line(box.x + 0.6, y + 6.9, box.right - 0.6, y + 6.9, width=0.8, colour=GRASS)
            pen.text(say(f"print.rules.{section}.title"), box.x, y + 3.4, 5.2, align="left")
            body = Box(box.x, y + _TITLE, box.w, height)
            steps(pen, text, body, size, numbered=section in _NUMBERED)
            y = body.bottom
    pen.box(_FIGURE, CREAM, 0.6, 5)
    figure(book, _FIGURE.inset(5, 3))
    pen.block(say("print.rules.house"), Box(0, 239.5, 190, 5), 2.9, "bold", align="left")
    pen.block(say(credits), Box(0, 245, 190, 14), 2.7, "body", SOIL, "left", top=True)


def _rotation(book: Book, box: Box) -> None:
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
        line, y = line_after(move), row.middle[1]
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


def _blocked_faces(book: Book, box: Box) -> None:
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


def _two_sides(book: Book, box: Box) -> None:
    sides = (("hot", STANDARD_TEAMS[:2]), ("cool", STANDARD_TEAMS[2:4]))
    for (side, teams), half in zip(sides, box.columns(2, 12), strict=True):
        title, *rows = half.rows(3, 1)
        book.pen.block(book.say(f"print.figure.{side}"), title, 8)
        for team, row in zip(teams, rows, strict=True):
            look = book.look(team.colour)
            badge(book.pen, look, Box(row.x, row.y + 2, 34, 11))
            crawler(book.pen, Box(row.x + 36, row.y, row.w - 40, row.h), look.fill, 7)


def _tail_to_front(book: Book, box: Box) -> None:
    pen = book.pen
    title, *rows = box.rows(3)
    pen.block(book.say("print.figure.move"), title.inset(0, 3), 5, align="left")
    for moved, row in zip((0, 3), rows, strict=True):
        y = row.middle[1]
        for place, segment in enumerate(reversed(line_after(moved))):
            x = row.x + 22 + (place + moved) * 13
            pen.disc(x, y, 6.5, GOLD if segment > 4 else PINK, 1 if segment > 4 else 0.4)
            pen.text(str(segment), x, y, 7)
        with pen.at(row.x + 18 + (7 + moved) * 13, y):
            pen.shape(svg(ARROW), GRASS, 0.6)


def _sections(book: Book, box: Box) -> None:
    pen = book.pen
    for cm, (fill, row) in enumerate(zip(_SECTIONS, box.rows(6, 1.2), strict=True), 1):
        pen.box(Box(row.x + 36, row.y, cm * 10, row.h), fill, 0.5, 3)
        words = book.say(f"print.figure.section{cm}")
        pen.block(words, Box(row.x, row.y, 33, row.h), 4.2, align="right")
    marks = Box(box.x + 106, box.y, box.w - 106, box.h)
    pen.box(marks, MEADOW, 0.3, 3)
    pen.block(book.say("print.figure.marks"), marks.inset(3), 3.8, "body", align="left")


def _briefing(book: Book) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say("print.briefing.title"), say("print.briefing.subtitle"))
    steps(pen, say("print.briefing").splitlines(), Box(2, 33, 186, 190), 7.8)
    pen.box(Box(0, 228, 190, 31), GRASS, 0.8, 8)
    pen.block(say("print.briefing.go"), Box(8, 231, 174, 25), 15, colour=INK)


def live(book: Book) -> None:
    _card(book, "rules", (("turn", "winning"), ("worm", "die", "floor")), _rotation)
    _briefing(book)


def small(book: Book) -> None:
    _card(book, "rules-small", (("turn", "winning"), ("extra", "luck")), _blocked_faces)


def two(book: Book) -> None:
    _card(book, "rules-two", (("turn", "winning"), ("pairs", "luck")), _two_sides)


def table(book: Book) -> None:
    _card(book, "rules-table", (("turn", "winning"), ("table", "lawn")), _tail_to_front)


def wurm_drin(book: Book) -> None:
    columns = (("drin-setup", "drin-turn", "drin-end"), ("drin-bets",))
    _card(book, "rules-wurm-drin", columns, _sections, "print.credits.drin")
