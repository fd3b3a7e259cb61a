"""What a turn costs on the air: real pages in Chromium, with every byte counted by a relay."""

import json
import time
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks import table
from benchmarks.events import BIDS
from tests.chromium import chromium
from tests.proxy import Proxy
from tests.screens.hall import PHONE, PROJECTOR
from tests.served import COLOURS, Server

# In real time, so that every beat and ping is in the count.
TURN_SECONDS = 60
TARGET = 1500
ACTIONS = (*COLOURS, "reveal", "next_turn")
# The costliest turn: all five move, and a lone X adds two calls.
COUNTED = dict(zip(COLOURS, "6X347", strict=True))
GUESSERS = 400
# The hall guesses all through the turn, in this many lots between two actions.
LOTS = 5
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


class Screen(NamedTuple):
    page: Page
    link: Proxy


class Race:
    """Five teams of seven named people, in a turn that is about to be counted."""

    def __init__(self, stack: ExitStack, browser: Browser, event: Path, turn: int) -> None:
        self._stack, self._browser = stack, browser
        self._server = server = stack.enter_context(Server(event))
        self._chance = chance = Random(turn)
        names = [f"{chance.choice(NAMES)} {chance.choice(NAMES)}son" for _ in range(35)]
        server.send("add_people", people=[{"name": name} for name in names])
        server.send("form_teams", **server.json("GET", "/api/proposal"))
        self._keys = server.send("start_fixture", fixture=1)["keys"]
        # The pages have been there for the last few turns, or from the start.
        watched = min(3, turn - 1)
        self._earlier = turn - 1 - watched
        self._begin()
        self.screens = self._screens()
        for _ in range(watched):
            for action in ACTIONS:
                self.play(action, {worm: self._chance.choice("3456") for worm in COLOURS})
                self.wait(0.05)

    def _begin(self) -> None:
        if self._earlier:
            self._server.send("paper", turns=[{"bids": BIDS}] * self._earlier)

    def _screens(self) -> dict[str, Screen]:
        return {
            "A spectator's phone": self._open("watch", self._keys["watch"]),
            "At a projector's size": self._open("watch", self._keys["watch"], PROJECTOR),
            "A team's phone": self._open("team", self._keys["red"]),
        }

    def _open(self, path: str, key: str, size: tuple[int, int] = PHONE) -> Screen:
        link = self._stack.enter_context(Proxy(self._server.port))
        # Nothing is sent for an animation, and it would take the processor from the other pages.
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce"
        )
        page = self._stack.enter_context(context).new_page()
        page.goto(f"{link.url}/{path}#{key}")
        page.get_by_text(f"Turn {self._earlier + 1}").first.wait_for()
        return Screen(page, link)

    def _bidder(self) -> Page:
        return self.screens["A team's phone"].page

    def counted(self) -> dict[str, Proxy]:
        return {title: screen.link for title, screen in self.screens.items()}

    def wait(self, seconds: float) -> None:
        next(iter(self.screens.values())).page.wait_for_timeout(1000 * seconds)

    def between_actions(self) -> None:
        pass

    def play(self, action: str, bids: dict[str, str]) -> None:
        if action == "red":
            _bid(self._bidder(), bids[action])
        elif action in COLOURS:
            self._server.send("bid", self._keys[action], worm=action, face=bids[action])
        else:
            self._server.send(action)


class GuessedRace(Race):
    """The same, before a hall that guesses, and with Red's people on their own phones."""

    def _begin(self) -> None:
        self._hall = Random(0)
        if self._earlier:
            self._guess(GUESSERS)
        super()._begin()

    def _screens(self) -> dict[str, Screen]:
        people = {
            each["key"]: self._server.view(each["key"]) for each in self._server.day()["people"]
        }
        self._own = {
            view["me"]["hat"]: self._open("me", key)
            for key, view in people.items()
            if view["me"]["colour"] == "red" and (self._earlier or "bid" in view["may"])
        }
        return {
            "A spectator who guesses": self._open("watch", self._keys["watch"]),
            f"At a projector's size, with {GUESSERS} guessing": self._open(
                "watch", self._keys["watch"], PROJECTOR
            ),
        }

    def _holder(self) -> Screen:
        return self._own[self._server.view()["worms"]["red"]["holder"]]

    def _bidder(self) -> Page:
        return self._holder().page

    def counted(self) -> dict[str, Proxy]:
        return super().counted() | {"A person's own, who bids": self._holder().link}

    def between_actions(self) -> None:
        self._guess(-(-GUESSERS // (LOTS * len(ACTIONS))))

    def play(self, action: str, bids: dict[str, str]) -> None:
        if action == "yellow":
            page = self.screens["A spectator who guesses"].page
            winner = ["Green"] * self._server.view(self._keys["watch"])["guessing"]["winner"]
            for name in ("Clash", *winner):
                with page.expect_response("**/api/guess"):
                    page.get_by_role("button", name=name, exact=True).click()
        super().play(action, bids)

    def _guess(self, people: int) -> None:
        key = self._keys["watch"]
        asked = self._server.view(key)["guessing"]
        options = {asked["turn"]: ("clash", "no_clash")} | ({0: COLOURS} if asked["winner"] else {})
        for _, (turn, answers) in product(range(people), options.items()):
            guess = {"poll": asked["poll"], "token": str(self._hall.random()), "turn": turn}
            guess["answer"] = self._hall.choice(answers)
            self._server.json("POST", "/api/guess", json.dumps(guess), key)


def _bid(phone: Page, face: str) -> None:
    for name in (f"Bid {face}", f"Lock in {face}"):
        phone.get_by_role("button", name=name, exact=True).click()
    phone.get_by_text("Locked in").first.wait_for()


def run(folder: Path) -> None:
    with chromium() as browser, ExitStack() as stack:
        races = [
            (turn, kind(stack, browser, folder / f"traffic-{kind.__name__}-{turn}.sqlite", turn))
            for kind, turn in product((Race, GuessedRace), (1, 50))
        ]
        wait = races[0][1].wait
        wait(2.5)
        links = {(title, n): link for n, race in races for title, link in race.counted().items()}
        before, began = {place: link.received for place, link in links.items()}, time.monotonic()
        # Far enough apart that no two actions share an update.
        for number, (action, lot) in enumerate(product(ACTIONS, range(LOTS)), 1):
            for _, race in races:
                if lot == 0:
                    race.play(action, COUNTED)
                race.between_actions()
            until = began + TURN_SECONDS * number / (len(ACTIONS) * LOTS)
            wait(max(0, until - time.monotonic()))
        sizes = {place: link.received - before[place] for place, link in links.items()}
    columns = ("Turn 1", "Turn 50", "Change", "Target")
    table.heading(f"Bytes received in a turn of {TURN_SECONDS} s", *columns)
    for title in dict.fromkeys(title for title, _ in sizes):
        early, later = sizes[title, 1], sizes[title, 50]
        verdict = table.judged("≤ 1.5 KB in both", max(early, later) <= TARGET)
        table.row(title, f"{early:,} B", f"{later:,} B", f"{later / early - 1:+.1%}", verdict)
