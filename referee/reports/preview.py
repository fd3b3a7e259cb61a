"""What the tablet shows of a PDF before it is made."""

import io
from collections.abc import Iterator

from msgspec import Struct


class LeftOut(Struct, frozen=True):
    """A name that cannot be drawn. `problem` and `remedy` are sentences to show."""

    name: str
    reason: str
    who: str
    team: str | None
    hat: int | None
    problem: str
    remedy: str


class Reprintable(Struct, frozen=True):
    """The hat numbers by colour, of one race or of the set that is passed on."""

    hats: dict[str, tuple[int, ...]]
    heat: int | None = None
    title: str = ""


class Preview(Struct, frozen=True):
    sheets: int
    pages: int
    # As PNG.
    pictures: list[bytes]
    unprintable: list[LeftOut]
    # Why a part has no pages.
    notes: tuple[str, ...]
    # Why the codes may not work in the hall, or "".
    warning: str
    one_set: Reprintable
    races: list[Reprintable]


_SCALE = 0.6


def pictures(pdf: bytes) -> Iterator[bytes]:
    # Pillow has no wheel for the pocket edition.
    import png
    import pypdfium2

    for page in pypdfium2.PdfDocument(pdf):
        drawn, picture = page.render(scale=_SCALE, rev_byteorder=True), io.BytesIO()
        pixels, row = bytes(drawn.buffer), drawn.width * drawn.n_channels
        rows = (pixels[at : at + row] for at in range(0, len(pixels), drawn.stride))
        writer = png.Writer(drawn.width, drawn.height, greyscale=False, alpha=drawn.n_channels > 3)
        writer.write_packed(picture, rows)
        yield picture.getvalue()
