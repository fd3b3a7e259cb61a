"""`wuermeln pocket`."""

from pathlib import Path

import click

from referee.catalogue import say


@click.command()
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where to write index.html, its files and wuermeln.html.",
)
def pocket(out: Path) -> None:
    """Write the edition that runs in a browser alone."""
    from referee.pocket.build import site

    site.write(out)
    click.echo(say("en", "pocket.written", file=str(out / site.ONE_FILE), folder=str(out)))
