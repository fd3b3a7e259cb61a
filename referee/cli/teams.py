"""`wuermeln teams`: balanced teams from a sign-up list."""

import shlex
from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from referee.catalogue import render
from referee.errors import Refusal

if TYPE_CHECKING:
    from referee.day.people.lists import Reading
    from referee.day.people.lists.model import ListField, ListQuestion
    from referee.day.people.person import Person
    from referee.day.teams.balance import Assignment


_OPTIONS = {
    "lists.ask.sheet": "--sheet NAME",
    "lists.ask.unit": "--unit cm or --unit in",
    "lists.ask.dates": "--dates dmy or --dates mdy",
    "lists.ask.ticks": "--column status=HEADING, cancelled=HEADING or ignore=HEADING",
    "lists.ask.second": "--column companion=HEADING or --column ignore=HEADING",
    "lists.ask.family": "--column companion=CHILD, name=CHILD or ignore=CHILD, by its heading",
}
_COLUMN = "--column FIELD=HEADING, or by letter as in --column first_name=A --column last_name=B"


def _columns(_: click.Context, __: click.Parameter, given: Sequence[str]) -> dict[str, "ListField"]:
    from referee.day.people.lists.headings import meaning
    from referee.day.people.lists.model import FIELDS

    columns = {}
    for each in given:
        name, _equals, heading = each.partition("=")
        fields = [field for field in FIELDS if field == name] or meaning(name).fields
        if not fields or not heading:
            raise click.BadParameter(f"Write FIELD=HEADING, with one of {', '.join(FIELDS)}.")
        columns[heading] = fields[0]
    return columns


def _options_for(question: "ListQuestion") -> str:
    """The options that answer it."""
    first = question.answers[0].choices if question.answers else None
    if first and first.coming:
        text = shlex.quote(next(iter(first.coming)))
        return f"--coming {text} or --not-coming {text}"
    return _OPTIONS.get(question.text.key, _COLUMN)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@click.option(
    "--column",
    "headings",
    multiple=True,
    callback=_columns,
    metavar="FIELD=HEADING",
    help="Say what a column is, by its heading or its letter. May be repeated.",
)
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--header", type=click.IntRange(0), help="The row of headings, or 0 for none.")
@click.option("--unit", type=click.Choice(["cm", "in"]), help="What bare lengths are in.")
@click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="How 03/02/2019 is meant.")
@click.option(
    "--coming",
    multiple=True,
    metavar="TEXT",
    help="Those with this status, or under this heading, take part. May be repeated.",
)
@click.option("--not-coming", multiple=True, metavar="TEXT", help="They do not. May be repeated.")
def teams(
    file: BinaryIO, as_json: bool, coming: Sequence[str], not_coming: Sequence[str], **choices: Any
) -> None:
    """Make balanced teams from a sign-up list.

    FILE is text, CSV, TSV, xlsx or ods, or - for standard input. Leave the referee out of it.
    """
    from referee.day.people.lists import MAX_UPLOAD, ListChoices, preview
    from referee.day.teams.balance import first_that_fits

    choices["coming"] = dict.fromkeys(coming, True) | dict.fromkeys(not_coming, False)
    reading = preview(file.read(MAX_UPLOAD + 1), ListChoices(**choices), (), date.today())
    if reading.question:
        asked, options = reading.question.text, _options_for(reading.question)
        raise click.ClickException(f"{render(asked, 'en')} Say so with {options}.")
    try:
        _, lineup = first_that_fits(reading.people)
    except Refusal as refusal:
        lines = (render(refusal.phrase, "en"), *left_out(reading))
        raise click.ClickException("\n".join(lines)) from None
    click.echo(_json(reading, lineup) if as_json else "\n".join(_table(reading, lineup)))


def _skipped(reading: "Reading") -> list[dict[str, object]]:
    return [{"row": row.row, "why": render(row.why, "en")} for row in reading.rows if row.why]


def _marked(reading: "Reading") -> list[dict[str, object]]:
    labels = {column.position: column.heading or column.letter for column in reading.table}
    return [
        {"row": row.row, "column": labels.get(at, ""), "why": render(problem, "en")}
        for row in reading.rows
        for at, problem in row.problems.items()
        if row.ticked or problem.key != "lists.no_name"
    ]


def left_out(reading: "Reading") -> Iterator[str]:
    """A line for each row that is left out, and for each cell to look at."""
    yield from ("Left out row {row}: {why}".format(**each) for each in _skipped(reading))
    yield from ("Look at row {row}, {column}: {why}".format(**each) for each in _marked(reading))


def _json(reading: "Reading", lineup: "Assignment") -> str:
    import json

    from referee.day.people.person import called_name
    from referee.day.people.stature import stretch_cm

    members = [
        {"name": person.name, "called": called_name(person), "span_cm": stretch_cm(person)}
        for person in reading.people
    ]
    squads = [
        {
            "members": [members[position] for position in team.members],
            "setter": None if team.setter is None else members[team.setter],
        }
        for team in lineup.teams
    ]
    officials = [members[position] for position in lineup.officials]
    answer = {"teams": squads, "officials": officials, "heats": lineup.heats}
    notes = {"skipped": _skipped(reading), "marked": _marked(reading)}
    return json.dumps(answer | notes, ensure_ascii=False, indent=2)


def _table(reading: "Reading", lineup: "Assignment") -> Iterator[str]:
    from referee.day.people.stature import is_child, is_measured, is_tall, stretch_cm
    from referee.day.teams.course import courses

    people = reading.people

    def row(label: object, person: "Person") -> str:
        guess = "" if is_measured(person) else "~"
        size = f"{guess}{stretch_cm(person):.0f} cm"
        kind = "child" if is_child(person) else "tall" if is_tall(person) else ""
        group = f" ({person.group})" if person.group else ""
        return f"  {label:>6}  {size:>7}  {kind:<5}  {person.name}{group}"

    yield f"{len(people)} people"
    labels = [(column.field, f"“{column.heading or column.letter}”") for column in reading.table]
    yield "Read: " + ", ".join(f"{field} from {at}" for field, at in labels if field != "ignore")
    if ignored := [at for field, at in labels if field == "ignore"]:
        yield "Ignored: " + ", ".join(ignored)
    yield from (f"Above the headings: {title}" for title in reading.titles)
    yield from left_out(reading)
    for number, heat in enumerate(lineup.heats, 1):
        worms = [[people[position] for position in lineup.teams[index].members] for index in heat]
        hands, elbows = courses(worms, None)
        yield f"\nHeat {number}: course {hands.length_m} m ({elbows.length_m} m with linked elbows)"
        for index, worm in zip(heat, worms, strict=True):
            team = lineup.teams[index]
            name = f" ({team.name})" if team.name else ""
            yield f"\nTeam {index + 1}{name}: {sum(map(stretch_cm, worm)) / 100:.2f} m"
            yield from (row(hat, person) for hat, person in enumerate(worm, 1))
            if team.setter is not None:
                yield row("setter", people[team.setter])
    if lineup.officials:
        yield "\nOfficials"
        yield from (row("", people[position]) for position in lineup.officials)
