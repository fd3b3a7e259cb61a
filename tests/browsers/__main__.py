"""`scripts/other-browsers`: a race in Firefox and in WebKit, on the server and in the pocket."""

import base64
import json
import tempfile
from pathlib import Path

import click

from tests.browsers.drivers import firefox, until, webkit
from tests.pocket_site import hosted, written
from tests.served import Server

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


def race(tablet, projector):
    """Without a projector, the tablet is looked at in its place."""
    projector = projector or tablet
    tablet.tap("Start the race")
    for turn, cards in enumerate(("7 3 4 5 6", "5 5 7 6 4"), 1):
        projector.sees(f"Turn {turn}")
        colours = ("Red", "Yellow", "Blue", "Green", "Purple")
        tablet.tap(*map(" ".join, zip(colours, cards.split(), strict=True)), "Reveal", "Next turn")
    tablet.sees("Turn 3")
    tablet.reload()
    tablet.sees("Turn 3")
    tablet.tap("Blue\n", "Wins by decision")
    projector.sees("Blue wins")
    tablet.tap("Menu", "Prepare", "4")
    tablet.until("document.querySelector('.preview img')?.naturalWidth")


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
                    race(tablet, None if alone else projector)
                    for kind, window in (("tablet", tablet), ("projector", projector)):
                        window.close(pictures and pictures / f"{name}-{edition}-{kind}.png")
                    note = ", without a projector" if alone else ""
                    click.echo(f"{browser.name}, {edition}: a race was played{note}")


if __name__ == "__main__":
    main(prog_name="scripts/other-browsers")
