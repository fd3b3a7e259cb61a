"""Which font draws which letter, which names none can draw, and where lines break."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Literal

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printables.errors import Reason, UnusableFont
from printables.kit import Kit
from printables.shaping import (
    INVISIBLE,
    NON_JOINER,
    advance,
    can_shape,
    left_to_right,
    needs_shaping,
    pieces,
    shaped,
)

Style = Literal["display", "bold", "body"]
# The first font that has a letter draws it.
Fonts = tuple[TTFont, ...]

# The height of Fredoka's capitals and digits, in ems. DejaVu's are 4% taller.
CAP = 0.7
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_STRAY_NON_JOINERS = re.compile(f"(?<![\u0600-\u06ff]){NON_JOINER}")


def tidy(name: str) -> str:
    """Joins accents to their letters and drops what is invisible but would print as a box."""
    spaced = " ".join(_STRAY_NON_JOINERS.sub("", _VARIATION_SELECTORS.sub("", name)).split())
    visible = (c for c in spaced if c == NON_JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    return unicodedata.normalize("NFC", "".join(visible)).strip()


def _has(font: TTFont, letters: str) -> bool:
    glyphs = font.face.charToGlyph or {}
    # Glyph 0 is the box.
    return all(glyphs.get(ord(letter)) for letter in letters if letter not in INVISIBLE)


def runs(words: str, fonts: Fonts) -> list[tuple[TTFont, str]]:
    """What to draw in which font, from left to right."""

    def first_font(letters: str) -> TTFont:
        return next((font for font in fonts if _has(font, letters)), fonts[0])

    if needs_shaping(words):
        placed = [(first_font(piece), piece) for piece in left_to_right(words)]
        return [(font, shaped(run, font) if needs_shaping(run) else run) for font, run in placed]
    if len(fonts) == 1:
        return [(fonts[0], words)]
    return [(font, "".join(letters)) for font, letters in groupby(words, first_font)]


@lru_cache(maxsize=4096)
def ems(words: str, fonts: Fonts) -> float:
    return sum(advance(run, font) for font, run in runs(words, fonts))


def wrap(words: str, fonts: Fonts, limit: float, *, split_words: bool = True) -> list[str]:
    """Lines of at most `limit` ems. Without `split_words`, a long word may exceed that."""
    lines = [""]
    used = 0.0
    # Lines break after a space or a hyphen, but not at a no-break space.
    for word in re.findall("[^ -]*-+ ?|[^ -]+ ?", words):
        too_long = split_words and ems(word.rstrip(), fonts) > limit
        for piece in word if too_long else [word]:
            if lines[-1] and used + ems(piece.rstrip(), fonts) > limit:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += ems(piece, fonts)
    return [line.strip() for line in lines if line.strip()]


@cache
def _bundled(path: Path) -> TTFont:
    font = TTFont(path.stem, str(path))
    pdfmetrics.registerFont(font)
    return font


def _supplied(data: bytes) -> TTFont:
    font = TTFont("Supplied", BytesIO(data))
    tables = font.face.table
    if "glyf" not in tables or any(t["offset"] + t["length"] > len(data) for t in tables.values()):
        raise ValueError("The font's outlines are missing or cut short.")
    # A flaw that only embedding meets should be found now, not while the PDF is saved.
    font.face.makeSubset(list(font.face.charToGlyph or ())[:200])
    # reportlab would swap this font for any other that it knows by the same inner name.
    font.face.name = b"Supplied"
    pdfmetrics.registerFont(font)
    return font


class Lettering:
    def __init__(self, folder: Path, supplied: Fonts) -> None:
        self._display = _bundled(folder / "Fredoka-SemiBold.ttf")
        self._body = (_bundled(folder / "DejaVuSans.ttf"), *supplied)
        self._bold = (_bundled(folder / "DejaVuSans-Bold.ttf"), *self._body)

    def fonts(self, words: str, style: Style) -> Fonts:
        """Fredoka draws all of a text or none of it, so that no name changes its font midway."""
        chain = self._body if style == "body" else self._bold
        first = self._display if style == "display" else chain[0]
        return (first,) if _has(first, words) else chain

    def flaw(self, name: str) -> Reason | None:
        if not can_shape(name):
            return "shaping"
        drawn = name.isascii() or all(
            any(_has(font, piece) for font in self._body) for piece in pieces(name)
        )
        return None if drawn else "glyphs"


@contextmanager
def lettering(kit: Kit) -> Iterator[Lettering]:
    """The kit's fonts. A supplied one is forgotten afterwards.

    reportlab's fonts are global, so a process makes one PDF at a time.
    """
    try:
        supplied = () if kit.font is None else (_supplied(kit.font),)
    # reportlab's parser meets a damaged file with whichever error comes first.
    except Exception as error:
        raise UnusableFont(kit.say("print.error.font")) from error
    try:
        yield Lettering(kit.fonts, supplied)
    finally:
        for font in supplied:
            font.unregister()
            ems.cache_clear()
