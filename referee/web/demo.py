"""The demo's players and referee. They send the same commands as people do."""

import secrets
from contextlib import suppress
from random import Random
from typing import Any

import gevent
import msgspec

from referee.day.model import Holder
from referee.errors import Refusal
from referee.games.wuermeln.model import FACES
from referee.web.routes.auth import Served

REFEREE = Holder("referee")
TEAM_NAMES = ("Wrigglers", "Early Birds", "Bookworms", "Compost Crew", "Night Crawlers")
# Three and a half times a worm of seven.
COURSE = 24.5
SECONDS = {"bidding": 1.0, "choosing": 4, "moving": 6, "finished": 14}


class Bots:
    def __init__(self, served: Served, pace: float) -> None:
        self._served, self._pace, self._rng = served, pace, Random()
        self._send(REFEREE, {}, "start", game="wuermeln")
        for team, name in enumerate(TEAM_NAMES, 1):
            self._send(REFEREE, {}, "rename", team=team, name=name)

    def play(self) -> None:
        while True:
            seen = self._view()
            gevent.sleep(SECONDS.get(seen.get("phase", ""), 1) * self._pace)
            view = self._view()
            # A person may have moved things on, or started a game that bots do not know.
            if view["game"] == "wuermeln" and view["step"] == seen.get("step"):
                with suppress(Refusal):
                    self._act(view)

    def _view(self) -> dict[str, Any]:
        return msgspec.json.decode(self._served.live.views.of(REFEREE, None), type=dict[str, Any])

    def _send(self, holder: Holder, view: dict[str, Any], kind: str, **fields: object) -> None:
        command = {"id": secrets.token_hex(8), "type": kind, "step": view.get("step"), **fields}
        self._served.desk.act(holder, msgspec.json.encode(command))

    def _act(self, view: dict[str, Any]) -> None:
        phones = self._served.live.sockets.devices()
        seats = {worm: Holder("team", team["id"]) for worm, team in view["teams"].items()}
        bots = {worm: seat for worm, seat in seats.items() if seat not in phones}
        worms, x, pick = view["worms"], view["lone_x"], self._rng.choice
        late = [
            worm for worm in bots if not worms[worm]["ready"] and "withdrawn" not in worms[worm]
        ]
        home = [move["worm"] for move in view["order"] if worms[move["worm"]]["ground"] >= COURSE]
        if view["phase"] == "finished":
            self._send(REFEREE, view, "rematch")
        elif "reveal" in view["may"]:
            self._send(REFEREE, view, "reveal")
        elif view["phase"] == "bidding" and late:
            worm = pick(late)
            faces = [f for f in FACES if f not in (*worms[worm]["barred"], *view["blocked"])]
            self._send(bots[worm], view, "bid", worm=worm, face=pick(faces))
        elif view["phase"] == "choosing" and x in bots:
            self._send(bots[x], view, "choose", number=max(view["free"]))
        elif view["phase"] == "moving" and x in bots and not view["swing"] and not home:
            # Towards the goal's first position, so that it does not wander off.
            degrees = pick((30, 45)) * (-1 if view["goal"]["degrees"] > 0 else 1)
            self._send(bots[x], view, "gate", pivot=pick(("left", "right")), degrees=degrees)
        elif home:
            self._send(REFEREE, view, "win", worm=home[0])
        elif view["phase"] == "moving":
            self._send(REFEREE, view, "next_turn")
