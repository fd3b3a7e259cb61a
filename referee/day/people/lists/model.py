"""What the referee says about a list, and what is shown to them in return."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from referee.day.people.known_list import KnownList
from referee.day.people.person import Person
from referee.phrase import Phrase

# `child`, `adult`, `tall` and `cancelled` are columns to tick. `email` and `time` find repeats.
# No column is guessed to be the `note`, so it is stored only if the referee picks it.
ListField = Literal[
    "ignore",
    "name",
    "first_name",
    "last_name",
    "surname_first",
    "particle",
    "companion",
    "called",
    "height",
    "span",
    "age",
    "birth_date",
    "kind",
    "child",
    "adult",
    "tall",
    "ticket",
    "group",
    "team",
    "class",
    "note",
    "status",
    "cancelled",
    "email",
    "time",
]
FIELDS: tuple[ListField, ...] = get_args(ListField)
NAME_FIELDS: tuple[ListField, ...] = (
    "name",
    "first_name",
    "last_name",
    "surname_first",
    "companion",
)
SIZE_FIELDS: tuple[ListField, ...] = ("age", "birth_date", "height", "span")
# Choosing one of these for a column leaves the other such columns as they are.
REPEATABLE: tuple[ListField, ...] = ("ignore", "companion", "status", "cancelled")
Typed = Annotated[str, Meta(max_length=1000)]


class ListChoices(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Whatever is left out is guessed. Columns count from 0, and rows go by their `key`."""

    sheet: str | None = None
    header: int | None = None  # the number of the row of headings, or 0 for none
    columns: dict[int, ListField] = {}
    headings: dict[str, ListField] = {}  # columns by their heading or letter
    unit: Literal["cm", "in"] | None = None
    dates: Literal["dmy", "mdy"] | None = None
    # Whether those take part who have this status or stand under this heading.
    coming: dict[str, bool] = {}
    ticks: dict[str, bool] = {}
    cells: dict[str, dict[int, Typed]] = {}
    called: dict[str, Typed] = {}


class ListAnswer(Struct, frozen=True):
    label: Phrase
    choices: ListChoices


class ListQuestion(Struct, frozen=True):
    text: Phrase
    answers: tuple[ListAnswer, ...]


class ListColumn(Struct, frozen=True):
    position: int
    letter: str
    heading: str
    field: ListField


class ListRow(Struct, frozen=True):
    """One person, so a form with two children in a row gives two."""

    key: str
    row: int
    cells: tuple[str, ...]
    ticked: bool
    name: str  # without one, the row cannot be ticked
    called: str
    child: bool
    stretch_cm: float
    measured: bool
    why: Phrase | None  # it is left out
    problems: dict[int, Phrase]  # by column


class Reading(Struct, frozen=True):
    people: tuple[Person, ...]  # those to add, and nobody while there is a question
    columns: dict[str, str]  # each field read, and the heading it was read from
    ignored: tuple[str, ...]  # the headings of the columns that are not stored
    question: ListQuestion | None
    sheets: tuple[str, ...]
    sheet: str
    header: int
    header_rows: tuple[int, ...]  # those that could be chosen instead
    titles: tuple[str, ...]  # what stands above the headings
    table: tuple[ListColumn, ...]
    rows: tuple[ListRow, ...]
    already_here: int
    removed_earlier: int
    unticked_earlier: int
    # People of the event who have cancelled since, and those whom this export no longer has.
    cancelled_since: tuple[int, ...]
    missing_since: tuple[int, ...]
    list: KnownList  # to be sent with `people`
    fields: tuple[ListField, ...] = FIELDS
