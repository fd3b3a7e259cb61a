"""What can be asked of the event as a whole. None of these needs a `step`."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from referee.day.model import Screen
from referee.day.people.person import MAX_PEOPLE, Name, Person
from referee.day.teams.course import Hold
from referee.day.teams.plans import FULL_HEAT, MAX_TEAMS, MIN_HEAT
from referee.games.game import Command, Number
from referee.games.wuermeln.model import MAX_SIZE, MIN_SIZE, ExtraDice, Face

MAX_SERIES = 20
Heat = Annotated[tuple[Number, ...], Meta(min_length=MIN_HEAT, max_length=FULL_HEAT)]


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


class AddPeople(Command, frozen=True):
    people: Annotated[tuple[Person, ...], Meta(min_length=1, max_length=MAX_PEOPLE)]


class SignUp(Command, frozen=True):
    name: Name
    height: Annotated[str, Meta(max_length=20)] = ""
    child: bool = False
    group: Name = ""


class EditPerson(Command, frozen=True):
    person: Number
    details: Person


class RemovePeople(Command, frozen=True):
    people: Annotated[tuple[Number, ...], Meta(max_length=2 * MAX_PEOPLE)]


class Rename(Command, frozen=True):
    """Names a team, or with `hat` the person under it."""

    team: Number
    name: Name
    hat: Number | None = None


class EraseNames(Command, frozen=True):
    pass


class Formation(Struct, frozen=True, forbid_unknown_fields=True):
    """People by id, head first. 0 stands for someone who has not signed up."""

    members: Annotated[tuple[Number, ...], Meta(min_length=MIN_SIZE, max_length=MAX_SIZE)]
    setter: Number | None = None
    name: Name = ""


class FormTeams(Command, frozen=True):
    teams: Annotated[tuple[Formation, ...], Meta(min_length=MIN_HEAT, max_length=MAX_TEAMS)]
    heats: Annotated[tuple[Heat, ...], Meta(max_length=MAX_TEAMS)]
    assistants: bool = False


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """A hat in a team, or a person who is in none."""

    team: Number | None = None
    hat: Number | None = None
    person: Number | None = None


class SwapPlaces(Command, frozen=True):
    first: Place
    second: Place


class Series(Command, frozen=True):
    races: Annotated[int, Meta(ge=1, le=MAX_SERIES)]


class LastChance(Command, frozen=True):
    teams: Heat


class SetCourse(Command, frozen=True):
    hold: Hold
    shortened: bool = False


class Show(Command, frozen=True):
    screen: Screen
    track: Literal[1, 2] | None = None


class Configure(Command, frozen=True):
    """Changes the settings that it names."""

    watchers_see: Literal["first_names", "no_names"] | UnsetType = UNSET
    units: Literal["m", "ft"] | UnsetType = UNSET
    room_m: Annotated[float, Meta(ge=3, le=1000)] | UnsetType | None = UNSET
    signup_open: bool | UnsetType = UNSET
    countdown: Annotated[int, Meta(ge=0, le=600)] | UnsetType = UNSET
    assistants: bool | UnsetType = UNSET
    extra_dice: ExtraDice | UnsetType = UNSET
    blocked: Annotated[tuple[Face, ...], Meta(max_length=2)] | UnsetType = UNSET
    dice: Literal["app", "real"] | UnsetType = UNSET
    address: Annotated[str, Meta(max_length=45)] | UnsetType = UNSET
    stale_url: Literal[""] | UnsetType = UNSET


class Reissue(Command, frozen=True):
    role: Literal["referee", "watch", "team", "signup"]
    number: Number = 1


class NewEvent(Command, frozen=True):
    pass


RACING = Rematch | StartFixture | Practise
PEOPLE = AddPeople | SignUp | EditPerson | RemovePeople | Rename | EraseNames
TEAMS = FormTeams | SwapPlaces | Series | LastChance | SetCourse
HALL = EndPractice | Follow | Show | Configure | Reissue | NewEvent
COMMANDS = RACING | PEOPLE | TEAMS | HALL
