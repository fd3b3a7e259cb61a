"""`wuermeln serve` and `wuermeln demo`."""

import io
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_data_path

from referee.catalogue import say

if TYPE_CHECKING:
    from referee.web.host import Served

# macOS keeps 5000 for itself.
PORT = 8035


def listening_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--public-url", metavar="URL", help="The address of a proxy in front."),
        click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True),
        click.option("--host", metavar="ADDR", default="0.0.0.0", help="Listen only here."),
    ):
        command = option(command)
    return command


_browser_option = click.option("--no-browser", is_flag=True, help="Do not open a browser.")
event_option = click.option(
    "--event",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The event file. By default it is in your data folder.",
)


def event_or_default(event: Path | None) -> Path:
    return event or user_data_path("wuermeln-referee", appauthor=False) / "event.sqlite"


@click.command()
@event_option
@listening_options
@_browser_option
@click.option("--tunnel", is_flag=True, help="Also serve over the internet, through cloudflared.")
def serve(event: Path | None, tunnel: bool, no_browser: bool, **where: Any) -> None:
    """Create or resume an event and serve it to the hall."""
    from referee.day.model import Holder
    from referee.web.server.tunnel import cloudflared

    if tunnel:
        # Refuses before an event file is made.
        cloudflared()
        click.echo(say("en", "tunnel.start.text"), err=True)
    with _serving(event_or_default(event), **where) as served:
        link = served.ledger.link(Holder("referee"))
        _announce(served, "serve.referee", link)
        if tunnel:
            served.tunnel.listeners.append(partial(_report_tunnel, served))
            served.tunnel.start(served.where)
        if not no_browser:
            _open(link)


@click.command()
@click.option("--pace", type=click.FloatRange(0.01, 10), default=1.0, help="2 is twice as slow.")
@click.option("--board", is_flag=True, help="Play on the board, not a live race.")
@listening_options
@_browser_option
def demo(pace: float, board: bool, no_browser: bool, **where: Any) -> None:
    """Let bots play on a throw-away event. Any phone can take over a team."""
    import gevent

    from referee.day.model import Holder
    from referee.web.demo import Bots

    with (
        tempfile.TemporaryDirectory() as folder,
        _serving(Path(folder, "demo.sqlite"), **where) as served,
    ):
        bots = Bots(served, pace, "board" if board else "live")
        gevent.spawn(bots.play)
        link = served.ledger.link
        team, watch = link(Holder("team", 1)), link(Holder("watch"))
        click.echo(say("en", "serve.referee", link=link(Holder("referee"))))
        click.echo(say("en", "serve.projector", link=watch))
        _announce(served, "serve.take_over", team)
        if not no_browser:
            _open(watch)


def _serving(event: Path, **where: Any) -> AbstractContextManager["Served"]:
    # Imported here, as the server's libraries would slow the start of every other subcommand.
    from referee.web.server.startup import serving

    return serving(event, **where)


def _announce(served: "Served", key: str, link: str) -> None:
    import qrcode

    code, picture = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(link)
    code.print_ascii(picture, invert=True)
    # One write, with the link first, for scripts that wait for it.
    lines = [say("en", key, link=link), picture.getvalue()]
    click.echo("\n".join([*lines, say("en", "serve.running", path=str(served.ledger.file.path))]))


def _report_tunnel(served: "Served") -> None:
    from referee.day.model import Holder

    if served.tunnel.state == "on":
        _announce(served, "serve.online", served.ledger.link(Holder("referee")))
    elif served.tunnel.state != "off":
        click.echo(say("en", f"tunnel.{served.tunnel.state}"), err=True)


def _open(link: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
