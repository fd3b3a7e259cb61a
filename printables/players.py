"""The players' rule card: the live game in eight pictures."""

from collections.abc import Callable, Sequence

from printables.book import TALL, Book
from printables.briefing import extra_dice, grip
from printables.diagrams import die, line_after, rotation
from printables.furniture import ARROW, heading
from printables.look import Look, emblem
from printables.palette import ALARM, GOLD, GRASS, SAND, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.worms import head

# Each picture is drawn round the origin, within 84 by 17.
_R = 3.3
_BURST = "M0 -8L2 -3.5L6.5 -5.5L4.5 -1L8 1.5L3.5 2.7L4 7L0 4.3L-4 7.5L-3.7 2.7L-8 1L-4.3 -1.3L-6 -6L-2 -3.7Z"  # noqa: E501
_TIP = "M-1.6 -1.4L0.8 0L-1.6 1.4Z"


def _looks(book: Book) -> list[Look]:
    return [book.look(colour) for colour in book.kit.colours]


def _worm(pen: Pen, look: Look, hats: Sequence[int], x: float, y: float, lit: int = 0) -> None:
    """Its head, the first hat, is at x and faces right. The first `lit` stand out."""
    for place, hat in reversed(list(enumerate(hats))):
        centre = x - place * 2 * _R
        pen.disc(centre, y, _R, GOLD if place < lit else look.tint, 0.7 if place < lit else 0.35)
        pen.text(str(hat), centre, y, 4.4, narrow_to=5)


def _plain_worm(pen: Pen, look: Look, x: float, y: float, length: int, turn: float = 0) -> None:
    with pen.at(x, y, turn=turn):
        for back in range(length - 1, 0, -1):
            pen.disc(-back * 3.6, 0, 2.2, look.fill, 0.3)
    head(pen, x, y, 3)


def _arrow(pen: Pen, x: float, y: float, scale: float = 0.55) -> None:
    with pen.at(x, y, scale):
        pen.shape(svg(ARROW), GRASS, 0.7)


def _curve(pen: Pen, path: str, x: float, y: float, turn: float) -> None:
    """A dashed way that ends in a tip at (x, y)."""
    pen.shape(svg(path), None, 0.45, SOIL, (1, 1))
    with pen.at(x, y, turn=turn):
        pen.shape(svg(_TIP), SOIL, 0.3, SOIL)


def _goal(pen: Pen, *posts: float) -> None:
    pen.line(*posts, width=0.5, dash=(1, 1))
    for x, y in (posts[:2], posts[2:]):
        pen.disc(x, y, 1.7, GOLD, 0.5)


def _line_up(book: Book) -> None:
    line = book.kit.play.lines[0]
    x = (len(line) - 1) * _R - 5
    _worm(book.pen, _looks(book)[0], line, x, 0, lit=1)
    _arrow(book.pen, x + 6, 0)


def _bid(book: Book) -> None:
    for i, face in enumerate(book.kit.faces):
        die(book.pen, face, i * 13 - 32.5, 0, 10.5, struck=face in book.kit.play.never_bid)


def _clash(book: Book) -> None:
    pen, kit = book.pen, book.kit
    face = next(face for face in kit.faces[2:] if face not in kit.play.never_bid)
    pen.shape(svg(_BURST), GOLD, 0.5)
    for side, look in zip((-1, 1), _looks(book)[::2], strict=False):
        die(pen, face, side * 15, 0, 10.5)
        emblem(pen, look, side * 28, 0, 9)


