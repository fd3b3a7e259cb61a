"""The event apart from its races' moves. Each field of `Day` is a table of the event file."""

from collections.abc import Callable, Hashable, Mapping
from functools import wraps
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from referee.day.people.known_list import KnownList
from referee.day.people.person import Person
from referee.day.teams.course import Hold
from referee.games.game import Crew
from referee.games.wuermeln.model import ExtraDice, Face

P = ParamSpec("P")
T = TypeVar("T")

Slide = Literal["race", "standings", "bracket", "next", "podium", "replay", "signup", "lineups"]
Screen = Literal[Slide, "lesson"]
Stage = Literal[
    "league", "heat", "semi", "last_chance", "series", "final", "playoff", "decider", "extra"
]
Style = Literal["league", "knockout", "series", "rematches"]
# The roles that a screen can be given by pairing.
ScreenRole = Literal["referee", "watch", "judge", "team"]
KeyRole = Literal[ScreenRole, "signup", "person"]
# Worm to team.
Lanes = dict[str, int]
# Hat to person.
Places = dict[int, int]

COURSES = (1, 2)
# Each course has one key for each of these.
COURSE_ROLES: tuple[KeyRole, ...] = ("referee", "watch", "judge")
# The races that every team is due.
FIRST_ROUND: tuple[Stage, ...] = ("league", "series", "heat")
# Under a hat, someone who is not on the list.
UNLISTED = 0


class Holder(Struct, frozen=True):
    """Whose key it is. `number` is the id of a team or a person, or else a track."""

    role: KeyRole
    number: int = 1

    def __str__(self) -> str:
        return f"{self.role}:{self.number}"


class Replacement(Struct, frozen=True):
    """The key that took the place of a dead one, in the command with this id."""

    key: str
    command: str


class Signup(Struct, frozen=True):
    """Marks a person who typed their own name, in the command with this id."""

    command: str
    approved: bool = False


class Removed(Struct, frozen=True):
    """What is left of someone who was removed, so that a newer export does not bring them back."""

    fingerprint: str


class Team(Struct, frozen=True):
    # The colour of its first race.
    colour: str
    # The roster: the only record of who is where now. A seat at a table has no hats.
    places: Places = {}
    setter: int | None = None
    name: str = ""
    # The competition that it was formed for, and its number there. A side game's team has neither.
    schedule: int | None = None
    number: int | None = None
    club: str = ""
    away: bool = False
    # Whether it came when the last race of the first round had started.
    late: bool = False
    bot: bool = False
    # The person who has this seat in small games. They may have left the list since.
    player: int | None = None

    @property
    def crew(self) -> Crew:
        return Crew(tuple(sorted(self.places.keys() - {self.setter})), self.setter)


class Fixture(Struct, frozen=True, omit_defaults=True):
    """A planned race. Its id counts from 1 in each competition."""

    id: int
    stage: Stage
    number: int
    round: int = 1
    # Its entrants: named teams, the winners of other fixtures, and the best of a league.
    lanes: Lanes = {}
    winners_of: tuple[int, ...] = ()
    best: int = 0
    # Each fixture's winner when beaten teams were given these lanes.
    winners_then: dict[int, int] = {}
    # A league's next draw leaves it alone.
    by_hand: bool = False


class Competition(Struct, frozen=True):
    """A schedule, or a run of rematches of a side game."""

    style: Style
    # What it goes by until it is named: its style or its game, and the how-manyth of those it is.
    label: str
    number: int = 1
    name: str = ""
    # In running order.
    fixtures: tuple[Fixture, ...] = ()
    last_fixture: int = 0
    # How many races count for each team. In a series, 0 means all of them.
    races_each: int = 0
    # By team, how many of those the referee has removed. No later draw brings them back.
    called_off: dict[int, int] = {}
    # Whether every team stays in the colour of its class.
    class_colours: bool = False
    # The level teams that the referee has given the title to.
    shared: tuple[int, ...] = ()
    # Seeds the lot between teams that are level.
    seed: int = 0


class PlaceChange(Struct, frozen=True, array_like=True):
    """None means that there is no such hat."""

    team: int
    hat: int
    before: int | None
    after: int | None


class RosterChange(Struct, frozen=True):
    """What a race's outcome with this number did to the roster, for its undo."""

    outcome: int
    hats: tuple[PlaceChange, ...] = ()
    # By team, the setter's hat before it.
    setters: dict[int, int | None] = {}
    added: int | None = None


class TapedCourse(Struct, frozen=True):
    hold: Hold
    length_m: float
    shortened: bool


