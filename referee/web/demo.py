"""The demo's players and referee. They choose like the board's bots, and send people's commands."""

import secrets
from contextlib import suppress
from math import ceil
from random import Random
from typing import Any

import gevent
import msgspec

from referee.day.model import Holder
from referee.errors import Refusal
from referee.games.wuermeln.board import bot_bids, bot_moves, bots
from referee.games.wuermeln.board.geometry import Floor, places
from referee.games.wuermeln.model import Colour, PadRow
from referee.web.host import Served

REFEREE = Holder("referee")
TEAM_NAMES = ("Wrigglers", "Early Birds", "Bookworms", "Compost Crew", "Night Crawlers")
SECONDS = {"bidding": 1.0, "choosing": 4, "moving": 6, "finished": 14}
# On the board each worm moves by a command of its own.
SECONDS_ON_BOARD = SECONDS | {"choosing": 3, "moving": 2.5}


class Bots:
    def __init__(self, served: Served, pace: float, form: str) -> None:
        self._served, self._pace, self._rng = served, pace, Random()
        self._send(REFEREE, {}, "start", game="wuermeln", format=form)
        for team, name in enumerate(TEAM_NAMES, 1):
            self._send(REFEREE, {}, "rename", team=team, name=name)

    def play(self) -> None:
        while True:
            seen = self._view()
            seconds = SECONDS_ON_BOARD if "floor" in seen else SECONDS
            gevent.sleep(seconds.get(seen.get("phase", ""), 1) * self._pace)
            view = self._view()
            # A person may have moved things on, or started a game that bots do not know.
            if view["game"] == "wuermeln" and view["step"] == seen.get("step"):
                with suppress(Refusal):
                    self._act(view)

    def _view(self) -> dict[str, Any]:
        return msgspec.json.decode(self._served.desk.views.of(REFEREE, None), type=dict[str, Any])

    def _send(self, holder: Holder, view: dict[str, Any], kind: str, **fields: object) -> None:
        command = {"id": secrets.token_hex(8), "type": kind, "step": view.get("step"), **fields}
        self._served.desk.act(holder, msgspec.json.encode(command))

    def _act(self, view: dict[str, Any]) -> None:
        phones = self._served.hub.devices()
        seats = {worm: Holder("team", team["id"]) for worm, team in view["teams"].items()}
        free = {worm: seat for worm, seat in seats.items() if seat not in phones}
        worms, x = view["worms"], view["lone_x"]
        late = [w for w in free if not worms[w]["ready"] and "withdrawn" not in worms[w]]
        if view["phase"] == "finished":
            self._send(REFEREE, view, "rematch")
        elif "reveal" in view["may"]:
            self._send(REFEREE, view, "reveal")
        elif view["phase"] == "bidding" and late:
            worm = self._rng.choice(late)
            face = bot_bids.cunning_bid(_sight(view, worm), worm, self._rng)
            self._send(free[worm], view, "bid", worm=worm, face=face)
        elif view["phase"] == "choosing" and x in free:
            number = bot_bids.number_for_x(view["free"], _to_go(view, x)[x])
            self._send(free[x], view, "choose", number=number)
        elif view["phase"] == "moving":
            (self._move_on_board if "floor" in view else self._move_live)(view, free)

    def _move_on_board(self, view: dict[str, Any], free: dict[str, Holder]) -> None:
        worm = view["floor"]["to_move"]
        if worm in free:
            number = next(move["number"] for move in view["order"] if move["worm"] == worm)
            plan = bot_moves.cunning(_floor(view), worm, number, may_swing=worm == view["lone_x"])
            move = bots.as_command(worm, plan)
            fields = {"path": move.path, "squirm": move.squirm, "swing": move.swing}
            self._send(free[worm], view, "move", worm=worm, **fields)

    def _move_live(self, view: dict[str, Any], free: dict[str, Holder]) -> None:
        x, pick = view["lone_x"], self._rng.choice
        grounds = {move["worm"]: view["worms"][move["worm"]]["ground"] for move in view["order"]}
        if home := [worm for worm, ground in grounds.items() if ground >= view["usual_course"]]:
            self._send(REFEREE, view, "win", worm=home[0])
        elif x in free and not view["swing"]:
            # Towards the goal's first position, so that it does not wander off.
            degrees = pick((30, 45)) * (-1 if view["goal"]["degrees"] > 0 else 1)
            self._send(free[x], view, "gate", pivot=pick(("left", "right")), degrees=degrees)
        else:
            self._send(REFEREE, view, "next_turn")


def _floor(view: dict[str, Any]) -> Floor:
    left, right = places(view["floor"]["posts"])
    return Floor(
        {worm: places(body) for worm, body in view["floor"]["worms"].items()}, (left, right)
    )


def _to_go(view: dict[str, Any], own: Colour) -> dict[Colour, int]:
    if "floor" in view:
        return bot_moves.steps_to_go(_floor(view), own)
    course = view["usual_course"]
    return {colour: max(1, ceil(course - worm["ground"])) for colour, worm in view["worms"].items()}


def _sight(view: dict[str, Any], own: Colour) -> bot_bids.Sight:
    racing = {colour: worm for colour, worm in view["worms"].items() if "withdrawn" not in worm}
    return bot_bids.Sight(
        barred={colour: worm["barred"] for colour, worm in racing.items()},
        blocked=view["blocked"],
        to_go=_to_go(view, own),
        pad=msgspec.convert(view["pad"], list[PadRow]),
        cunning_bots=racing.keys(),
    )
