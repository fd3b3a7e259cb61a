"""The `wuermeln` command. Each subcommand imports its machinery only when it runs."""

import io
import sys
from typing import Any

import click

from referee.catalogue import render
from referee.cli import host, paperwork, pocket, restore, serve, teams
from referee.errors import Refusal


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # Names may be in any script, and Windows pipes default to a narrow code page.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(render(refusal.phrase, "en")) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from None


@click.group(
    cls=_Commands,
    commands=[
        serve.serve,
        serve.demo,
        host.host,
        host.hosted,
        paperwork.print_kit,
        teams.teams,
        paperwork.export,
        restore.restore,
        pocket.pocket,
    ],
)
@click.version_option(package_name="wuermeln-referee")
def main() -> None:
    """The referee's tool for Live Action Würmeln."""
