"""The one-page rule cards in words. Only the referee's marks the house rulings."""

import re
from collections.abc import Callable, Sequence

from printables import briefing, diagrams, players
from printables.book import TALL, Book
from printables.furniture import heading, steps, steps_height, vignette
from printables.palette import CREAM, GRASS, SOIL
from printables.pen import Box

_FIGURE_FOOT = 238
_TITLE = 9.0
_NUMBERED = ("turn", "drin-turn")


def _card(
    book: Book,
    part: str,
    columns: tuple[Sequence[str], Sequence[str]],
    figure: Callable[[Book, Box], None],
    credits: str = "print.credits",
    figure_height: float = 52,
) -> None:
    pen, say, marked = book.page(), book.say, part == "rules-referee"

    def lines(section: str) -> list[str]:
        text = say(f"print.rules.{section}", grip=briefing.grip(book))
        return (text if marked else re.sub(r"\s\(H\)", "", text)).splitlines()

    def column_height(sections: Sequence[str]) -> float:
        return sum(_TITLE + steps_height(pen, lines(each), left.w, size) for each in sections)

    heading(pen, TALL, say(f"print.{part}.title"), say(f"print.{part}.subtitle"))
    frame = Box(0, _FIGURE_FOOT - figure_height, 190, figure_height)
    left, right = Box(0, 27, 190, frame.y - 28).columns(2, 7)
    size = 4.4
    while max(map(column_height, columns)) > left.h:
        size -= 0.1
    for sections, box in zip(columns, (left, right), strict=True):
        y = box.y
        for section in sections:
            text = lines(section)
            height = steps_height(pen, text, box.w, size)
            pen.line(box.x + 0.6, y + 6.9, box.right - 0.6, y + 6.9, width=0.8, colour=GRASS)
            pen.text(say(f"print.rules.{section}.title"), box.x, y + 3.4, 5.2, align="left")
            body = Box(box.x, y + _TITLE, box.w, height)
            steps(pen, text, body, size, numbered=section in _NUMBERED)
            y = body.bottom
        if (spare := min(box.bottom - y - 5, 42)) > 20:
            vignette(pen, Box(box.x, box.bottom - 3 - spare, box.w, spare))
    pen.box(frame, CREAM, 0.6, 5)
    figure(book, frame.inset(5, 3))
    if marked:
        pen.block(say("print.rules.house"), Box(0, 239.5, 190, 5), 2.9, "bold", align="left")
    pen.block(say(credits), Box(0, 245, 190, 14), 2.7, "body", SOIL, "left", top=True)


def live(book: Book) -> None:
    players.draw(book)
    briefing.draw(book)


def referee(book: Book) -> None:
    _card(book, "rules-referee", (("turn", "winning"), ("worm", "die", "floor")), diagrams.rotation)


def small(book: Book) -> None:
    _card(book, "rules-small", (("turn", "winning"), ("extra", "luck")), diagrams.blocked_faces)


def two(book: Book) -> None:
    _card(book, "rules-two", (("turn", "winning"), ("pairs", "one-die")), diagrams.two_sides)


def table(book: Book) -> None:
    _card(book, "rules-table", (("turn", "winning"), ("table", "lawn")), diagrams.tail_to_front)


def wurm_drin(book: Book) -> None:
    columns = (("drin-setup", "drin-turn", "drin-end"), ("drin-bets",))
    _card(book, "rules-wurm-drin", columns, diagrams.garden, "print.credits.drin", 66)
