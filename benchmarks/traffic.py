"""What a turn costs on the air: real pages in Chromium, with every byte counted by a relay."""

from contextlib import ExitStack
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page

from benchmarks import table
from benchmarks.events import BIDS
from tests.chromium import chromium
from tests.proxy import Proxy
from tests.served import COLOURS, Server

# In real time, so that every beat and ping is in the count.
TURN_SECONDS = 60
TARGET = 1500
NAMES = [
    "Maria",
    "Tom",
    "Aylin",
    "Jonas",
    "Priya",
    "Lukas",
    "Chen",
    "Sofia",
    "Emeka",
    "Hanna",
    "Mateo",
    "Ingrid",
]


class Race:
    """Five teams of seven named people, with Red's phone and a spectator's."""

    def __init__(self, stack: ExitStack, browser: Browser, event: Path, turn: int) -> None:
        self._server = server = stack.enter_context(Server(event))
        self._chance = chance = Random(turn)
        names = [f"{chance.choice(NAMES)} {chance.choice(NAMES)}son" for _ in range(35)]
        server.send("add_people", people=[{"name": name} for name in names])
        server.send("form_teams", **server.json("GET", "/api/proposal"))
        keys = server.send("start_fixture", fixture=1)["keys"]
        # The pages have been there for the last few turns, or from the start.
        watched = min(3, turn - 1)
        if earlier := turn - 1 - watched:
            server.send("paper", turns=[{"bids": BIDS}] * earlier)
        self.links = [stack.enter_context(Proxy(server.port)) for _ in range(2)]
        phones = [browser.new_context(viewport={"width": 390, "height": 750}) for _ in range(2)]
        self.pages = [stack.enter_context(phone).new_page() for phone in phones]
        for page, link, path in zip(self.pages, self.links, ("watch", "team"), strict=True):
            page.goto(f"{link.url}/{path}#{keys['red' if path == 'team' else 'watch']}")
            page.get_by_text(f"Turn {earlier + 1}").first.wait_for()
        for _ in range(watched):
            for action in (*COLOURS, "reveal", "next_turn"):
                self.play(action)
                self.pages[0].wait_for_timeout(50)

    def play(self, action: str) -> None:
        if action not in COLOURS:
            self._server.send(action)
            return
        view = self._server.view()
        face = self._chance.choice([f for f in "34567" if f not in view["worms"][action]["barred"]])
        if action == "red":
            _bid(self.pages[1], face)
        else:
            self._server.send("bid", view["keys"][action], worm=action, face=face)

    def received(self) -> list[int]:
        return [link.received for link in self.links]


def _bid(phone: Page, face: str) -> None:
    for name in (f"Bid {face}", f"Lock in {face}"):
        phone.get_by_role("button", name=name, exact=True).click()
    phone.get_by_text("Locked in").first.wait_for()


def run(folder: Path) -> None:
    with chromium() as browser, ExitStack() as stack:
        races = [Race(stack, browser, folder / f"traffic-{n}.sqlite", n) for n in (1, 50)]
        wait = races[0].pages[0].wait_for_timeout
        wait(2500)
        before, actions = [race.received() for race in races], (*COLOURS, "reveal", "next_turn")
        # Far enough apart that no two share an update.
        for action in actions:
            for race in races:
                race.play(action)
            wait(TURN_SECONDS * 1000 / len(actions))
        first, late = (
            [now - then for now, then in zip(race.received(), counts, strict=True)]
            for race, counts in zip(races, before, strict=True)
        )
    table.heading(f"Bytes received in a turn of {TURN_SECONDS} s", "Turn 1", "Turn 50", "Target")
    for title, early, later in zip(("A spectator", "A team's phone"), first, late, strict=True):
        verdict = table.judged("≤ 1.5 KB, and no more in turn 50", later <= early <= TARGET)
        table.row(title, f"{early:,} B", f"{later:,} B", verdict)
