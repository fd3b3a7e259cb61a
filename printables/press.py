"""Runs the chosen parts into one PDF."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from printables import (
    cards,
    certificates,
    course,
    hats,
    lawn,
    pad,
    results,
    roster,
    rules,
    signs,
    slips,
)
from printables.book import Book
from printables.errors import NothingToPrint, Unprintable, UnprintableNames
from printables.kit import Kit
from printables.lettering import lettering

_DRAW: dict[str, Callable[[Book], None]] = {
    "cards": cards.draw,
    "hats": hats.draw,
    "pad": pad.draw,
    "signs": signs.draw,
    "rules": rules.live,
    "slips": slips.draw,
    "roster": roster.draw,
    "course": course.draw,
    "results": results.draw,
    "certificates": certificates.draw,
    "rules-small": rules.small,
    "rules-two": rules.two,
    "rules-table": rules.table,
    "rules-wurm-drin": rules.wurm_drin,
    "lawn": lawn.draw,
}
PARTS = tuple(_DRAW)
# What can be printed with no event.
DEFAULT_PARTS = ("cards", "hats", "pad", "signs", "rules")


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    # Half of the pages when the cards have backs, because the PDF is then printed on both sides.
    sheets: int
    pages: int
    part_pages: dict[str, int]
    # The names that `numbers_only` kept off the pages.
    left_out: tuple[Unprintable, ...]


def _chosen(kit: Kit, parts: Iterable[str]) -> list[str]:
    chosen = list(dict.fromkeys(parts)) or list(DEFAULT_PARTS)
    for part in chosen:
        if part not in _DRAW:
            raise NothingToPrint(kit.say("print.error.part", part=part, parts=", ".join(PARTS)))
    return chosen


def _draw(book: Book, part: str) -> int:
    before = book.pages
    _DRAW[part](book)
    book.finish_sheet()
    return book.pages - before


def make_pdf(kit: Kit, parts: Iterable[str] = DEFAULT_PARTS) -> Printout:
    """Raises a PrintError whose text can be shown to the user.

    A part that the kit holds nothing for has no pages. It is an error only if all are like that.
    """
    chosen = _chosen(kit, parts)
    two_sided = kit.backs and "cards" in chosen
    with lettering(kit) as letters:
        book = Book(kit, letters, two_sided=two_sided)
        part_pages = {part: _draw(book, part) for part in chosen}
        if not book.pages:
            titles = ", ".join(kit.say(f"print.part.{part}") for part in chosen)
            raise NothingToPrint(kit.say("print.error.empty", parts=titles))
        if book.left_out and not kit.numbers_only:
            raise UnprintableNames(book.left_out)
        sheets = book.pages // 2 if two_sided else book.pages
        return Printout(book.save(), sheets, book.pages, part_pages, book.left_out)
