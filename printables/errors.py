"""Why a PDF was not made. Each error's text is a sentence in the kit's language."""

from dataclasses import dataclass
from typing import Literal

Reason = Literal["glyphs", "shaping"]


@dataclass(frozen=True)
class Unprintable:
    """A name that would come out wrongly. A supplied font can cure "glyphs", never "shaping"."""

    name: str
    reason: Reason
    # Whose it is, in words: "Red, hat 3", "Referee", "Wi-Fi name".
    who: str
    # The team's colour and the hat's number, where it has them.
    team: str | None
    hat: int | None
    # Sentences for the user: what is wrong, and what they can do.
    problem: str
    remedy: str


class PrintError(Exception):
    pass


class UnprintableNames(PrintError):
    def __init__(self, names: tuple[Unprintable, ...]) -> None:
        remedies = dict.fromkeys(name.remedy for name in names)
        super().__init__("\n".join([*(name.problem for name in names), *remedies]))
        self.names = names


class UnusableFont(PrintError):
    pass


class NothingToPrint(PrintError):
    """The kit holds nothing for any of the parts."""
