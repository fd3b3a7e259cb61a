"""A certificate for each winner."""

from printables.book import WIDE, Book, joined
from printables.kit import Winner
from printables.look import badge, emblem, flood
from printables.palette import CREAM, GOLD, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import riser

_CROWN = "M-11 0L-14 -15L-6 -9L0 -19L6 -9L14 -15L11 0Z"


def _champion(pen: Pen, fill: str) -> None:
    with pen.at(48, 57, 1.15, turn=-8):
        pen.shape(svg(_CROWN), GOLD, 1.3)
    riser(pen, 51, 77, 22, fill)


def _certificate(book: Book, winner: Winner) -> None:
    pen, say, look = book.page(WIDE), book.say, book.look(winner.colour)
    flood(pen, look, WIDE.inset(0.7).outline(12), 1.2)
    pen.box(WIDE.inset(11), CREAM, 1, 7)
    _champion(pen, look.fill)
    badge(pen, look, Box(20, 136, 60, 16), WHITE)
    pen.block(say("print.certificate.title"), Box(104, 19, 116, 28), 23)
    for x in (94, 230):
        emblem(pen, look, x, 33, 11)
    name = book.team_name(winner.colour, winner.name) or look.word
    pen.block(name, Box(88, 54, 148, 34), 21)
    won = say("print.certificate.won", title=book.label(winner.title))
    pen.block(won, Box(88, 91, 148, 16), 9)
    who = joined(winner.title, look.word)
    members = (book.name(member, who, winner.colour) for member in winner.members)
    pen.block(joined(*members), Box(88, 111, 148, 34), 5.2, "body")
    for key, line in zip(("date", "signed"), Box(92, 163, 140, 8).columns(2, 14), strict=True):
        pen.line(line.x, line.y, line.right, line.y)
        pen.block(say(f"print.certificate.{key}"), line, 3.2, "body", SOIL)


def draw(book: Book) -> None:
    for winner in book.kit.results.winners if book.kit.results else ():
        _certificate(book, winner)
