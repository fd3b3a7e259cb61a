"""The plain data that the printed parts are made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Paper = Literal["a4", "letter"]
Job = Literal["referee", "assistant", "posts"]
COLOURS = ("red", "yellow", "blue", "green", "purple")


@dataclass(frozen=True)
class Member:
    hat: int
    name: str = ""
    span_cm: float | None = None
    # The span is what such a person usually has, not a measurement.
    guessed: bool = False


@dataclass(frozen=True)
class Team:
    """A worm of people, or one player's seat. `colour` is a key of the identities."""

    colour: str
    name: str = ""
    # As it is printed, such as "Heat 2".
    heat: str = ""
    # In ring order, the first head first. A seat at a table has none, and gets no hats.
    members: tuple[Member, ...] = ()
    setter: Member | None = None
    link: str | None = None
    # The other worm of a seat in the two-player game.
    second_colour: str | None = None

    @property
    def colours(self) -> tuple[str, ...]:
        return (self.colour, self.second_colour) if self.second_colour else (self.colour,)

    @property
    def people(self) -> tuple[Member, ...]:
        return (*self.members, self.setter) if self.setter else self.members


@dataclass(frozen=True)
class Official:
    role: Job = "referee"
    name: str = ""


@dataclass(frozen=True)
class Poster:
    link: str
    ssid: str = ""
    password: str = ""


@dataclass(frozen=True)
class Course:
    length_m: float
    team_m: float
    paces: int
    room_m: float | None = None
    hold: Literal["hands", "elbows"] = "hands"
    units: Literal["m", "ft"] = "m"
    lanes: int = 5
    fits: bool = True
    shortened: bool = False
    # The floor that it takes, if that is more than the course and one team.
    floor_m: float | None = None


@dataclass(frozen=True)
class Bid:
    # "3" to "7", "X" or "pass"; "" for a worm that has left the race.
    face: str
    mark: Literal["", "clashed", "void"] = ""


@dataclass(frozen=True)
class Turn:
    # One for each worm of the race, in the same order.
    bids: tuple[Bid, ...]
    x_number: int | None = None
    blocked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Runner:
    colour: str
    name: str = ""
    # Only in Da ist der Wurm drin, which has no pad.
    length_cm: int | None = None


@dataclass(frozen=True)
class Race:
    title: str
    worms: tuple[Runner, ...]
    # The winner's colour, or None while the race is open.
    winner: str | None = None
    by_decision: bool = False
    pad: tuple[Turn, ...] = ()


@dataclass(frozen=True)
class Standing:
    rank: int
    colour: str
    name: str = ""
    wins: int = 0
    races: int = 0
    # How far the team came, as it is printed, such as "Final".
    note: str = ""


@dataclass(frozen=True)
class Winner:
    # What was won, as it is printed, such as "Heat 2".
    title: str
    colour: str
    name: str = ""
    members: tuple[str, ...] = ()


@dataclass(frozen=True)
class Results:
    standings: tuple[Standing, ...] = ()
    races: tuple[Race, ...] = ()
    winners: tuple[Winner, ...] = ()


# What is printed the day before, with no event and no names.
STANDARD_TEAMS = tuple(
    Team(colour, members=tuple(Member(hat) for hat in range(1, 8))) for colour in COLOURS
)


@dataclass(frozen=True)
class Kit:
    # say(key, **values), bound to a language.
    say: Callable[..., str]
    identities: Mapping[str, Mapping[str, str]]
    # The folder that holds the Fredoka and DejaVu Sans files.
    fonts: Path
    paper: Paper = "a4"
    mono: bool = False
    backs: bool = False
    pocket: bool = False
    teams: tuple[Team, ...] = STANDARD_TEAMS
    officials: tuple[Official, ...] = (Official(),)
    # A TrueType font for the names that ours cannot draw.
    font: bytes | None = None
    # Leave out such names instead of refusing, so that a hat has its number alone.
    numbers_only: bool = False
    poster: Poster | None = None
    course: Course | None = None
    results: Results | None = None
    # Print only the hat with this number, and none for officials.
    hat: int | None = None
