"""The hats: one piece from one sheet, closed by a tab in a slot."""

from printables import wearers
from printables.book import TALL, Book
from printables.furniture import CUT, FOLD, ruler, scissors, steps
from printables.hat_pattern import (
    CUTS,
    FOLDS,
    FRONT,
    LEFT,
    NOTCH,
    RIGHT,
    ROOT,
    SIZES_CM,
    SLOT_DEPTH,
    TAB_Y,
    slot,
)
from printables.lettering import CAP
from printables.look import Look, badge, emblem, flood, paint
from printables.palette import INK, SOIL, WHITE
from printables.pen import Box, Pen, svg
from printables.wearers import PrintedWearer
from printables.worms import head, riser

_NUMBER_HEIGHT = 62
_FIELD = Box(FRONT.x + 3, FRONT.y + 3, FRONT.w - 6, 80)
_PLATE = Box(88, _FIELD.y + 4, 76, 72)
_NAME = Box(_FIELD.x, _FIELD.bottom + 1.5, _FIELD.w, 16)
_NOTES = Box(_FIELD.x, _NAME.bottom, _FIELD.w, 8)
_CAPTION = Box(_FIELD.x, _NOTES.bottom, _FIELD.w, 6.5)
# The numbers on the straps, by x, y and turn. Each stands upright once the hat is folded.
_MEDALS = (*((9, y, 90) for y in (58, 104, 150, 196)), (TALL.w - 9, 196, -90))


def _lines(book: Book) -> None:
    pen, say = book.pen, book.say
    for cut in CUTS:
        pen.line(*cut, width=0.35, dash=CUT)
    for x in (LEFT, RIGHT):
        pen.disc(x, ROOT, 0.9, INK)
    scissors(pen, LEFT + 5, FRONT.y - 2.5)
    for fold in FOLDS:
        pen.line(*fold, colour=SOIL, dash=FOLD)
    for x, y, turn in ((8, 240, 45), (TALL.w - 8, 240, -45), (95, FRONT.bottom + 3, 0)):
        with pen.at(x, y, turn=turn):
            pen.text(say("print.hats.fold"), 0, 0, 2.8, "body", SOIL)
    pen.text(say("print.hats.stop"), LEFT + 3, ROOT, 2.8, "body", SOIL, "left")
    pen.text(say("print.hats.stop"), RIGHT - 3, ROOT, 2.8, "body", SOIL, "right")
    pen.line(*NOTCH, width=0.6)
    pen.block(
        say("print.hats.tab"), Box(0.3, TAB_Y + 2, LEFT - 2, 20), 2.8, "body", INK, "left", top=True
    )
    for size in SIZES_CM:
        _, y, _, _ = line = slot(size)
        pen.line(*line, width=0.6)
        pen.text(
            say("print.hats.size", size=size), RIGHT + 1, y + 3, 3.6, align="left", narrow_to=11
        )


def _folded(pen: Pen, look: Look) -> None:
    """The hat as it lies once it is folded."""
    pen.box(Box(-68, -6, 136, 6), look.tint, 0.3)
    pen.box(Box(-22, -11, 44, 5.3), WHITE, 0.3)
    pen.box(Box(-16, -22, 32, 22), look.fill, 0.3)
    head(pen, 0, -10.5, 7.5)
    pen.line(-65, -3, -65, 0, width=0.5)
    for i in range(len(SIZES_CM)):
        pen.line(65 - 4 * i, -6, 65 - 4 * i, -3, width=0.5)


def _blank(book: Book, look: Look) -> None:
    """All that the hats of one team share."""
    pen = book.pen
    flood(pen, look, _FIELD.outline(8))
    pen.box(_PLATE, WHITE, 0.8, 12)
    plate = Box(_FIELD.x + 4, _PLATE.bottom - 16, 58, 16)
    with pen.inside(Box(0, 0, plate.right, plate.middle[1]).outline()):
        riser(pen, plate.middle[0], _FIELD.y + 26, 19)
    badge(pen, look, plate)
    stripe = RIGHT + SLOT_DEPTH + 1.5
    paint(pen, look, svg(f"M{stripe} 0.3H{TALL.w - 0.3}V172H{stripe}Z"), 0.3)
    _lines(book)
    pen.block(book.say("print.hats.title"), Box(25, 0, 140, 9), 7, align="left")
    steps(pen, book.say("print.hats.steps").splitlines(), Box(25, 11, 140, 58), 4.2)
    with pen.at(95, 93):
        _folded(pen, look)
    ruler(book, 45, 253.5)


def _numbers(pen: Pen, hat: PrintedWearer) -> None:
    def medal() -> None:
        paint(pen, hat.look, Box(-18, -8.5, 36, 17).outline(8.5), 0.5)
        emblem(pen, hat.look, -9 if hat.number else 1, 0, 10, hat.look.ink)
        pen.text(hat.number, 5.5, 0, 18, colour=hat.look.ink, narrow_to=16)

    if hat.number:
        pen.text(hat.number, *_PLATE.middle, _NUMBER_HEIGHT / CAP, narrow_to=_PLATE.w - 10)
    else:
        emblem(pen, hat.look, *_PLATE.middle, _NUMBER_HEIGHT)
    for x, y, turn in _MEDALS:
        with pen.at(x, y, turn=turn):
            pen.stamp(("medal", hat.look, hat.number), medal)


def _sheet(book: Book, hat: PrintedWearer) -> None:
    pen = book.page()
    if pen.lifted:
        return
    hat.write_name(pen, _NAME, 14)
    for note, box in zip(hat.notes, _NOTES.columns(len(hat.notes), 4), strict=True):
        pen.block(note, box, 4, "body")
    pen.block(hat.caption, _CAPTION, 5)
    pen.stamp(("hat", hat.look), lambda: _blank(book, hat.look))
    pen.stamp(("numbers", hat.look, hat.number), lambda: _numbers(pen, hat))


def draw(book: Book) -> None:
    players = wearers.one_set if book.kit.one_set else wearers.members
    for hat in (*players(book), *wearers.officials(book)):
        _sheet(book, hat)
