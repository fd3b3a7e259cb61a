"""Number badges to tape or pin on, in place of hats: one set, passed on from race to race."""

from printables.book import Book
from printables.furniture import cut_outs
from printables.lettering import CAP
from printables.look import emblem, paint
from printables.pen import Box

_RADIUS = 30
_NUMBER_HEIGHT = 31


def _badge(book: Book, colour: str, number: int, cell: Box) -> None:
    """Round and all colour, like a worm's segment, so that nobody takes it for a bid."""
    pen, look, (x, y) = book.pen, book.look(colour), cell.middle
    paint(pen, look, Box(x, y, 0, 0).inset(-_RADIUS).outline(_RADIUS))
    pen.text(str(number), x, y - 6.5, _NUMBER_HEIGHT / CAP, colour=look.ink, narrow_to=32)
    left = x - (pen.width(look.word, 7) + 10) / 2
    emblem(pen, look, left + 4.2, y + 16.5, 8.4, look.ink)
    pen.text(look.word, left + 10, y + 16.5, 7, colour=look.ink, align="left")


def draw(book: Book) -> None:
    kit = book.kit
    badges = [(colour, number) for colour, number in kit.play.one_set if kit.hat in (None, number)]
    cells = cut_outs(book, 3, 4, book.say("print.badges.hint"))
    for (colour, number), cell in zip(badges, cells, strict=False):
        _badge(book, colour, number, cell)
