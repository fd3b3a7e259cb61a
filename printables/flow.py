"""Tables that run over as many pages as they need."""

from collections.abc import Callable

from printables.book import TALL, Book
from printables.furniture import heading
from printables.pen import Box

_TOP = 29.0


class Flow:
    """Hands out rows down the page, and repeats a table's head on each new one."""

    def __init__(self, book: Book, title: str, subtitle: str) -> None:
        self._book = book
        self._heading = (title, subtitle)
        self._y = TALL.h
        self._head: Callable[[], None] = lambda: None

    def table(self, height: float, head: Callable[[], None] = lambda: None) -> None:
        """Starts a table, on a new page if that keeps it whole."""
        self._head = head
        if self._y + height > TALL.h and (height < TALL.h - _TOP or self._y > TALL.h / 2):
            self._turn_page()
        else:
            head()

    def row(self, height: float) -> Box:
        if self._y + height > TALL.h + 0.01:
            self._turn_page()
        self._y += height
        return Box(0, self._y - height, TALL.w, height)

    def _turn_page(self) -> None:
        heading(self._book.page(), TALL, *self._heading)
        self._y = _TOP
        self._head()


def row_height(rows: int, least: float, most: float) -> float:
    """As tall as lets all the rows share a page, within limits."""
    return min(most, max(least, (TALL.h - _TOP) / rows))