class RaceRecord(Struct, frozen=True, omit_defaults=True):
    """What the day knows of a race without replaying it."""

    game: str
    setup: dict[str, Any]
    teams: Lanes
    track: int
    competition: int | None = None
    fixture: int | None = None
    # Its title. A side game's race has no stage.
    stage: Stage | None = None
    number: int = 0
    # What its entrants were worked out from: the teams that had gone, and the newest fixture.
    absent: tuple[int, ...] = ()
    last_fixture: int = 0
    # By fixture, the winners from whom its entrants followed. It counts while those stand.
    rests_on: dict[int, int] = {}
    semi_finalists: tuple[int, ...] = ()
    course: TapedCourse | None = None
    # The count that it was started from, if any.
    head_count: int | None = None
    # As in `Settings`.
    listed_assistants: int = 0
    roster_changes: tuple[RosterChange, ...] = ()
    # In seconds since 1970.
    started: float = 0
    ended: float | None = None
    cancelled: bool = False
    # The turn that the referee has called as the last.
    last_turn: int | None = None
    winner: str | None = None
    # The steps that each worm is scored on.
    ground: dict[str, int] = {}
    withdrawn: tuple[str, ...] = ()
    # By team, who had raced when it ended.
    raced: dict[int, Places] = {}

    @property
    def winning_team(self) -> int | None:
        return self.teams[self.winner] if self.winner else None


class Playhead(Struct, frozen=True):
    """The scene that the lesson was put at, and when, in ms since 1970."""

    scene: int = 0
    playing: bool = True
    since: int = 0
    # Set if it starts again at its end, and invites passers-by.
    loop: bool | UnsetType = UNSET


class Course(Struct, frozen=True):
    """One of the courses that can run at once, with its own tablet and projector.

    The API and the event file call it a track, and so does the code for its number.
    """

    race: int | None = None
    practice: int | None = None
    screen: Screen = "race"
    # The competition whose standings or podium the referee has picked for it.
    competition: int | None = None
    playhead: Playhead = Playhead()
    # The kind of course that the referee picked.
    hold: Hold | None = None
    shortened: bool = False
    # The newest race when they picked it. The course of any later race stays as it was taped.
    picked_after: int = 0
    # Teams that a practice made. Their phones go on to the next race that is started here.
    waiting: Lanes = {}

    @property
    def shown(self) -> int | None:
        return self.practice or self.race


class PlannedStart(Struct, frozen=True):
    """In seconds since 1970: when it was given, by the event's clock, and its time of day."""

    given: float
    at: float


class Settings(Struct, frozen=True):
    title: str = ""
    # When the next race's briefing begins, as it was typed, and the zone of every time shown.
    starts_at: str | None = None
    time_zone: str | None = None
    # That start comes last. The earlier ones mark the breaks, and date the races after them.
    starts: tuple[PlannedStart, ...] = ()
    # Who has checked in. Someone who is removed stays, in case that is taken back.
    here: tuple[int, ...] = ()
    watchers_see: Literal["first_names", "no_names"] = "first_names"
    units: Literal["m", "ft"] = "m"
    room_m: float | None = None
    room_width_m: float | None = None
    # The course as it is marked on the floor. Read it through `teams/measuring.py`.
    course_m: float | None = None
    minutes: int | None = None
    # How many are expected, if that is more than were on the list.
    head_count: int | None = None
    courses: int = 1
    signup_open: bool = False
    countdown: int = 0
    guessing: bool = True
    cards_only: bool = False
    # For scheduled races.
    assistants: bool = False
    # How many of the post movers are on the list, and so are missed once they join a team.
    listed_assistants: int = 0
    # Those whom the plan left out of the teams. They are no latecomers.
    officials: tuple[int, ...] = ()
    head_starts: bool = True
    # Nobody runs, and no call, picture or sheet says so.
    walking: bool = False
    extra_dice: ExtraDice = "fixed"
    blocked: tuple[Face, ...] = ()
    dice: Literal["app", "real"] = "app"
    # The address that the referee picked, the one last served, and one that codes may still hold.
    address: str = ""
    url: str = ""
    stale_url: str = ""

    @property
    def codes_url(self) -> str:
        """Empty when no screen is to offer codes or speak of phones."""
        return "" if self.cards_only else self.url


class Counter(Struct, frozen=True):
    """The last id given out in a table. The log and old links may name a row that is gone."""

    last: int


class Rows(Struct, frozen=True, omit_defaults=True):
    """Some rows of the day. None is a row that is not there."""

    people: dict[int, Person | None] = {}
    signups: dict[int, Signup | None] = {}
    removed: dict[int, Removed | None] = {}
    lists: dict[int, KnownList | None] = {}
    teams: dict[int, Team | None] = {}
    competitions: dict[int, Competition | None] = {}
    races: dict[int, RaceRecord | None] = {}
    tracks: dict[int, Course | None] = {}
    keys: dict[str, Holder | None] = {}
    options: dict[int, Settings | None] = {}


