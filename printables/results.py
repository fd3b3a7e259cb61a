"""The standings and every race's pad, over as many pages as they need."""

from collections.abc import Callable
from functools import partial

from printables.book import TALL, Book, joined
from printables.furniture import heading
from printables.kit import Bid, Race, Runner, Standing, Turn
from printables.look import badge
from printables.palette import CREAM, GOLD, INK, SAND, SOIL, WHITE
from printables.pen import Box

_TOP = 29.0
_ROW = 7.5
_TITLE = 23.0
_NAMES = 17.0
# Where each column of the standings starts, and its width.
_STANDINGS = {
    "rank": (0, 14),
    "team": (48, 64),
    "wins": (114, 18),
    "races": (132, 18),
    "note": (152, 38),
}


class _Flow:
    """Hands out rows down the page, and repeats a table's head on each new one."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._y = TALL.h
        self._pages = 0
        self._head: Callable[[], None] = lambda: None

    def table(self, height: float, head: Callable[[], None]) -> None:
        """Starts a table, on a new page if that keeps it whole."""
        self._head = head
        if self._y + height > TALL.h and (height < TALL.h - _TOP or self._y > TALL.h / 2):
            self._turn_page()
        else:
            head()

    def row(self, height: float) -> Box:
        if self._y + height > TALL.h:
            self._turn_page()
        self._y += height
        return Box(0, self._y - height, TALL.w, height)

    def _turn_page(self) -> None:
        say = self._book.say
        self._pages += 1
        subtitle = say("print.results.page", page=self._pages)
        heading(self._book.page(), TALL, say("print.part.results"), subtitle)
        self._y = _TOP
        self._head()


def _standings(book: Book, flow: _Flow, standings: tuple[Standing, ...]) -> None:
    pen = book.pen

    def cells(row: Box, words: list[str], size: float, colour: str) -> None:
        for (column, (x, width)), text in zip(_STANDINGS.items(), words, strict=True):
            box = Box(x, row.y + 0.4, width, row.h - 0.8)
            pen.block(
                text, box, size, colour=colour, align="left" if column == "team" else "centre"
            )

    def head() -> None:
        cells(flow.row(_ROW), [book.say(f"print.results.{key}") for key in _STANDINGS], 3.8, SOIL)

    flow.table(_ROW + 9 * len(standings), head)
    for i, standing in enumerate(standings):
        row, look = flow.row(9), book.look(standing.colour)
        pen.box(row, GOLD if standing.rank == 1 else WHITE if i % 2 else CREAM, radius=3)
        pen.line(3, row.y, row.right - 3, row.y, width=0.2, colour=SAND)
        badge(pen, look, Box(15, row.y + 1, 30, 7), look.tint)
        name = book.team_name(standing.colour, standing.name)
        counts = [str(standing.wins), str(standing.races)]
        cells(row, [str(standing.rank), name, *counts, book.label(standing.note)], 4.6, INK)


def _verdict(book: Book, race: Race) -> str:
    winner = next((worm for worm in race.worms if worm.colour == race.winner), None)
    if winner is None:
        return book.say("print.results.open")
    word, name = book.look(winner.colour).word, book.team_name(winner.colour, winner.name)
    key = "print.results.decision" if race.by_decision else "print.results.winner"
    return book.say(key, team=f"{name} ({word})" if name else word)


def _title(book: Book, flow: _Flow, race: Race) -> None:
    row = flow.row(_TITLE)
    book.pen.block(book.label(race.title), Box(1, row.y + 5, 188, 9), 7.5, align="left")
    book.pen.block(_verdict(book, race), Box(1, row.y + 14, 188, 8), 3.8, "bold", align="left")


def _runner(book: Book, worm: Runner, plate: Box, name: Box) -> None:
    look = book.look(worm.colour)
    badge(book.pen, look, plate, look.tint)
    book.pen.block(book.team_name(worm.colour, worm.name), name, 3.4)


def _bid(book: Book, bid: Bid, turn: Turn, cell: Box) -> None:
    face = book.say("print.results.pass") if bid.face == "pass" else bid.face
    if bid.mark and bid.face != "pass":
        marked = book.say(f"print.results.{bid.mark}", face=face)
        book.pen.block(marked, cell.inset(1, 0), 3.2, "body", SOIL)
    else:
        picked = face == "X" and turn.x_number
        book.pen.block(f"X = {turn.x_number}" if picked else face, cell, 5)


def _pad(book: Book, flow: _Flow, race: Race) -> None:
    pen = book.pen
    any_blocked = any(turn.blocked for turn in race.pad)

    def cells(row: Box) -> list[Box]:
        return Box(14, row.y, 154 if any_blocked else 176, row.h).columns(len(race.worms), 2)

    def head() -> None:
        _title(book, flow, race)
        row = flow.row(_NAMES)
        pen.block(book.say("print.turn"), Box(0, row.y, 13, 8), 3.8, colour=SOIL)
        if any_blocked:
            pen.block(book.say("print.results.blocked"), Box(170, row.y, 20, 8), 3.8, colour=SOIL)
        for worm, cell in zip(race.worms, cells(row), strict=True):
            _runner(book, worm, Box(cell.x, row.y, cell.w, 8), Box(cell.x, row.y + 8.5, cell.w, 8))

    flow.table(_TITLE + _NAMES + _ROW * len(race.pad), head)
    for number, turn in enumerate(race.pad, 1):
        row = flow.row(_ROW)
        pen.box(row.inset(0.3, 0), CREAM if number % 2 else WHITE)
        pen.line(0.2, row.y, row.right - 0.2, row.y, width=0.2, colour=SAND)
        pen.text(str(number), 6.5, row.middle[1], 4, colour=SOIL)
        pen.block(joined(*turn.blocked), Box(170, row.y, 20, row.h), 4, colour=SOIL)
        for bid, cell in zip(turn.bids, cells(row), strict=True):
            _bid(book, bid, turn, cell)


def _lengths(book: Book, flow: _Flow, race: Race) -> None:
    pen = book.pen
    longest = max(worm.length_cm or 1 for worm in race.worms)
    flow.table(_TITLE + 11 * len(race.worms), partial(_title, book, flow, race))
    for worm in race.worms:
        row, length = flow.row(11).inset(0, 1), worm.length_cm or 0
        _runner(book, worm, Box(0, row.y, 44, row.h), Box(46, row.y, 32, row.h))
        bar = Box(80, row.y + 1, max(2, 90 * length / longest), row.h - 2)
        pen.box(bar, book.look(worm.colour).fill, 0.5, 3.5)
        pen.text(book.say("print.cm", length=length), bar.right + 2, row.y + 4.5, 4.6, align="left")


def draw(book: Book) -> None:
    results, flow = book.kit.results, _Flow(book)
    if results is None:
        return
    if results.standings:
        _standings(book, flow, results.standings)
    for race in results.races:
        measured = any(worm.length_cm is not None for worm in race.worms)
        (_lengths if measured else _pad)(book, flow, race)
