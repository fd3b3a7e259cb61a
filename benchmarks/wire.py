"""The load: plain sockets read by one loop, with as little parsing as it takes to follow a race."""

import json
import re
import selectors
import socket
import time
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from wsproto.frame_protocol import FrameProtocol

from tests.updates import Page

PATIENCE_SECONDS = 60
_UPGRADE = (
    b"GET %b/socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    b"Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
)
_FRAMES = FrameProtocol(client=True, extensions=[])
_UPDATE = re.compile(rb"^data:(\S+)\n", re.MULTILINE)
_START = Page()


class Connection:
    """By itself it only checks that no request is refused."""

    def __init__(self, port: int, first: bytes = b"") -> None:
        self.sock = socket.create_connection(("127.0.0.1", port))
        self.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.sock.sendall(first)
        self.page, self._unread = _START, b""
        self.updated_at = 0.0

    def take(self, data: bytes) -> None:
        pass

    def show(self, page: Page) -> None:
        if page is not self.page:
            self.page, self.updated_at = page, time.perf_counter()


class EventStream(Connection):
    """A spectator's page."""

    def __init__(self, port: int, key: str, base: str = "") -> None:
        super().__init__(
            port, f"GET {base}/api/stream?key={key}&updates=1 HTTP/1.1\r\n\r\n".encode()
        )

    def take(self, data: bytes) -> None:
        page, self._unread = _after_events(self.page, self._unread + data)
        self.show(page)


class WebSocket(Connection):
    """A page on Socket.IO, ours or the peer's. It offers per-message deflate, as browsers do."""

    def __init__(self, port: int, base: str = "") -> None:
        super().__init__(port, _UPGRADE % base.encode())
        self.opened = self.joined = self.synced = False
        # The peer sends one message for each move.
        self.moves = 0
        self._inflater = zlib.decompressobj(-15)

    def say(self, text: str) -> None:
        self.sock.sendall(_FRAMES.send_data(text))

    def take(self, data: bytes) -> None:
        data = self._unread + data
        if data.startswith(b"HTTP") and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
        while len(data) > 1 and not data.startswith(b"HTTP"):
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            message = data[start : start + size]
            if data[0] & 0x40:
                message = self._inflater.decompress(message + b"\0\0\xff\xff")
            self._heard(message)
            data = data[start + size :]
        self._unread = data

    def _heard(self, message: bytes) -> None:
        if message.startswith((b'42/worms,["update"', b'42/worms,["patch"')):
            self.moves, self.updated_at = self.moves + 1, time.perf_counter()
        elif message.startswith(b'42["u"'):
            self.show(_after_message(self.page, message))
        elif message == b"2":
            self.say("3")
        else:
            self.opened |= message.startswith(b"0")
            self.joined |= message.startswith(b"40")
            self.synced |= message.startswith(b'42/worms,["sync"')


# Each real screen has a processor of its own. Here those in the same state share the work.
@lru_cache(maxsize=256)
def _after_events(page: Page, data: bytes) -> tuple[Page, bytes]:
    events, end, rest = data.rpartition(b"\n\n")
    for text in _UPDATE.findall(events + end):
        page = _after_update(page, text)
    return page, rest


@lru_cache(maxsize=256)
def _after_update(page: Page, text: bytes) -> Page:
    return page.after(text.decode())


@lru_cache(maxsize=256)
def _after_message(page: Page, message: bytes) -> Page:
    return page.after(*json.loads(message[2:])[1:])


C = TypeVar("C", bound=Connection)


class Wire:
    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()

    def close(self) -> None:
        for key in list(self._selector.get_map().values()):
            key.data.sock.close()
        self._selector.close()

    def add(self, connection: C) -> C:
        self._selector.register(connection.sock, selectors.EVENT_READ, connection)
        return connection

    def websockets(self, port: int, count: int, base: str = "") -> list[WebSocket]:
        screens = [self.add(WebSocket(port, base)) for _ in range(count)]
        self.until(screens, lambda screen: screen.opened)
        return screens

    def until(self, screens: Iterable[C], done: Callable[[C], object]) -> None:
        """Reads every socket until each of these screens is done."""
        waiting = {screen for screen in screens if not done(screen)}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while waiting:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{len(waiting)} screens never got their update")
            for key, _ in self._selector.select(1):
                _read(screen := key.data)
                if screen in waiting and done(screen):
                    waiting.remove(screen)

    def rest(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def read(self, patience: float) -> None:
        for key, _ in self._selector.select(patience):
            _read(key.data)


def _read(connection: Connection) -> None:
    data = connection.sock.recv(1 << 16)
    if not data or data.startswith((b"HTTP/1.1 4", b"HTTP/1.1 5")):
        raise ConnectionError(f"a screen was turned away: {data!r}")
    connection.take(data)