def _move(book: Book) -> None:
    pen, play = book.pen, book.kit.play
    size = len(play.lines[0])
    move = next(int(face) for face in book.kit.faces if face not in play.never_bid)
    runners = min(move, size)
    die(pen, str(move), -37, 1, 9)
    with pen.at(6, 3, min(1, 10.5 / (size + runners))):
        x = (size + runners - 1) * _R
        gone = [x - (size + place) * 2 * _R for place in range(runners)]
        for centre in gone:
            pen.box(Box(centre - _R, -_R, 2 * _R, 2 * _R), None, 0.3, _R, SAND, (0.8, 0.8))
        start, end = sum(gone) / runners, x - (runners - 1) * _R
        _curve(pen, f"M{start} -4C{start + 5} -12 {end - 5} -12 {end} -5", end, -5, 55)
        _worm(pen, _looks(book)[0], line_after(move, play.lines[0]), x, 0, lit=runners)


def _swing(book: Book) -> None:
    pen = book.pen
    die(pen, "X", -33, 0, 10.5)
    _plain_worm(pen, _looks(book)[4], 1, 1, 6)
    pen.line(18, -6.5, 18, 6.5, width=0.4, colour=SAND, dash=(1, 1))
    pen.box(Box(16.3, -8.2, 3.4, 3.4), WHITE, 0.4, 1.7, SAND)
    _goal(pen, 18, 6.5, 30.5, 3)
    _curve(pen, "M20.5 -6.6Q27 -5.6 29.6 -0.4", 29.6, -0.4, 63)


def _rest(book: Book) -> None:
    for x, face in ((-32, "7"), (12, "X")):
        die(book.pen, face, x, 0, 9)
        _arrow(book.pen, x + 6.2, 0, 0.45)
        die(book.pen, face, x + 20, 0, 9, struck=True)


def _in_the_way(book: Book) -> None:
    pen, looks = book.pen, _looks(book)
    _plain_worm(pen, looks[1], -9, 1, 7)
    _plain_worm(pen, looks[2], 12, -4.6, 4, turn=-70)
    pen.disc(0.5, 1, 4, ALARM, 0.4)
    pen.box(Box(-2.3, 0.1, 5.6, 1.8), WHITE, radius=0.5)


def _win(book: Book) -> None:
    pen = book.pen
    _arrow(pen, -33, 0)
    _goal(pen, 9, -6.5, 9, 6.5)
    _plain_worm(pen, _looks(book)[3], 12, 0, 9)
    with pen.at(26, 0, 0.8):
        pen.shape(svg(_BURST), GOLD, 0.6)
        pen.text("1", 0, 0, 7)


_PICTURES: dict[str, Callable[[Book], None]] = {
    "line": _line_up,
    "bid": _bid,
    "clash": _clash,
    "move": _move,
    "swing": _swing,
    "rest": _rest,
    "way": _in_the_way,
    "win": _win,
}


def _text(book: Book, topic: str) -> str:
    words = book.say(f"print.players.{topic}", grip=grip(book))
    if topic != "bid":
        return words
    setter = [book.say("print.players.setter")] if book.kit.play.setters else []
    return " ".join([words, *setter, *extra_dice(book)])


def draw(book: Book) -> None:
    pen, say = book.page(), book.say
    heading(pen, TALL, say("print.rules.title"), say("print.rules.subtitle"))
    panels = [panel for row in Box(0, 27, 190, 174).rows(4, 2) for panel in row.columns(2, 2)]
    for number, ((topic, picture), panel) in enumerate(
        zip(_PICTURES.items(), panels, strict=True), 1
    ):
        pen.box(panel, None, 0.4, 4, SAND)
        title = f"{number}. " + say(f"print.panel.{topic}")
        pen.text(title, panel.x + 3.5, panel.y + 5, 5, align="left", narrow_to=panel.w - 7)
        with pen.at(panel.middle[0], panel.y + 17.5):
            picture(book)
        words = Box(panel.x + 3.5, panel.y + 26.5, panel.w - 7, panel.h - 27.7)
        pen.block(_text(book, topic), words, 3.6, "body", align="left")
    frame = Box(0, 203, 190, 45)
    pen.box(frame, None, 0.4, 4, SAND)
    rotation(book, frame.inset(5, 1.5))
    pen.block(say("print.credits"), Box(0, 249.5, 190, 9.5), 2.4, "body", SOIL, "left", top=True)
