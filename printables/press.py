"""Runs the chosen parts into one PDF."""

from collections.abc import Iterable
from dataclasses import dataclass

from printables.errors import Unprintable
from printables.kit import Kit

DEFAULT_PARTS = ("cards", "hats", "pad", "signs", "rules")
PARTS = (
    *DEFAULT_PARTS,
    *("slips", "roster", "course", "results", "certificates"),
    *("rules-small", "rules-two", "rules-table", "rules-wurm-drin", "lawn"),
)


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    # Fewer than the pages when backs are printed on the reverse.
    sheets: int
    pages: int
    part_pages: dict[str, int]


def make_pdf(kit: Kit, parts: Iterable[str] = DEFAULT_PARTS) -> Printout:
    """Raises a PrintError whose text can be shown to the user."""
    raise NotImplementedError


def unprintable(kit: Kit, parts: Iterable[str] = DEFAULT_PARTS) -> tuple[Unprintable, ...]:
    """The names in these parts that no font of the kit draws correctly."""
    raise NotImplementedError
