"""What a race costs on the air: real pages in Chromium, with every byte counted by a relay."""

import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page

from benchmarks import table
from tests.chromium import chromium
from tests.proxy import Proxy
from tests.screens.hall import PHONE
from tests.served import COLOURS, Server

TARGET = 15_000
# The bids of ten turns, from Red to Purple. Four have a lone X, which costs the most.
TURNS = ("34566", "6X347", "55734", "7436X", "36654", "47X53", "53377", "64573", "X5446", "75634")
# A beat apart, so that no two commands share an update and a beat confirms each.
PAUSE_SECONDS = 2
IDLE_SECONDS = 20
NAMES = ("Maria", "Tom", "Aylin", "Jonas", "Priya", "Lukas", "Chen", "Sofia", "Emeka", "Hanna")


def run(folder: Path) -> None:
    with Server(folder / "traffic.sqlite") as server, chromium() as browser, ExitStack() as stack:
        keys = _five_named_teams(server)
        spectator, team = (stack.enter_context(Proxy(server.port)) for _ in range(2))
        links = {"A spectator": spectator, "A team's phone, which bids": team}
        _connect(browser, spectator, f"watch#{keys['watch']}")
        phone = _connect(browser, team, f"team#{keys['red']}")
        began = time.monotonic()
        for bids in TURNS:
            _play_turn(server, phone, keys, bids)
        played = {title: link.received for title, link in links.items()}
        unplayed_seconds = max(0, 60 * len(TURNS) - (time.monotonic() - began))
        phone.wait_for_timeout(1000 * IDLE_SECONDS)
        idle = {title: (links[title].received - played[title]) / IDLE_SECONDS for title in links}
    columns = ("Received", "Target", "Each idle minute", "With turns of a minute")
    table.heading("Connecting and ten turns", *columns)
    for title, size in played.items():
        rate, verdict = idle[title], table.judged("≤ 15 KB", size <= TARGET)
        slow = size + rate * unplayed_seconds
        table.row(title, f"{size:,} B", verdict, f"{60 * rate:,.0f} B", f"{slow:,.0f} B")


def _five_named_teams(server: Server) -> dict[str, str]:
    chance = Random(1)
    names = [f"{chance.choice(NAMES)} {chance.choice(NAMES)}son" for _ in range(35)]
    server.send("add_people", people=[{"name": name} for name in names])
    server.send("form_teams", **server.json("GET", "/api/proposal"))
    return dict(server.send("start_fixture", fixture=1)["keys"])


def _connect(browser: Browser, link: Proxy, path: str) -> Page:
    """The count starts with the second visit, when the page's files are in the cache."""
    page = browser.new_page(
        viewport={"width": PHONE[0], "height": PHONE[1]}, locale="en", reduced_motion="reduce"
    )
    for _ in range(2):
        page.goto("about:blank")
        link.received = 0
        page.goto(f"{link.url}/{path}")
        page.get_by_text("Turn 1").first.wait_for()
        page.wait_for_timeout(1000 * PAUSE_SECONDS)
    return page


def _play_turn(server: Server, phone: Page, keys: dict[str, str], bids: str) -> None:
    def send(kind: str, key: str | None = None, **fields: object) -> None:
        phone.wait_for_timeout(1000 * PAUSE_SECONDS)
        server.send(kind, key, **fields)

    for name in (f"Bid {bids[0]}", f"Lock in {bids[0]}"):
        phone.get_by_role("button", name=name, exact=True).click()
    for worm, face in zip(COLOURS[1:], bids[1:], strict=True):
        send("bid", keys[worm], worm=worm, face=face)
    send("reveal")
    if (view := server.view())["phase"] == "choosing":
        send("choose", number=view["free"][0])
    send("next_turn")
    phone.wait_for_timeout(1000 * PAUSE_SECONDS)
