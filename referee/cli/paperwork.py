"""`wuermeln print` and `wuermeln export`."""

from pathlib import Path
from typing import Any, BinaryIO

import click

from referee.catalogue import LANGUAGES, say
from referee.phrase import Illegal, Malformed

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("print")
@click.argument("parts", metavar="[PART]...", nargs=-1)
@click.option("--out", type=FILE, required=True, help="The PDF to write.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@click.option("--mono", is_flag=True, help="Black and white, with patterns for the teams.")
@click.option("--lang", type=click.Choice(LANGUAGES, case_sensitive=False), default="en")
@click.option("--roster", type=click.File("rb"), help="A sign-up list to make named teams from.")
@click.option("--event", type=FILE, help="An event file, for its teams, links and results.")
@click.option("--backs", is_flag=True, help="A back for every card, to print on both sides.")
@click.option("--pocket", is_flag=True, help="Pocket cards, six to a sheet.")
@click.option("--team", metavar="COLOUR", help="Reprint only this colour.")
@click.option("--heat", type=int, help="Reprint only this heat.")
@click.option("--hat", type=int, help="Reprint only this hat.")
@click.option("--track", type=int, help="The course, 1 or 2, of the poster and course sheet.")
@click.option("--font", type=click.File("rb"), help="A TrueType font for names in other scripts.")
@click.option("--numbers-only", is_flag=True, help="Leave out names that cannot be drawn.")
@click.option("--wifi", "ssid", metavar="NAME", default="", help="A Wi-Fi code for the poster.")
@click.option("--wifi-password", "password", default="", help="Its password.")
def print_kit(
    out: Path, roster: BinaryIO | None, event: Path | None, font: BinaryIO | None, **fields: Any
) -> None:
    """Make one PDF of the named parts, or of the whole kit.

    \b
    The kit:        cards hats pad signs rules, and with --event slips
    Set-up:         roster course
    Afterwards:     results certificates
    Other games:    rules-small rules-two rules-table rules-wurm-drin lawn
    """
    import msgspec

    from referee.desk import jobs
    from referee.desk.print_order import MAX_FONT, PrintOrder
    from referee.event.lists import MAX_UPLOAD, read_list

    if roster and event:
        raise Malformed("error.roster_and_event")
    if out.is_file() and out.stat().st_size:
        with out.open("rb") as old:
            if old.read(5) != b"%PDF-":
                raise Illegal("error.not_overwritten", path=str(out))
    fields["team"] = fields["team"] and fields["team"].lower()
    try:
        order = msgspec.convert(fields | {"font": font and font.read(MAX_FONT + 1)}, PrintOrder)
    except msgspec.ValidationError as error:
        raise Malformed("error.malformed", cause=str(error)) from None
    people = read_list(roster.read(MAX_UPLOAD + 1)).people if roster else ()
    made = jobs.printout(order, event, people)
    out.write_bytes(made.pdf)
    click.echo(say("en", "serve.printed", path=str(out), n=made.sheets))


@click.command()
@click.option("--event", type=FILE, required=True, help="The event file.")
@click.option("--format", "form", type=click.Choice(["csv", "json"]), required=True)
@click.option(
    "--separator",
    type=click.Choice([",", ";"]),
    default=",",
    help="Excel expects ; where decimals are written with a comma.",
)
def export(event: Path, form: str, separator: str) -> None:
    """Write the pads and results to standard output. It works while the server runs."""
    from referee.desk import jobs

    click.echo(jobs.export(event, form, separator), nl=False)
