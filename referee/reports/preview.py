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
    # As JPEG.
    pictures: list[bytes]
    unprintable: list[LeftOut]
    # Why a part has no pages.
    notes: tuple[str, ...]
    one_set: Reprintable
    races: list[Reprintable]


_SCALE = 0.6


def pictures(pdf: bytes) -> Iterator[bytes]:
    import pypdfium2

    for page in pypdfium2.PdfDocument(pdf):
        picture = io.BytesIO()
        page.render(scale=_SCALE).to_pil().save(picture, "JPEG", quality=85)
        yield picture.getvalue()
