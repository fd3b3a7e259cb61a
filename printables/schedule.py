"""The races in running order, with a box beside each team to tick the winner."""

from printables.book import Book, joined, unbroken
from printables.flow import Flow, row_height
from printables.look import emblem
from printables.palette import INK, SAND, SOIL, WHITE
from printables.pen import Box
from printables.records import PrintedFixture, Runner

_TITLE_W = 27
# With no races planned, the sheet is a form to fill in.
_EMPTY_ROWS = 12


def _score(cell: Box) -> Box:
    return Box(cell.right - 7.4, cell.y + 1.3, 6, 5.2)


def _note(book: Book, worm: Runner) -> str:
    return joined(
        book.say("print.guest") if worm.guest else "",
        book.say("print.by_lot") if worm.by_lot else "",
        book.say("print.head_start", n=worm.head_start) if worm.head_start else "",
        book.say("print.ribbon", length=worm.ribbon) if worm.ribbon else "",
    )


def _lane(book: Book, fixture: PrintedFixture, worm: Runner, cell: Box) -> None:
    pen = book.pen
    if not worm.colour:
        pen.box(cell, None, 0.45, 2.5, SAND)
        source = Box(cell.x + 1.8, cell.y + 0.8, cell.w - 10, 6.4)
        pen.block(unbroken(worm.name), source, 2.7, "body", SOIL, "left")
        pen.box(_score(cell), WHITE, 0.35, 1)
        return
    look = book.look(worm.colour)
    pen.box(cell, None, 0.45, 2.5, look.solid)
    emblem(pen, look, cell.x + 3.8, cell.y + 3.7, 3.8)
    pen.text(look.word, cell.x + 6.6, cell.y + 3.7, 3.2, colour=SOIL, align="left")
    name = unbroken(book.team_name(worm.colour, worm.name, fixture.title))
    below = Box(cell.x + 1.8, cell.y + 6.6, cell.w - 3.6, cell.h - 7.4)
    if note := _note(book, worm):
        below, foot = below.rows(2)
        pen.block(note, foot, 2.9, "body", align="left")
    pen.block(name, below, 4, align="left")
    pen.box(_score(cell), WHITE, 0.35, 1)
    if worm.colour == fixture.winner:
        pen.text("✓", *_score(cell).middle, 5, "bold", INK)


def draw(book: Book) -> None:
    kit, pen = book.kit, book.pen
    empty = PrintedFixture("", tuple(map(Runner, kit.play.colours or kit.colours)))
    fixtures = kit.schedule or (empty,) * _EMPTY_ROWS
    # Each colour has a column. A place without a colour takes one that is free.
    worn = {worm.colour for fixture in fixtures for worm in fixture.worms}
    lanes = [colour for colour in kit.colours if colour in worn]
    lanes += [""] * (max(len(fixture.worms) for fixture in fixtures) - len(lanes))
    timed = any(fixture.when for fixture in fixtures)
    hint = book.say("print.schedule.timed" if timed else "print.schedule.hint")
    title = joined(book.say("print.part.schedule"), book.label(kit.title))
    flow = Flow(book, title, joined(kit.date, hint))
    height = row_height(len(fixtures), 16.4, 26)
    for fixture in fixtures:
        row = flow.row(height).inset(0, 1)
        name, when = Box(0, row.y, _TITLE_W - 2, row.h).rows(2)
        if not fixture.title:
            pen.line(0.5, row.bottom - 3, name.right, row.bottom - 3, colour=SAND)
        pen.block(book.label(fixture.title), name, 5, align="left")
        pen.block(unbroken(fixture.when), when, 3.3, "body", align="left", top=True)
        cells = Box(_TITLE_W, row.y, row.w - _TITLE_W, row.h).columns(len(lanes), 1.5)
        taken = {worm.colour for worm in fixture.worms if worm.colour}
        free = (cell for cell, lane in zip(cells, lanes, strict=True) if lane not in taken)
        for worm in fixture.worms:
            _lane(
                book, fixture, worm, cells[lanes.index(worm.colour)] if worm.colour else next(free)
            )
