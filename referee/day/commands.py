"""What can be asked of the day as a whole. Only `cancel_race` needs a `step`."""

from collections.abc import Callable
from random import Random
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from referee.day.model import KeyRole, ScreenRole, Slide
from referee.day.people.known_list import KnownList
from referee.day.people.person import MAX_PEOPLE, Job, Name, Note, Person
from referee.day.schedule.league import MOST_RACES_EACH
from referee.day.teams.course import Hold
from referee.day.teams.plans import FULL_HEAT, MAX_TEAMS, MIN_HEAT
from referee.games.game import Command, Number
from referee.games.timeline import Timeline
from referee.games.wuermeln.model import MAX_SIZE, MIN_SIZE, ExtraDice, Roll

MAX_SERIES = 20
MAX_FIXTURES = 300
MAX_HEIGHT_TEXT = 20
MAX_WORM = 20
Heat = Annotated[tuple[Number, ...], Meta(min_length=MIN_HEAT, max_length=FULL_HEAT)]
People = Annotated[tuple[Number, ...], Meta(max_length=2 * MAX_PEOPLE)]
SeriesLength = Annotated[int, Meta(ge=1, le=MAX_SERIES)]
Metres = Annotated[float, Meta(ge=3, le=1000)]


class Context(Struct, frozen=True):
    """What the desk knows of a command beyond its fields."""

    # The sender's course, and the race that the command names or that the sender follows.
    track: int
    race: int | None
    # Its place in the log, and the time.
    seq: int
    now: float
    rng: Random
    timeline: Callable[[int], Timeline]


class Someone(Struct, frozen=True, forbid_unknown_fields=True):
    """A person from the list, a new name, or with neither someone who stays unlisted."""

    person: Number | None = None
    name: Name = ""


class Start(Command, frozen=True):
    """Its other fields are the game's, and the desk gathers them in `setup`."""

    game: str
    same_players: bool = False
    # In place of the setup's `worms`.
    head_count: int | None = None
    # By worm. They are kept out of `setup`, where they could not be erased.
    names: Annotated[dict[str, Name], Meta(max_length=FULL_HEAT)] = field(default_factory=dict)
    seats: Annotated[dict[str, Someone], Meta(max_length=FULL_HEAT)] = field(default_factory=dict)
    new_standings: bool = False
    setup: dict[str, Any] = field(default_factory=dict)


class Rematch(Command, frozen=True):
    pass


class StartFixture(Command, frozen=True):
    fixture: Number


class Practise(Command, frozen=True):
    pass


class EndPractice(Command, frozen=True):
    pass


class Follow(Command, frozen=True):
    """Puts an earlier race, the one in `race`, back on this track's tablet and projector."""


class MoveRace(Command, frozen=True):
    track: Literal[1, 2]


class LastTurn(Command, frozen=True):
    on: bool = True


class CancelRace(Command, frozen=True):
    pass


class DiscardRace(Command, frozen=True):
    pass


class AddPeople(Command, frozen=True):
    people: Annotated[tuple[Person, ...], Meta(max_length=MAX_PEOPLE)]
    # What the preview noted about the list that they are from. With it, `people` may be empty.
    list: KnownList | None = None
    # Whether they are in the hall, and so are checked in if check-in has begun.
    walk_ups: bool = False


class CheckIn(Command, frozen=True):
    people: People
    here: bool = True


class FillGaps(Command, frozen=True):
    """Gives the hats of those who have not checked in to those who are waiting."""


class CloseGaps(Command, frozen=True):
    """Takes the hats of those who have not checked in out of their teams."""


class SignUp(Command, frozen=True):
    name: Name
    height: Annotated[str, Meta(max_length=MAX_HEIGHT_TEXT)] = ""
    child: bool = False
    group: Name = ""
    job: Job | None = None
    note: Note = ""
    # Refuses a name that is already there, so that the page can ask about it.
    unless_listed: bool = False


class ApproveNames(Command, frozen=True):
    people: People


class EditPerson(Command, frozen=True):
    person: Number
    details: Person


class RemovePeople(Command, frozen=True):
    people: People


class PlacePerson(Command, frozen=True):
    """Puts someone under a hat, at a team's tail, or with no `team` among the assistants."""

    person: Number | None = None
    name: Name = ""
    team: Number | None = None
    hat: Number | None = None
    # Whoever wore the hat has not come, and leaves the list as well.
    remove_wearer: bool = False
    # In place of a team: the seat that they take in a small game.
    worm: Annotated[str, Meta(max_length=MAX_WORM)] | None = None


class CloseUp(Command, frozen=True):
    """Takes a hat out of a team. Its wearer stays on the list."""

    team: Number
    hat: Number


