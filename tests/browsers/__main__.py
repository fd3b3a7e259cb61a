"""`scripts/other-browsers`: a race in Firefox and in WebKit, on the server and in the pocket."""

import base64
import json
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click

from tests.browsers.drivers import firefox, until, webkit
from tests.pocket_site import hosted, written
from tests.served import COLOURS, Server

BROWSERS = {"firefox": firefox, "webkit": webkit}
# The middle of the first button of this name that a tap would reach.
FIND = """((name) => {
  for (const button of document.querySelectorAll("button:enabled:not([aria-disabled=true])")) {
    if (!(button.ariaLabel ?? button.innerText).trim().startsWith(name)) continue;
    button.scrollIntoView({ block: "nearest" });
    const box = button.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (button.contains(document.elementFromPoint(...at))) return at;
  }
})"""
# A page that cannot read its updates reconnects for complete views, and looks just the same.
# Only an update is in base 64.
COUNT_UPDATES = """(() => {
  window.counted = { updates: 0, closed: 0 };
  const count = (name, owner, method) => {
    owner[method] = new Proxy(owner[method], {
      apply: (...call) => (counted[name]++, Reflect.apply(...call)),
    });
  };
  count("updates", window, "atob");
  for (const line of [WebSocket, EventSource]) count("closed", line.prototype, "close");
  return true;
})()"""
# The first page comes ahead of the others.
WHOLE_PREVIEW = """((pages) => pages.length > 1 && pages.every((page) => page.naturalWidth))(
  [...document.querySelectorAll(".preview img")])"""


class Window:
    def __init__(self, browser, url):
        self._browser, self._id = browser, browser.window()
        browser.go(self._id, url)

    def until(self, expression):
        try:
            return until(lambda: self._browser.evaluate(self._id, expression), expression)
        except TimeoutError as error:
            error.add_note(self._browser.evaluate(self._id, "document.body.innerText"))
            raise

    def sees(self, text):
        self.until(f"document.body.textContent.includes({json.dumps(text)})")

    def tap(self, *names):
        for name in names:
            self._browser.click(self._id, *self.until(f"{FIND}({json.dumps(name)})"))

    def reload(self):
        self._browser.reload(self._id)

    def close(self, picture):
        if picture:
            picture.write_bytes(base64.b64decode(self._browser.screenshot(self._id)))
        self._browser.close(self._id)


@contextmanager
def on_updates(*windows):
    for window in windows:
        window.until(COUNT_UPDATES)
    yield
    for window in windows:
        counted = window.until("counted")
        assert counted["updates"] and not counted["closed"], counted


def race(tablet, projector, served):
    """Without a projector, the tablet is looked at in its place."""
    projector = projector or tablet
    tablet.tap("Start the race")
    with on_updates(tablet, projector) if served else nullcontext():
        for turn, cards in enumerate(("7 3 4 5 6", "5 5 7 6 4"), 1):
            projector.sees(f"Turn {turn}")
            bids = map(" ".join, zip(map(str.title, COLOURS), cards.split(), strict=True))
            tablet.tap(*bids, "Reveal", "Next turn")
        tablet.sees("Turn 3")
    tablet.reload()
    tablet.sees("Turn 3")
    tablet.tap("Blue\n", "Wins by decision", "Blue wins")
    projector.sees("Blue wins")
    tablet.tap("Menu", "Prepare", "4")
    tablet.until(WHOLE_PREVIEW)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BROWSERS)))
@click.option("--pictures", type=click.Path(file_okay=False, exists=True, path_type=Path))
def main(names, pictures):
    """Plays in the named browsers, or in both. --pictures keeps each window's last screen."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        site = written(Path(scratch, "host", "site"))
        for name in names or BROWSERS:
            (home := Path(scratch, name)).mkdir()
            with (
                BROWSERS[name](home) as browser,
                Server(home / "event.sqlite") as server,
                hosted(site) as port,
            ):
                laptop, watch = (
                    f"http://127.0.0.1:{server.port}",
                    server.day()["tracks"]["1"]["watch"],
                )
                file, folder = (site / "wuermeln.html").as_uri(), f"http://127.0.0.1:{port}/site/"
                editions = {
                    "server": (f"{laptop}/referee#{server.key}", f"{laptop}/watch#{watch}"),
                    "folder": (folder, f"{folder}#projector"),
                    "file": (file, f"{file}#projector"),
                }
                for edition, (referee, screen) in editions.items():
                    projector, tablet = Window(browser, screen), Window(browser, referee)
                    # WebKit gives each window of a file an origin of its own.
                    alone = (name, edition) == ("webkit", "file")
                    race(tablet, None if alone else projector, served=edition == "server")
                    for kind, window in (("tablet", tablet), ("projector", projector)):
                        window.close(pictures and pictures / f"{name}-{edition}-{kind}.png")
                    note = ", without a projector" if alone else ""
                    click.echo(f"{browser.name}, {edition}: a race was played{note}")


if __name__ == "__main__":
    main(prog_name="scripts/other-browsers")
