"""Limits on what a socket may send, kept below the libraries that would otherwise buffer it."""

import io
import math
import socket
import time
from contextlib import suppress
from typing import Any

from gevent.exceptions import ConcurrentObjectUseError

from referee.web.server.fairness import give_way

STALL_SECONDS = 10
# A screen sends its key and then only answers pings.
SOCKET_BYTES, SOCKET_WINDOW_SECONDS = 16 << 10, 10
BUFFER = 8 << 10
# simple-websocket takes its socket from this key of the request.
SOCKET = "werkzeug.socket"
_CLOSE_FRAME = b"\x88"


def hang_up(sock: Any) -> None:
    """Wakes whoever waits on the socket, and leaves the closing to them."""
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)


class LimitedReader(io.RawIOBase):
    """The bytes of HTTP requests. Once a read has failed, the stream is at its end."""

    def __init__(self, sock: Any) -> None:
        self._sock, self._ended = sock, False
        self.allow()

    def allow(self, *, size: float = math.inf, seconds: float = math.inf) -> None:
        self._left, self._deadline = size, time.monotonic() + seconds

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._ended:
            return 0
        try:
            if self._left <= 0 or time.monotonic() > self._deadline:
                raise ConnectionResetError
            count: int = self._sock.recv_into(buffer)
        except OSError:
            self._ended = True
            raise
        self._left -= count
        # gevent switches only when a read would block, which a fast sender never lets happen.
        if count >= BUFFER:
            give_way()
        return count


class MeteredSocket:
    """Limits a WebSocket, as simple-websocket would buffer any message and wait for any reader."""

    def __init__(self, sock: Any) -> None:
        self._sock = sock
        self._window, self._received = 0.0, 0

    def recv(self, size: int) -> bytes:
        try:
            data: bytes = self._sock.recv(size)
        except TimeoutError:
            # A host's pings are further apart than STALL_SECONDS, though not twice as far.
            data = self._sock.recv(size)
        if time.monotonic() > self._window:
            self._window, self._received = time.monotonic() + SOCKET_WINDOW_SECONDS, 0
        self._received += len(data)
        if self._received > SOCKET_BYTES:
            self.close()
            raise ConnectionResetError
        return data

    def sendall(self, data: bytes) -> None:
        try:
            # Nearly everything fits at once, and `sendall` takes twice as long as `send`.
            if rest := data[self._sock.send(data) :]:
                self._sock.sendall(rest)
        except (OSError, ConcurrentObjectUseError):
            self.close()
            raise BrokenPipeError from None
        # The library only asks the other side to close, and a client may never do it.
        if data.startswith(_CLOSE_FRAME):
            self.close()

    def close(self) -> None:
        hang_up(self._sock)
