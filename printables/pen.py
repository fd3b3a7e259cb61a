"""Drawing in millimetres, with y running down the page as it does in SVG."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from printables.lettering import CAP, Fonts, Lettering, Style, ems, runs, wrap
from printables.palette import INK, MONO, WHITE

Align = Literal["left", "centre", "right"]
LEADING = 1.28
_SHIFT = {"left": 0, "centre": 0.5, "right": 1}
# A word is split across lines rather than set smaller than this.
_SMALL = 2.6
# reportlab's FILL_NON_ZERO, which its type stubs lack.
_AS_IN_SVG = 1


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def columns(self, n: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (n - 1)) / n
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(n)]

    def rows(self, n: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (n - 1)) / n
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(n)]

    def outline(self, radius: float = 0) -> PDFPathObject:
        path = PDFPathObject()
        if radius > 0:
            path.roundRect(self.x, self.y, self.w, self.h, min(radius, self.w / 2, self.h / 2))
        else:
            path.rect(self.x, self.y, self.w, self.h)
        return path


@lru_cache(maxsize=512)
def svg(data: str) -> PDFPathObject:
    parsed, path = SvgPath(data), PDFPathObject()
    steps: tuple[tuple[Callable[..., None], int], ...] = (
        (path.moveTo, 2),
        (path.lineTo, 2),
        (path.curveTo, 6),
        (path.close, 0),
    )
    numbers = iter(parsed.points)
    for operator in parsed.operators:
        step, count = steps[int(operator)]
        step(*(next(numbers) for _ in range(count)))
    return path


_hex = cache(HexColor)


class Pen:
    def __init__(
        self, canvas: Canvas, letters: Lettering, palette: Mapping[str, str], mono: bool
    ) -> None:
        self._canvas = canvas
        self._letters = letters
        self._palette = palette
        self._mono = mono
        self._stamps: dict[Hashable, str] = {}
        # A lifted pen draws nothing, which is how a preview counts the pages that it skips.
        self.lifted = False

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        if self.lifted:
            yield
            return
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, x, y)
        if turn:
            self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    @contextmanager
    def inside(self, path: PDFPathObject) -> Iterator[None]:
        with self.at(0, 0):
            if not self.lifted:
                self._canvas.clipPath(path, stroke=0)
            yield

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Stores a drawing once and refers to it after that, which keeps 700 hats small."""
        if self.lifted:
            return
        if key not in self._stamps:
            self._stamps[key] = f"s{len(self._stamps)}"
            self._canvas.beginForm(self._stamps[key], -300, -300, 300, 300)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._stamps[key])

    def shape(
        self,
        path: PDFPathObject,
        fill: str | None = None,
        line: float = 0,
        stroke: str = INK,
        dash: Sequence[float] = (),
        *,
        blunt: bool = False,
    ) -> None:
        if self.lifted:
            return
        canvas = self._canvas
        if fill:
            canvas.setFillColor(self._colour(fill))
        if line:
            canvas.setStrokeColor(self._colour(stroke))
            canvas.setLineWidth(line)
            canvas.setLineCap(0 if blunt else 1)
            canvas.setLineJoin(1)
            canvas.setDash(list(dash))
        canvas.drawPath(path, stroke=bool(line), fill=bool(fill), fillMode=_AS_IN_SVG)

    def box(
        self,
        box: Box,
        fill: str | None = None,
        line: float = 0,
        radius: float = 0,
        stroke: str = INK,
        dash: Sequence[float] = (),
    ) -> None:
        """The outline lies inside the box, so that a box on the margin stays within it."""
        if not self.lifted:
            self.shape(box.inset(line / 2).outline(radius - line / 2), fill, line, stroke, dash)

    def disc(self, x: float, y: float, r: float, fill: str | None, line: float = 0) -> None:
        if self.lifted:
            return
        path = PDFPathObject()
        path.circle(x, y, r)
        self.shape(path, fill, line)

    def line(
        self, *points: float, width: float = 0.3, colour: str = INK, dash: Sequence[float] = ()
    ) -> None:
        if self.lifted:
            return
        path = PDFPathObject()
        path.moveTo(*points[:2])
        for x, y in zip(points[2::2], points[3::2], strict=True):
            path.lineTo(x, y)
        self.shape(path, None, width, colour, dash)

    def bars(self, bars: Iterable[tuple[int, int, int]], fill: str) -> None:
        """Many bars one unit high, by x, y and length. A path object takes ten times as long."""
        self._canvas.setFillColor(self._colour(fill))
        self._canvas.addLiteral("".join(f"{x} {y} {length} 1 re " for x, y, length in bars) + "f")

    def width(self, words: str, size: float) -> float:
        return ems(words, self._letters.fonts(words, "display")) * size

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        style: Style = "display",
        colour: str = INK,
        align: Align = "centre",
        narrow_to: float | None = None,
    ) -> None:
        """One line, its capitals centred on y. `narrow_to` limits its width, not its height."""
        if self.lifted:
            return
        fonts = self._letters.fonts(words, style)
        self._write(words, fonts, x, y, size, colour, align, narrow_to)

    def lines(self, words: str, width: float, size: float) -> list[str]:
        return wrap(words, self._letters.fonts(words, "body"), width / size)

    def block(
        self,
        words: str,
        box: Box,
        size: float,
        style: Style = "display",
        colour: str = INK,
        align: Align = "centre",
        *,
        top: bool = False,
    ) -> None:
        """Wraps a text, and shrinks it from `size` until all of it is in the box."""
        if self.lifted or not words:
            return
        fonts = self._letters.fonts(words, style)
        leading = 1.12 if style == "display" else LEADING
        while True:
            lines = wrap(words, fonts, box.w / size, split_words=size <= _SMALL)
            height = len(lines) * size * leading
            if height <= box.h and all(ems(line, fonts) * size <= box.w for line in lines):
                break
            size *= 0.94
        x = box.x + box.w * _SHIFT[align]
        y = box.y if top else box.y + (box.h - height) / 2
        for i, line in enumerate(lines):
            self._write(line, fonts, x, y + (i + 0.5) * size * leading, size, colour, align, None)

    def _colour(self, colour: str) -> Color:
        return _hex(MONO.get(colour, WHITE) if self._mono else self._palette.get(colour, colour))

    def _write(
        self,
        words: str,
        fonts: Fonts,
        x: float,
        y: float,
        size: float,
        colour: str,
        align: Align,
        narrow_to: float | None,
    ) -> None:
        width = ems(words, fonts) * size
        squeeze = narrow_to / width if narrow_to and width > narrow_to else 1
        text = self._canvas.beginText()
        text.setTextTransform(
            squeeze, 0, 0, -1, x - width * squeeze * _SHIFT[align], y + size * CAP / 2
        )
        text.setFillColor(self._colour(colour))
        for font, run in runs(words, fonts):
            text.setFont(font.fontName, size)
            text.textOut(run)
        self._canvas.drawText(text)
