"""The load: plain sockets read by one loop. Nothing is parsed, so the client is no bottleneck."""

import selectors
import socket
import time
from collections.abc import Callable, Iterable

from wsproto.frame_protocol import FrameProtocol

Sign = Callable[[bytes], bool]
PATIENCE_SECONDS = 60
_PING = b"\x81\x012"
_UPGRADE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_FRAMES = FrameProtocol(client=True, extensions=[])


def holding(marker: bytes) -> Sign:
    return lambda data: marker in data


def say(sock: socket.socket, text: str) -> None:
    sock.sendall(_FRAMES.send_data(text))


class Wire:
    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        # The size of the read that ended the latest wait.
        self.last_size = 0

    def close(self) -> None:
        for key in list(self._selector.get_map().values()):
            key.data.close()
        self._selector.close()

    def dial(self, port: int, first: bytes = b"") -> socket.socket:
        sock = socket.create_connection(("127.0.0.1", port))
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sock.sendall(first)
        self._selector.register(sock, selectors.EVENT_READ, sock)
        return sock

    def websockets(self, port: int, count: int) -> list[socket.socket]:
        socks = [self.dial(port, _UPGRADE) for _ in range(count)]
        self.until(socks, holding(b'"pingInterval"'))
        return socks

    def until(self, socks: Iterable[socket.socket], sign: Sign) -> None:
        """Reads every socket until each of these has shown the sign."""
        waiting, deadline = set(socks), time.monotonic() + PATIENCE_SECONDS
        while waiting:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{len(waiting)} screens never got their update")
            self._read(1, waiting, sign)

    def rest(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._read(left, set(), bool)

    def _read(self, timeout: float, waiting: set[socket.socket], sign: Sign) -> None:
        for key, _ in self._selector.select(timeout):
            sock = key.data
            data = sock.recv(1 << 16)
            if not data or data.startswith((b"HTTP/1.1 4", b"HTTP/1.1 5")):
                raise ConnectionError(f"a screen was turned away: {data!r}")
            if _PING in data:
                say(sock, "3")
            if sock in waiting and sign(data):
                waiting.remove(sock)
                self.last_size = len(data)
