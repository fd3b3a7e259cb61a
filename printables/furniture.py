"""What many pages share: the heading, numbered steps, cut lines and the check ruler."""

from collections.abc import Iterator, Sequence

from printables.book import Book
from printables.garden import daisy, lawn, tuft
from printables.palette import GRASS, INK, MEADOW, PINK, SOIL
from printables.pen import LEADING, Box, Pen, svg
from printables.worms import crawler

FOLD = (2.4, 1.2, 0.01, 1.2)
CUT = (1.6, 1.2)
ARROW = "M0 -2.5h8v-4l8 6.5l-8 6.5v-4h-8z"


def heading(pen: Pen, area: Box, title: str, subtitle: str) -> None:
    """Takes the top 24 mm of a page."""
    banner = Box(0, 0, area.w, 24)

    def hill() -> None:
        daisy(pen, area.w - 52, 22, 12)
        with pen.inside(banner.inset(0.4).outline(5.6)):
            pen.shape(svg(f"M{area.w - 66} 26q12 -9 32 -7t40 -3v10z"), GRASS, 0.6)
        crawler(pen, Box(area.w - 47, 3.5, 41, 17.5))

    pen.stamp(("hill", area), hill)
    pen.box(banner, None, 0.8, 6)
    pen.block(title, Box(7, 2.5, area.w - 64, 12.5), 10.5, align="left")
    pen.block(subtitle, Box(7, 14.5, area.w - 68, 7.5), 3.5, "body", SOIL, "left")


def vignette(pen: Pen, box: Box) -> None:
    """A worm in the garden, for room that a page has left over."""
    depth = box.h * 0.26
    ground, sky = box.bottom - depth, min(box.h - depth - 2.5, box.w / 3.6)
    pen.box(box, MEADOW, radius=5)
    for share, height in ((0.09, 0.9), (0.91, 1)):
        daisy(pen, box.x + box.w * share, ground + 0.5, sky * height)
    for share in (0.19, 0.81):
        tuft(pen, box.x + box.w * share, ground + 0.3, sky * 0.25)
    lawn(pen, box, 5, depth, 0.5)
    crawler(pen, Box(box.x + box.w * 0.25, ground + 1 - sky * 0.8, box.w * 0.5, sky * 0.8))
    pen.box(box, None, 0.6, 5)


def steps_height(pen: Pen, steps: Sequence[str], width: float, size: float) -> float:
    lines = sum(len(pen.lines(step, width - size * 2, size)) for step in steps)
    return (lines * LEADING + len(steps) * 0.5) * size


def steps(pen: Pen, texts: Sequence[str], box: Box, size: float, *, numbered: bool = True) -> None:
    """A list, shrunk from `size` until it fits the box."""
    if pen.lifted:
        return
    while steps_height(pen, texts, box.w, size) > box.h + 0.01:
        size *= 0.97
    y = box.y + size * LEADING / 2
    for number, step in enumerate(texts, 1):
        x = box.x + size * 0.76
        pen.disc(x, y, size * (0.7 if numbered else 0.3), PINK, size / 11)
        if numbered:
            pen.text(str(number), x, y, size)
        for line in pen.lines(step, box.w - size * 2, size):
            pen.text(line, box.x + size * 2, y, size, "body", align="left")
            y += size * LEADING
        y += size * 0.5


def scissors(pen: Pen, x: float, y: float) -> None:
    pen.text("✂", x, y, 4.5, "body")


def cut_outs(book: Book, across: int, down: int, hint: str) -> Iterator[Box]:
    """Cells with cut lines round them, on as many sheets as the caller takes."""
    while True:
        pen = book.page()
        scissors(pen, 2.5, 256)
        pen.block(hint, Box(6, 253, 184, 6), 2.8, "body", SOIL, "left")
        for y, row in enumerate(Box(0.2, 0.2, 189.6, 252).rows(down)):
            for x, cell in enumerate(row.columns(across)):
                # No edge is drawn twice, which would fill in its dashes.
                edges: list[tuple[float, ...]]
                edges = [(cell.right, cell.y, cell.right, cell.bottom, cell.x, cell.bottom)]
                edges += [] if x else [(cell.x, cell.y, cell.x, cell.bottom)]
                edges += [] if y else [(cell.x, cell.y, cell.right, cell.y)]
                for edge in edges:
                    pen.line(*edge, width=0.2, colour=SOIL, dash=CUT)
                yield cell


def ruler(book: Book, x: float, y: float, turn: float = 0) -> None:
    """100 mm long and 5 mm high, to show whether the printer has scaled the page."""
    pen = book.pen

    def draw() -> None:
        pen.line(0, 0.2, 100, 0.2, width=0.25)
        for tick in range(0, 101, 10):
            pen.line(tick, 0.2, tick, 1.6 if tick % 100 else 4.6, width=0.25)
        pen.text(book.say("print.ruler"), 50, 3.4, 2.4, "body", INK, narrow_to=96)

    with pen.at(x, y, turn=turn):
        pen.stamp("ruler", draw)
