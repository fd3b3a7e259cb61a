"""A request for a PDF, from the dashboard or the command line."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee.catalogue import Language

# Fonts for Chinese and Japanese reach about 20 MB.
MAX_FONT = 32 << 20
MAX_HEAT, MAX_HAT, MAX_TEXT = 200, 999, 63
Short = Annotated[str, Meta(max_length=MAX_TEXT)]
# In place of a colour, for the hats of those who are in no team.
OFFICIALS = "officials"


class PrintOrder(Struct, frozen=True, forbid_unknown_fields=True):
    # None at all means the whole kit.
    parts: Annotated[tuple[Short, ...], Meta(max_length=30)] = ()
    paper: Literal["a4", "letter"] = "a4"
    lang: Language = "en"
    mono: bool = False
    backs: bool = False
    pocket: bool = False
    # Nameless hats for the jobs that nobody has yet: die setters, post movers and assistants.
    spares: bool = False
    team: Short | None = None
    # A fixture's number: the heats count from 1, and later rounds follow on.
    heat: Annotated[int, Meta(ge=1, le=MAX_HEAT)] | None = None
    hat: Annotated[int, Meta(ge=1, le=MAX_HAT)] | None = None
    track: Literal[1, 2] | None = None
    font: Annotated[bytes, Meta(max_length=MAX_FONT)] | None = None
    numbers_only: bool = False
    ssid: Short = ""
    password: Short = ""

    def chosen(self, *, with_event: bool) -> tuple[str, ...]:
        """The parts named, or else all that belong to what is being printed."""
        if self.parts:
            return self.parts
        if self.hat or self.team == OFFICIALS:
            return ("hats",)
        shared = () if self.team or self.heat else ("pad", "signs", "rules")
        return ("cards", "hats", *shared, *(("slips",) if with_event else ()))
