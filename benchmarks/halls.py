"""A race with all its screens, on the product or on the peer, behind one interface."""

import json
import os
import socket
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.product import BIDS, Product, running
from benchmarks.wire import Sign, Wire, holding, say
from tests.served import COLOURS

PEER = Path(__file__).with_name("peer")
ARRIVING_TOGETHER = 100
TURNS = 9


def all_ready(data: bytes) -> bool:
    return data.count(b'"ready":true', max(0, data.rfind(b'"phase":"bidding"'))) == len(COLOURS)


class Hall(ABC):
    pid: int
    tablet: socket.socket
    # The tablet, then the phones, then the watchers.
    screens: list[socket.socket]
    turn = 1

    @abstractmethod
    def bid_together(self) -> None: ...

    @abstractmethod
    def reveal(self) -> None: ...

    @abstractmethod
    def go_on(self, *, rematch: bool) -> None: ...

    def showing(self, phase: str) -> Sign:
        return holding(f'"turn":{self.turn},"phase":"{phase}"'.encode())

    def open_next_turn(self, wire: Wire) -> None:
        self.turn = self.turn % TURNS + 1
        self.go_on(rematch=self.turn == 1)
        wire.until(self.screens, self.showing("bidding"))


def _groups(count: int) -> list[int]:
    return [min(ARRIVING_TOGETHER, count - done) for done in range(0, count, ARRIVING_TOGETHER)]


class OurHall(Hall):
    """The tablet and the phones are on Socket.IO, and the watchers on server-sent events."""

    def __init__(self, wire: Wire, product: Product, phones_each: int, watchers: int) -> None:
        self.pid, self._product = product.pid, product
        keys = product.view["keys"]
        seats = [product.key, *[keys[worm] for worm in COLOURS] * phones_each]
        self.screens = wire.websockets(product.port, len(seats))
        self.tablet = self.screens[0]
        for sock, key in zip(self.screens, seats, strict=True):
            say(sock, "40" + json.dumps({"key": key}))
        wire.until(self.screens, holding(b'"phase"'))
        stream = f"GET /api/stream?key={keys['watch']} HTTP/1.1\r\n\r\n".encode()
        for count in _groups(watchers):
            self.screens += (new := [wire.dial(product.port, stream) for _ in range(count)])
            wire.until(new, holding(b'"phase"'))
        self._lines = {key: wire.dial(product.port) for key in seats[: len(COLOURS) + 1]}

    def _post(self, key: str, body: bytes) -> None:
        head = f"Authorization: Bearer {key}\r\nContent-Length: {len(body)}\r\n\r\n"
        self._lines[key].sendall(b"POST /api/commands HTTP/1.1\r\n" + head.encode() + body)

    def bid_together(self) -> None:
        keys = self._product.view["keys"]
        for worm, face in BIDS.items():
            self._post(keys[worm], self._product.command("bid", worm=worm, face=face))

    def reveal(self) -> None:
        self._post(self._product.key, self._product.command("reveal"))

    def go_on(self, *, rematch: bool) -> None:
        self._product.view = json.loads(self._product.request("/api/view"))
        if rematch:
            self._product.send("win", worm="red")
        self._product.send("rematch" if rematch else "next_turn")


class PeerHall(Hall):
    """Every screen is on a WebSocket. The referee is a sixth player."""

    def __init__(self, wire: Wire, pid: int, port: int, phones_each: int, watchers: int) -> None:
        self.pid, self.screens = pid, []
        players: list[str | None] = [*"5", *"01234" * phones_each, *[None] * watchers]
        for count in _groups(len(players)):
            new = wire.websockets(port, count)
            for sock in new:
                say(sock, "40/worms,")
            wire.until(new, holding(b"40/worms,"))
            for sock, player in zip(new, players[len(self.screens) :], strict=False):
                say(sock, "42/worms," + json.dumps(["sync", "match", player, None, 6]))
            wire.until(new, holding(b'"phase"'))
            self.screens += new
        self.tablet = self.screens[0]

    def _move(self, sock: socket.socket, player: int, move: str, *values: str) -> None:
        payload = {"type": move, "args": values, "playerID": str(player)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        say(sock, "42/worms," + json.dumps(["update", action, 0, "match", str(player)]))

    def bid_together(self) -> None:
        for player, face in enumerate(BIDS.values()):
            self._move(self.screens[player + 1], player, "bid", face)

    def reveal(self) -> None:
        self._move(self.tablet, 5, "reveal")

    def go_on(self, *, rematch: bool) -> None:
        self._move(self.tablet, 5, "rematch" if rematch else "next_turn")


@contextmanager
def peer_running() -> Iterator[tuple[int, int]]:
    """Its process id and its port."""
    if not (PEER / "node_modules" / "boardgame.io").is_dir():
        install = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--silent"]
        subprocess.run(install, cwd=PEER, check=True)
    production = os.environ | {"NODE_ENV": "production"}
    with running("node", PEER / "server.cjs", env=production) as (pid, line):
        yield pid, int(line.split()[1])
