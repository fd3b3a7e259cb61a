"""How a team looks on paper: its colour, word, shape and pattern."""

from dataclasses import dataclass

from reportlab.lib.colors import HexColor, linearlyInterpolatedColor, white
from reportlab.pdfgen.pathobject import PDFPathObject

from printables.kit import Kit
from printables.palette import INK, SAND, WHITE
from printables.pen import Box, Pen, svg


@dataclass(frozen=True)
class Look:
    word: str
    fill: str
    # What can be read on the fill.
    ink: str
    tint: str
    # The colours of the pattern on the fill, and of the shape on white.
    trim: str
    solid: str
    pattern: str
    shape: str


@dataclass(frozen=True)
class Pattern:
    """One row of a pattern, which is repeated down the page."""

    row: str
    width: float
    pitch: float
    # How far every other row is moved sideways.
    stagger: float = 0
    dash: tuple[float, ...] = ()
    blunt: bool = False
    turn: float = 0


_STRAIGHT = "M-200 0H200"
PATTERNS = {
    "dots": Pattern(_STRAIGHT, 3.2, 5.5, stagger=4, dash=(0.01, 7.99)),
    "stripes": Pattern(_STRAIGHT, 2, 7, turn=-45),
    "checks": Pattern(_STRAIGHT, 4, 5, stagger=5, dash=(4, 6), blunt=True),
    "zigzag": Pattern("M-200 0" + "l4 4l4 -4" * 50, 1.2, 7),
    "waves": Pattern("M-200 0" + "c4 -6 12 -6 16 0" * 25, 1.2, 6, stagger=8),
    "bars": Pattern(_STRAIGHT, 4, 10, turn=90),
}


def team_look(kit: Kit, colour: str) -> Look:
    identity, word = kit.identities[colour], kit.say(f"worm.{colour}")
    pattern, shape, fill = identity["pattern"], identity["shape"], identity["fill"]
    if kit.mono:
        return Look(word, WHITE, INK, WHITE, SAND, INK, pattern, shape)
    trim = linearlyInterpolatedColor(HexColor(fill), white, 0, 1, 0.25).hexval()
    return Look(word, fill, identity["ink"], identity["tint"], trim, fill, pattern, shape)


def weave(pen: Pen, name: str, colour: str) -> None:
    """Covers the page with a pattern. Use it inside a clip."""
    pattern = PATTERNS[name]

    def row() -> None:
        path = svg(pattern.row)
        pen.shape(path, None, pattern.width, colour, pattern.dash, blunt=pattern.blunt)

    def rows() -> None:
        with pen.at(130, 130, turn=pattern.turn):
            for i in range(int(380 / pattern.pitch)):
                with pen.at(i % 2 * pattern.stagger, i * pattern.pitch - 190):
                    pen.stamp(("row", name, colour), row)

    pen.stamp(("pattern", name, colour), rows)


def flood(pen: Pen, look: Look, outline: PDFPathObject, line: float = 0.8) -> None:
    """Fills an outline with the team's colour and pattern."""
    pen.shape(outline, look.fill)
    with pen.inside(outline):
        weave(pen, look.pattern, look.trim)
    pen.shape(outline, None, line)


def paint(pen: Pen, look: Look, outline: PDFPathObject, line: float = 0.6) -> None:
    """A ground for text in `look.ink`: the plain colour, or in mono the pattern."""
    if look.fill == WHITE:
        flood(pen, look, outline, line)
    else:
        pen.shape(outline, look.fill, line)


def emblem(pen: Pen, look: Look, x: float, y: float, size: float, fill: str | None = None) -> None:
    """The team's shape, centred on a point."""
    with pen.at(x - size / 2, y - size / 2, size / 100):
        pen.shape(svg(look.shape), fill or look.solid, 6)


def badge(pen: Pen, look: Look, box: Box, fill: str = WHITE) -> None:
    """The team's shape and word on a plate."""
    if pen.lifted:
        return
    pen.box(box, fill, min(0.8, box.h / 20), box.h / 2)
    mark, gap, size = box.h * 0.6, box.h * 0.16, box.h * 0.66
    words = min(pen.width(look.word, size) + 0.1, box.w - mark - gap - box.h * 0.5)
    x = box.x + (box.w - mark - gap - words) / 2
    emblem(pen, look, x + mark / 2, box.middle[1], mark)
    pen.block(look.word, Box(x + mark + gap, box.y, words, box.h).inset(0, box.h * 0.08), size)
