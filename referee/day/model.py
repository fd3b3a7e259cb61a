"""The event apart from its races' moves: people, teams, the schedule, keys and settings."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from referee.day.people.person import Person
from referee.day.teams.course import Course
from referee.games.game import Crew
from referee.games.wuermeln.model import ExtraDice, Face

Screen = Literal["race", "standings", "bracket", "next", "podium", "replay", "signup"]
Stage = Literal["heat", "semi", "last_chance", "final", "series"]
TRACKS = (1, 2)


class Holder(Struct, frozen=True):
    """Whose key it is. `number` is a team's id, or the track of a referee or a watcher."""

    role: Literal["referee", "watch", "team", "signup"]
    number: int = 1

    def __str__(self) -> str:
        return f"{self.role}:{self.number}"


class Team(Struct, frozen=True):
    # The colour of its first race, which its hats were printed in.
    colour: str
    # As it was formed. A seat at a table has no hats.
    crew: Crew = Crew()
    name: str = ""
    # Hat to person, for those who are known.
    people: dict[int, int] = {}
    # Its latest race, practice aside.
    race: int | None = None


class Fixture(Struct, frozen=True):
    """A race in the schedule, between named teams and the winners of other fixtures."""

    stage: Stage
    round: int
    number: int
    teams: tuple[int, ...] = ()
    winners_of: tuple[int, ...] = ()
    race: int | None = None


class RaceRecord(Struct, frozen=True):
    """What the day knows of a race without replaying it. A practice has a negative id."""

    game: str
    setup: dict[str, Any]
    teams: dict[str, int]
    track: int
    # The stage and number of the fixture that it was run for.
    billing: tuple[Stage, int] | None = None
    winner: str | None = None

    @property
    def winning_team(self) -> int | None:
        return self.teams[self.winner] if self.winner else None


class Track(Struct, frozen=True):
    """One of the courses that can run at once, with its own tablet and projector."""

    race: int | None = None
    practice: int | None = None
    screen: Screen = "race"
    course: Course | None = None


class Settings(Struct, frozen=True):
    watchers_see: Literal["first_names", "no_names"] = "first_names"
    units: Literal["m", "ft"] = "m"
    room_m: float | None = None
    signup_open: bool = False
    countdown: int = 0
    # For scheduled races.
    assistants: bool = False
    extra_dice: ExtraDice = "fixed"
    blocked: tuple[Face, ...] = ()
    dice: Literal["app", "real"] = "app"
    # The address that the referee picked, the one last served, and one that codes may still hold.
    address: str = ""
    url: str = ""
    stale_url: str = ""
    last_person: int = 0


class Day(Struct, frozen=True):
    """Each field is a table of the event file. Changing a day makes a new one."""

    people: dict[int, Person] = {}
    teams: dict[int, Team] = {}
    fixtures: dict[int, Fixture] = {}
    races: dict[int, RaceRecord] = {}
    tracks: dict[int, Track] = {}
    keys: dict[str, Holder] = {}
    options: dict[int, Settings] = {}

    @property
    def settings(self) -> Settings:
        return self.options.get(1, _DEFAULTS)

    def track(self, number: int) -> Track:
        return self.tracks.get(number, _IDLE)

    def put(self, **tables: Mapping[Any, Struct | None]) -> "Day":
        """Adds or replaces rows. None deletes one."""
        changed = {}
        for name, rows in tables.items():
            changed[name] = table = {**getattr(self, name), **rows}
            for key in [key for key, row in rows.items() if row is None]:
                del table[key]
        return replace(self, **changed)

    def set(self, **settings: Any) -> "Day":
        return self.put(options={1: replace(self.settings, **settings)})

    def set_track(self, number: int, **fields: Any) -> "Day":
        return self.put(tracks={number: replace(self.track(number), **fields)})

    def set_team(self, number: int, **fields: Any) -> "Day":
        return self.put(teams={number: replace(self.teams[number], **fields)})

    def current_race(self, holder: Holder) -> int | None:
        """The race that a key follows when it names none."""
        if holder.role == "signup":
            return None
        if holder.role != "team":
            track = self.track(holder.number)
            return track.practice or track.race
        for track in self.tracks.values():
            if track.practice and holder.number in self.races[track.practice].teams.values():
                return track.practice
        return self.teams[holder.number].race

    def person_under(self, team: int, crew: Crew, hat: int) -> int | None:
        return crew.stand_ins.get(hat) or self.teams[team].people.get(hat)

    def wearers(self, team: int, crew: Crew) -> dict[int, Person]:
        """Everyone in a crew by hat, the setter last. Those not known are nameless."""
        hats = (*crew.hats, crew.setter) if crew.setter else crew.hats
        return {h: self.people.get(self.person_under(team, crew, h) or 0, _NOBODY) for h in hats}


_DEFAULTS, _IDLE, _NOBODY = Settings(), Track(), Person()


def next_id(table: Mapping[int, object]) -> int:
    return max(0, max(table, default=0)) + 1
