"""One HTTP connection: tuned for small quick writes, bounded, and able to give its socket away."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gevent.exceptions import ConcurrentObjectUseError
from gevent.pywsgi import WSGIHandler

# A route calls this with an adopter, who gets the socket once the response's head is sent.
HAND_OVER = "referee.hand_over"
Adopter = Callable[[socket.socket, bool], None]

IDLE_SECONDS = 75
STALL_SECONDS = 10
# A screen sends one greeting and then only answers pings.
SOCKET_BYTES, SOCKET_WINDOW_SECONDS = 16 << 10, 10


class Metered:
    """A WebSocket's socket. The library would buffer any message, and wait on any reader."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self._window, self._received = 0.0, 0

    def recv(self, size: int) -> bytes:
        data: bytes = self._sock.recv(size)
        if time.monotonic() > self._window:
            self._window, self._received = time.monotonic() + SOCKET_WINDOW_SECONDS, 0
        self._received += len(data)
        if self._received > SOCKET_BYTES:
            self.close()
            raise ConnectionResetError
        return data

    def sendall(self, data: bytes) -> None:
        try:
            self._sock.sendall(data)
        except (OSError, ConcurrentObjectUseError):
            self.close()
            raise BrokenPipeError from None

    def close(self) -> None:
        with suppress(OSError):
            self._sock.shutdown(socket.SHUT_RDWR)


class Connection(WSGIHandler):
    environ: dict[str, Any]

    def handle(self) -> None:
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(IDLE_SECONDS)
        super().handle()

    def run_application(self) -> None:
        self._adopters: list[Adopter] = []
        self.environ[HAND_OVER] = self._adopters.append
        if self.environ.get("HTTP_UPGRADE", "").lower() != "websocket":
            return super().run_application()
        # Compression would cost 185 KB of memory for each phone.
        self.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self.socket.settimeout(STALL_SECONDS)
        # simple-websocket takes a socket from this key, and then ends with ConnectionError.
        self.environ["werkzeug.socket"] = Metered(self.socket)
        self.close_connection = True
        with suppress(ConnectionError):
            super().run_application()
        return None

    def process_result(self) -> None:
        if not self._adopters:
            return super().process_result()
        self.write(b"")
        self.close_connection = True
        original = self.socket
        taken = socket.socket(original.family, fileno=socket.dup(original.fileno()))
        return self._adopters.pop()(taken, self.response_use_chunked)

    def log_request(self) -> None:
        """Request lines can hold keys."""

    def log_error(self, msg: str, *args: object) -> None:
        """So can the malformed ones that this is told about."""
