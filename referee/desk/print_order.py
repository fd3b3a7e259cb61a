"""A request for a PDF, from the dashboard or the command line."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee.catalogue import Language

# Fonts for Chinese and Japanese reach about 20 MB.
MAX_FONT = 32 << 20
Short = Annotated[str, Meta(max_length=63)]


class PrintOrder(Struct, frozen=True, forbid_unknown_fields=True):
    # None at all means the whole kit.
    parts: Annotated[tuple[Short, ...], Meta(max_length=30)] = ()
    paper: Literal["a4", "letter"] = "a4"
    lang: Language = "en"
    mono: bool = False
    backs: bool = False
    pocket: bool = False
    team: Short | None = None
    heat: Annotated[int, Meta(ge=1, le=100)] | None = None
    hat: Annotated[int, Meta(ge=1, le=999)] | None = None
    track: Literal[1, 2] | None = None
    font: Annotated[bytes, Meta(max_length=MAX_FONT)] | None = None
    numbers_only: bool = False
    ssid: Short = ""
    password: Short = ""
