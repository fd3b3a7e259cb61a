"""One HTTP connection, with limits, and able to give its socket to a watcher's stream.

Only this file depends on the inside of gevent's request handler.
"""

import io
import re
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gevent.pywsgi import WSGIHandler, WSGIServer

from referee.web.server.limits import (
    BUFFER,
    SOCKET,
    STALL_SECONDS,
    LimitedReader,
    MeteredSocket,
    hang_up,
)

# A route calls this with a function that gets the socket once the response's head is sent.
HAND_OVER = "referee.hand_over"
# Under this key a request has its `Connection`.
CONNECTION = "referee.connection"
Receiver = Callable[[socket.socket, bool], None]

IDLE_SECONDS = 75
MAX_HEAD = 32 << 10
# Streams and WebSockets do not count here. They have their own limits in web/push.
MAX_CONNECTIONS = 3000
_REQUEST_LINE = re.compile(r"[A-Z]+ \S+ HTTP/1\.[01]\r?\n")


class Connection(WSGIHandler):
    environ: dict[str, Any]
    server: "HttpServer"

    def handle(self) -> None:
        self._sock, self.is_new = self.socket, True
        self._reader = LimitedReader(self._sock)
        self.rfile.close()
        self.rfile = io.BufferedReader(self._reader, BUFFER)
        try:
            # Phones disconnect at any point, which is not worth logging.
            with suppress(OSError):
                self._sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sock.settimeout(IDLE_SECONDS)
                super().handle()
        finally:
            self.server.exempt(self._sock)

    def read_requestline(self) -> str:
        self.server.touch(self._sock)
        self._reader.allow(size=MAX_HEAD)
        return super().read_requestline()

    def read_request(self, raw_requestline: str) -> Any:
        with suppress(OSError):
            if _REQUEST_LINE.fullmatch(raw_requestline):
                return super().read_request(raw_requestline)
        return False

    def run_application(self) -> None:
        self._receivers: list[Receiver] = []
        self.environ[HAND_OVER] = self._receivers.append
        self._reader.allow()
        self.environ[CONNECTION] = self
        if self.command == "GET" and self.environ.get("HTTP_UPGRADE", "").lower() == "websocket":
            self._prepare_websocket()
        try:
            super().run_application()
        except (ConnectionError, TimeoutError):
            # simple-websocket also raises ConnectionError when it is done with the socket.
            self.close_connection = True
            hang_up(self._sock)
        finally:
            self.is_new = False
            # A refused body is read to its end, or its sender would never see the refusal.
            self._reader.allow(seconds=STALL_SECONDS)
            self.server.touch(self._sock)

    def is_from_another_device(self) -> bool:
        """A browser on the laptop connects from the very address that it connects to."""
        proxied = "HTTP_X_FORWARDED_FOR" in self.environ
        return proxied or self.environ["REMOTE_ADDR"] != self._sock.getsockname()[0]

    def keep_open(self) -> None:
        """It will not be closed to make room while this request lasts."""
        self.server.exempt(self._sock)

    def _prepare_websocket(self) -> None:
        self.server.exempt(self._sock)
        # Compression would cost 185 KB of memory for each phone.
        self.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self._sock.settimeout(STALL_SECONDS)
        self.environ[SOCKET] = MeteredSocket(self._sock)
        self.close_connection = True

    def finalize_headers(self) -> None:
        """A stream that ends with its connection needs no chunks, which would double its beats."""
        super().finalize_headers()
        headers: Any = self.response_headers
        if self.response_use_chunked and (b"Connection", b"close") in headers:
            headers.remove((b"Transfer-Encoding", b"chunked"))
            self.response_use_chunked = False

    def process_result(self) -> None:
        if not self._receivers:
            return super().process_result()
        self.write(b"")
        self.close_connection = True
        taken = socket.socket(self._sock.family, fileno=socket.dup(self._sock.fileno()))
        return self._receivers.pop()(taken, self.response_use_chunked)

    def log_request(self) -> None:
        """Logs nothing, because a request line can hold a key."""

    def log_error(self, msg: str, *args: object) -> None:
        """Logs nothing, because a malformed request line can hold a key too."""


class HttpServer(WSGIServer):
    """When it is full, a new connection takes the place of the one that has been idle longest."""

    # Between two batches of new connections, the open ones are served.
    max_accept = 8

    def __init__(self, listener: Any, app: Any) -> None:
        # Without a name gevent looks one up, which can take long on a network with no internet.
        environ: dict[str, Any] = {"SERVER_NAME": "localhost"}
        # Flask reports a failed route here. gevent's own logs stay off, as they could hold keys.
        environ["wsgi.errors"] = sys.stderr
        super().__init__(
            listener, app, log=None, error_log=None, handler_class=Connection, environ=environ
        )
        # The connections that may be closed to make room, the longest idle first.
        self._by_activity: dict[Any, None] = {}

    def touch(self, sock: Any) -> None:
        self.exempt(sock)
        self._by_activity[sock] = None
        if len(self._by_activity) > MAX_CONNECTIONS:
            idlest = next(iter(self._by_activity))
            self.exempt(idlest)
            hang_up(idlest)

    def exempt(self, sock: Any) -> None:
        self._by_activity.pop(sock, None)