class Rename(Command, frozen=True):
    """Names a team or a seat's player, or with `hat` the person under it."""

    team: Number
    name: Name
    hat: Number | None = None
    # The player is the same person, even if another one has that name.
    same_person: bool = False


class NameCompetition(Command, frozen=True):
    competition: Number
    name: Name


class EraseNames(Command, frozen=True):
    pass


class Formation(Struct, frozen=True, forbid_unknown_fields=True):
    """People by id, head first. 0 stands for someone who has not signed up."""

    members: Annotated[tuple[Number, ...], Meta(min_length=MIN_SIZE, max_length=MAX_SIZE)]
    setter: Number | None = None
    name: Name = ""


class FormTeams(Command, frozen=True):
    teams: Annotated[tuple[Formation, ...], Meta(min_length=MIN_HEAT, max_length=MAX_TEAMS)]
    heats: Annotated[tuple[Heat, ...], Meta(max_length=MAX_TEAMS)] | None = None
    # For a single heat.
    races: SeriesLength = 1
    # For a league, in place of `heats`.
    races_each: Annotated[int, Meta(ge=1, le=MOST_RACES_EACH)] | None = None
    final: bool = True
    assistants: bool = False


LateFormations = Annotated[tuple[Formation, ...], Meta(min_length=1, max_length=MAX_TEAMS)]


class AddTeams(Command, frozen=True):
    teams: LateFormations


class MarkAway(Command, frozen=True):
    team: Number
    away: bool


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """A hat in a team, or a person who is in none."""

    team: Number | None = None
    hat: Number | None = None
    person: Number | None = None


class SwapPlaces(Command, frozen=True):
    first: Place
    second: Place


class Series(Command, frozen=True):
    races: SeriesLength


class LastChance(Command, frozen=True):
    teams: Heat


class DecidingRace(Command, frozen=True):
    """For the teams that are level: for a final's last lanes, or else for the title."""


class ShareTitle(Command, frozen=True):
    pass


class EditFixture(Command, frozen=True):
    """In `teams`, None keeps a place that is not decided yet. A `before` of None is the end."""

    fixture: Number | None = None
    teams: Annotated[tuple[Number | None, ...], Meta(max_length=FULL_HEAT)] | None = None
    before: Number | UnsetType | None = UNSET


class Revert(Command, frozen=True):
    pass


class SetCourse(Command, frozen=True):
    hold: Hold
    shortened: bool = False


class Show(Command, frozen=True):
    screen: Slide
    track: Literal[1, 2] | None = None
    competition: Number | None = None


class Teach(Command, frozen=True):
    scene: Annotated[int, Meta(ge=0, le=99)] = 0
    playing: bool = True
    # How much of the scene has been shown already.
    seconds: Annotated[float, Meta(ge=0, le=60)] = 0
    loop: bool = False


class Configure(Command, frozen=True):
    """Changes the settings that it names."""

    title: Name | UnsetType = UNSET
    starts_at: Name | UnsetType | None = UNSET
    time_zone: Name | UnsetType | None = UNSET
    watchers_see: Literal["first_names", "no_names"] | UnsetType = UNSET
    units: Literal["m", "ft"] | UnsetType = UNSET
    room_m: Metres | UnsetType | None = UNSET
    room_width_m: Metres | UnsetType | None = UNSET
    course_m: Metres | UnsetType | None = UNSET
    minutes: Annotated[int, Meta(ge=5, le=1440)] | UnsetType | None = UNSET
    head_count: Annotated[int, Meta(ge=1, le=MAX_PEOPLE)] | UnsetType | None = UNSET
    courses: Literal[1, 2] | UnsetType = UNSET
    signup_open: bool | UnsetType = UNSET
    countdown: Annotated[int, Meta(ge=0, le=600)] | UnsetType = UNSET
    guessing: bool | UnsetType = UNSET
    cards_only: bool | UnsetType = UNSET
    assistants: bool | UnsetType = UNSET
    head_starts: bool | UnsetType = UNSET
    walking: bool | UnsetType = UNSET
    extra_dice: ExtraDice | UnsetType = UNSET
    blocked: Roll | UnsetType = UNSET
    dice: Literal["app", "real"] | UnsetType = UNSET
    address: Annotated[str, Meta(max_length=45)] | UnsetType = UNSET
    stale_url: Literal[""] | UnsetType = UNSET


class Reissue(Command, frozen=True):
    role: KeyRole
    number: Number = 1


class Pair(Command, frozen=True):
    digits: Annotated[str, Meta(max_length=4)]
    role: ScreenRole
    number: Number = 1


class NewEvent(Command, frozen=True):
    pass
