"""`wuermeln teams`: balanced teams from a sign-up list."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, BinaryIO

import click

if TYPE_CHECKING:
    from referee.day.people.lists import Reading
    from referee.day.people.person import Person
    from referee.day.teams.balance import Lineup


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def teams(file: BinaryIO, as_json: bool) -> None:
    """Make balanced teams from a sign-up list.

    FILE is text, CSV, TSV, xlsx or ods, or - for standard input. Leave the referee out of it.
    """
    from referee.day.people.lists import MAX_UPLOAD, read_list
    from referee.day.teams.balance import first_that_fits

    reading = read_list(file.read(MAX_UPLOAD + 1))
    _, lineup = first_that_fits(reading.people)
    click.echo(_json(reading.people, lineup) if as_json else "\n".join(_table(reading, lineup)))


def _json(people: Sequence["Person"], lineup: "Lineup") -> str:
    import json

    from referee.day.people.stature import stretch_cm

    members = [{"name": person.name, "span_cm": stretch_cm(person)} for person in people]
    squads = [
        {
            "members": [members[position] for position in team.members],
            "setter": None if team.setter is None else members[team.setter],
        }
        for team in lineup.teams
    ]
    officials = [members[position] for position in lineup.officials]
    answer = {"teams": squads, "officials": officials, "heats": lineup.heats}
    return json.dumps(answer, ensure_ascii=False, indent=2)


def _table(reading: "Reading", lineup: "Lineup") -> Iterator[str]:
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
    if reading.columns:
        yield "Read: " + ", ".join(f"{field} from “{at}”" for field, at in reading.columns.items())
    if reading.ignored:
        yield "Ignored: " + ", ".join(f"“{heading}”" for heading in reading.ignored)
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
