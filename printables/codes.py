"""QR codes."""

from itertools import groupby

from qrcode.main import QRCode

from printables.palette import INK
from printables.pen import Box, Pen


def code(pen: Pen, text: str, box: Box) -> None:
    """Fills the box. The caller leaves an eighth of its width white all round, the quiet zone."""
    if pen.lifted:
        return
    # From version 4 on, an eighth of the width is the four modules that scanners expect.
    # Any mask scans, and trying all eight would take most of the time for 1,000 tickets.
    symbol = QRCode(version=4, border=0, mask_pattern=0)
    symbol.add_data(text)
    symbol.make(fit=True)
    matrix, bars = symbol.get_matrix(), []
    for y, row in enumerate(matrix):
        x = 0
        for dark, modules in groupby(row):
            run = len(list(modules))
            if dark:
                bars.append((x, y, run))
            x += run
    with pen.at(box.x, box.y, box.w / len(matrix)):
        pen.bars(bars, INK)
