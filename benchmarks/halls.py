"""A race with all its screens, on the product or on the peer, behind one interface."""

import json
import os
import secrets
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.events import BIDS, TURNS
from benchmarks.wire import Connection, EventStream, WebSocket, Wire
from tests.served import COLOURS, Server

PEER = Path(__file__).with_name("peer")
ARRIVING_TOGETHER = 100


class Hall(ABC):
    # The tablet, then the phones, then the watchers.
    screens: list[Any]
    turn = 1

    @abstractmethod
    def bid(self, team: int) -> None: ...

    @abstractmethod
    def reveal(self) -> None: ...

    @abstractmethod
    def go_on(self, *, rematch: bool) -> None: ...

    @abstractmethod
    def is_current(self, screen: Any) -> bool:
        """Whether it shows all that has been sent."""

    def bid_together(self) -> None:
        for team in range(len(BIDS)):
            self.bid(team)

    def open_next_turn(self, wire: Wire) -> None:
        self.turn = self.turn % TURNS + 1
        self.go_on(rematch=self.turn == 1)
        wire.until(self.screens, self.is_current)


def _groups(count: int) -> list[int]:
    return [min(ARRIVING_TOGETHER, count - done) for done in range(0, count, ARRIVING_TOGETHER)]


class OurHall(Hall):
    """Connected as the pages are: by Socket.IO, and the watchers by server-sent events."""

    def __init__(
        self,
        wire: Wire,
        server: Server,
        phones_each: int,
        watchers: int,
        port: int | None = None,
        base: str = "",
    ) -> None:
        self._server, self._base, port = server, base, port or server.port
        keys = server.view()["keys"]
        self._keys = [server.key, *[keys[worm] for worm in COLOURS] * phones_each]
        self.screens = [*wire.websockets(port, len(self._keys), base)]
        for screen, key in zip(self.screens, self._keys, strict=True):
            screen.say("40" + json.dumps({"key": key, "updates": True}))
        wire.until(self.screens, lambda screen: screen.page.view)
        for count in _groups(watchers):
            new = [wire.add(EventStream(port, keys["watch"], base)) for _ in range(count)]
            wire.until(new, lambda screen: screen.page.view)
            self.screens += new
        self._lines = [wire.add(Connection(port)) for _ in range(len(COLOURS) + 1)]
        self._awaited = ("bidding", False)

    def _post(self, sender: int, kind: str, **fields: str) -> None:
        page = self.screens[sender].page
        command = {"id": secrets.token_hex(8), "type": kind, "step": page.view["step"], **fields}
        self._lines[sender].sock.sendall(
            f"POST {self._base}/api/commands HTTP/1.1\r\n"
            f"Authorization: Bearer {self._keys[sender]}\r\n"
            f"Held: {page.tag}\r\nContent-Length: {len(body := json.dumps(command))}\r\n\r\n"
            f"{body}".encode()
        )

    def bid(self, team: int) -> None:
        self._awaited = ("bidding", True)
        self._post(team + 1, "bid", worm=COLOURS[team], face=BIDS[COLOURS[team]])

    def reveal(self) -> None:
        self._awaited = ("moving", False)
        self._post(0, "reveal")

    def go_on(self, *, rematch: bool) -> None:
        self._awaited = ("bidding", False)
        if rematch:
            self._server.send("win", worm="red")
            self._server.send("rematch")
        else:
            self._post(0, "next_turn")

    def is_current(self, screen: Connection) -> bool:
        phase, all_ready = self._awaited
        # The peer's messages are only counted. Ours are applied in full before the next turn.
        if phase == "moving" and b'"phase":"moving"' in screen.page.patches[-1][0]:
            return True
        view = screen.page.view
        if view["phase"] != phase:
            return False
        return not all_ready or all(worm["ready"] for worm in view["worms"].values())


class PeerHall(Hall):
    """Every screen is on a WebSocket. The referee is a sixth player."""

    def __init__(
        self, wire: Wire, port: int, phones_each: int, watchers: int, match: str = "match"
    ) -> None:
        self.screens, self._moves, self._match = [], 0, match
        players: list[str | None] = [*"5", *"01234" * phones_each, *[None] * watchers]
        for count in _groups(len(players)):
            new = wire.websockets(port, count)
            for screen in new:
                screen.say("40/worms,")
            wire.until(new, lambda screen: screen.joined)
            for screen, player in zip(new, players[len(self.screens) :], strict=False):
                screen.say("42/worms," + json.dumps(["sync", match, player, None, 6]))
            wire.until(new, lambda screen: screen.synced)
            self.screens += new

    def _move(self, screen: WebSocket, player: int, move: str, *values: str) -> None:
        payload = {"type": move, "args": values, "playerID": str(player)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        screen.say("42/worms," + json.dumps(["update", action, 0, self._match, str(player)]))
        self._moves += 1

    def bid(self, team: int) -> None:
        self._move(self.screens[team + 1], team, "bid", BIDS[COLOURS[team]])

    def reveal(self) -> None:
        self._move(self.screens[0], 5, "reveal")

    def go_on(self, *, rematch: bool) -> None:
        self._move(self.screens[0], 5, "rematch" if rematch else "next_turn")

    def is_current(self, screen: WebSocket) -> bool:
        return screen.moves == self._moves


@contextmanager
def listening(*command: str | Path, **options: Any) -> Iterator[int]:
    """Runs a program, and gives the port that it prints first."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline().split()[1])
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def peer_running(*options: str) -> Iterator[int]:
    if not (PEER / "node_modules" / "boardgame.io").is_dir():
        install = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--silent"]
        subprocess.run(install, cwd=PEER, check=True)
    production = os.environ | {"NODE_ENV": "production"}
    with listening("node", PEER / "server.cjs", *options, env=production) as peer:
        yield peer
