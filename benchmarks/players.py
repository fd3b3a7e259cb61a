"""What a player waits for, on their own page and at the board, timed as on the tablet."""

import re
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.everything_else import Timed, tabulate
from benchmarks.tablet import UNTIL, timed_load, timed_tap
from tests.chromium import chromium
from tests.screens.hall import PHONE, TABLET
from tests.screens.stops.board import SKIP
from tests.served import COLOURS, Server

FACES, STEERING = ".board-dice", ".is-steered"
AGAINST_BOTS = [{"colour": colour, "bot": colour != "red"} for colour in COLOURS]
# The bots bid at random, and a clash with one leaves the person no move to time.
MOST_GAMES = 50


def run(folder: Path) -> None:
    with chromium() as browser:
        tabulate("Own page", folder, partial(_own_page, browser))
        tabulate("Board", folder, partial(_board, browser))


def _new_page(browser: Browser, size: tuple[int, int]) -> Page:
    return browser.new_page(locale="en", viewport={"width": size[0], "height": size[1]})


def _own_page(browser: Browser, event: Path, people: int) -> Timed:
    with Server(event) as server, _new_page(browser, PHONE) as page:
        server.send("start_fixture", fixture=1)
        key = next(p["key"] for p in server.day()["people"] if _has_the_die(server, p["key"]))
        yield "first load", timed_load(page, f"{server.url}/me#{key}", ".faces")
        for face in "67":
            yield "a face", timed_tap(page, f"Bid {face}", ".latch.go")
            yield "Lock in", timed_tap(page, f"Lock in {face}", ".locked [role=status]")
        server.send("win", worm="red", by_decision=True)
        page.reload(wait_until="commit")
        yield "a reload, with results", page.evaluate(UNTIL, [None, ".results"])


def _has_the_die(server: Server, key: str) -> bool:
    view = server.view(key)
    return "worms" in view and view["worms"][view["me"]["colour"]]["holder"] == view["me"]["hat"]


def _board(browser: Browser, event: Path, people: int) -> Timed:
    with Server(event) as server:
        for device, size in (("tablet", TABLET), ("phone", PHONE)):
            for name, seconds in _first_move(server, browser, size):
                yield f"{device}: {name}", seconds


def _first_move(server: Server, browser: Browser, size: tuple[int, int]) -> Timed:
    """The bots move within the person's commands. The clock stops as their playback begins."""
    for _ in range(MOST_GAMES):
        red = server.begin(format="board", worms=AGAINST_BOTS, extra_dice="none")["keys"]["red"]
        link = f"referee#{server.key}" if size == TABLET else f"team#{red}"
        with _new_page(browser, size) as page:
            tap = partial(timed_tap, page)
            yield "first load", timed_load(page, f"{server.url}/{link}", FACES)
            yield "a bid", tap("Bid 5", SKIP)
            yield "Skip", tap("Skip", f"{FACES}, {STEERING}")
            if not page.locator(STEERING).count():
                continue
            moved = f"{SKIP}, {FACES}"
            if size == TABLET:
                yield "Shortest way", tap("Shortest way", moved)
                yield "Undo", tap(re.compile("^Undo"), STEERING)
            # A finger's frames are the business of `board_frames`.
            for _ in range(4):
                page.keyboard.press("ArrowRight" if size == TABLET else "ArrowUp")
            yield "a steered move", tap(re.compile("^Stop at"), moved)
            return
    raise RuntimeError("The person never had a move")