class Revision(Struct, frozen=True):
    """A command that `revert` can take back."""

    command: str
    before: Rows
    after: Rows


class Day(Struct, frozen=True, dict=True):
    """Changing a day makes a new one."""

    people: dict[int, Person] = {}
    signups: dict[int, Signup] = {}
    removed: dict[int, Removed] = {}
    lists: dict[int, KnownList] = {}
    teams: dict[int, Team] = {}
    competitions: dict[int, Competition] = {}
    races: dict[int, RaceRecord] = {}
    tracks: dict[int, Course] = {}
    keys: dict[str, Holder] = {}
    # By the dead key. They outlast new events and restores.
    replacements: dict[str, Replacement] = {}
    options: dict[int, Settings] = {}
    counters: dict[str, Counter] = {}
    history: dict[int, Revision] = {}

    @property
    def settings(self) -> Settings:
        return self.options.get(1, _DEFAULTS)

    def track(self, number: int) -> Course:
        return self.tracks.get(number, _IDLE)

    def put(self, **tables: Mapping[Any, Struct | None]) -> "Day":
        """Adds or replaces rows. None deletes one."""
        changed = {name: _with(getattr(self, name), rows) for name, rows in tables.items() if rows}
        return replace(self, **changed) if changed else self

    def add(self, table: str, *rows: Struct) -> tuple["Day", list[int]]:
        """Gives the rows ids that were never used."""
        first = self.counters.get(table, Counter(0)).last + 1
        new = dict(enumerate(rows, first))
        counted = self.put(counters={table: Counter(first + len(new) - 1)})
        return counted.put(**{table: new}), [*new]

    def set(self, **settings: Any) -> "Day":
        return self.put(options={1: replace(self.settings, **settings)})

    def set_track(self, number: int, /, **fields: Any) -> "Day":
        if "screen" in fields:
            # A competition is picked for one screen, and does not carry over to the next.
            fields.setdefault("competition", None)
        return self.put(tracks={number: replace(self.track(number), **fields)})

    def set_team(self, number: int, /, **fields: Any) -> "Day":
        return self.put(teams={number: replace(self.teams[number], **fields)})

    def set_race(self, number: int, /, **fields: Any) -> "Day":
        return self.put(races={number: replace(self.races[number], **fields)})

    def set_competition(self, number: int, /, **fields: Any) -> "Day":
        return self.put(competitions={number: replace(self.competitions[number], **fields)})


_DEFAULTS, _IDLE = Settings(), Course()


def _with(old: dict[Any, Any], rows: Mapping[Any, Struct | None]) -> dict[Any, Any]:
    table = {**old, **rows}
    for key in [key for key, row in rows.items() if row is None]:
        del table[key]
    # Numbered rows stay in the order in which the file gives them.
    last = next(reversed(old), None)
    if isinstance(last, int) and any(key < last and key not in old for key in rows):
        return dict(sorted(table.items()))
    return table


def derived(work: Callable[Concatenate[Day, P], T]) -> Callable[Concatenate[Day, P], T]:
    """Works an answer out once for each day, however many views ask for it."""

    @wraps(work)
    def remembered(day: Day, /, *args: P.args, **kwargs: P.kwargs) -> T:
        known: dict[Hashable, T] = day.__dict__.setdefault(work.__qualname__, {})
        key = (*args, *kwargs.items())
        if key not in known:
            known[key] = work(day, *args, **kwargs)
        return known[key]

    return remembered


@derived
def current_schedule(day: Day) -> int | None:
    """The newest competition with fixtures. Earlier ones keep only their results."""
    return next((n for n, c in reversed(day.competitions.items()) if c.style != "rematches"), None)


def is_practice(race: int) -> bool:
    """A practice leaves no record, so it takes a negative id and uses up no race's number."""
    return race < 0


@derived
def real_races(day: Day) -> dict[int, RaceRecord]:
    """All but the practices, the oldest first."""
    return {race: record for race, record in day.races.items() if not is_practice(race)}


def worms_in(lanes: Lanes, team: int) -> list[str]:
    """Two for a player who has two, and none for a team that is not among them."""
    return [worm for worm in lanes if lanes[worm] == team]


def is_retired(day: Day, team: int) -> bool:
    """Whether a newer plan has replaced the one that it was formed for."""
    return day.teams[team].schedule not in (None, current_schedule(day))
