"""One HTTP connection: tuned for small quick writes, bounded, and able to give its socket away."""

import io
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gevent.pywsgi import WSGIHandler, WSGIServer

from referee.web.server.fairness import FairQueue
from referee.web.server.limits import BUFFER, STALL_SECONDS, LimitedReader, Metered, hang_up

# A route calls this with an adopter, who gets the socket once the response's head is sent.
HAND_OVER = "referee.hand_over"
Adopter = Callable[[socket.socket, bool], None]

IDLE_SECONDS = 75
MAX_HEAD = 32 << 10
# Streams and WebSockets are counted elsewhere.
MAX_CONNECTIONS = 3000
_REQUEST_LINE = re.compile(r"[A-Z]+ \S+ HTTP/1\.[01]\r?\n")


def bearer_in(authorization: str) -> str:
    scheme, _, key = authorization.partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


class Connection(WSGIHandler):
    environ: dict[str, Any]
    server: "HallServer"

    def handle(self) -> None:
        self._sock, self._fresh = self.socket, True
        self._reader = LimitedReader(self._sock)
        self.rfile.close()
        self.rfile = io.BufferedReader(self._reader, BUFFER)
        try:
            # Phones vanish at any point, and that is not news for the terminal.
            with suppress(OSError):
                self._sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._sock.settimeout(IDLE_SECONDS)
                super().handle()
        finally:
            self.server.spare(self._sock)

    def read_requestline(self) -> str:
        self.server.note(self._sock)
        self._reader.allow(size=MAX_HEAD)
        return super().read_requestline()

    def read_request(self, raw_requestline: str) -> Any:
        with suppress(OSError):
            if _REQUEST_LINE.fullmatch(raw_requestline):
                return super().read_request(raw_requestline)
        return False

    def run_application(self) -> None:
        self._adopters: list[Adopter] = []
        self.environ[HAND_OVER] = self._adopters.append
        self._reader.allow()
        self._take_turn()
        if self.command == "GET" and self.environ.get("HTTP_UPGRADE", "").lower() == "websocket":
            self._prepare_websocket()
        try:
            super().run_application()
        except (ConnectionError, TimeoutError):
            # Also how simple-websocket says that it is done with the socket.
            self.close_connection = True
            hang_up(self._sock)
        finally:
            # A refused body is read to its end, or its sender would never see the refusal.
            self._reader.allow(seconds=STALL_SECONDS)
            self.server.note(self._sock)

    def _take_turn(self) -> None:
        turns = self.server.turns
        holder = turns.holder_of(bearer_in(self.environ.get("HTTP_AUTHORIZATION", "")))
        if holder and holder.role == "referee":
            self.server.spare(self._sock)
        # A first request has had its wait in the kernel's queue, where it cost no memory.
        elif not self._fresh:
            turns.wait(holder)
        self._fresh = False

    def _prepare_websocket(self) -> None:
        self.server.spare(self._sock)
        # Compression would cost 185 KB of memory for each phone.
        self.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        self._sock.settimeout(STALL_SECONDS)
        # simple-websocket takes its socket from this key.
        self.environ["werkzeug.socket"] = Metered(self._sock)
        self.close_connection = True

    def process_result(self) -> None:
        if not self._adopters:
            return super().process_result()
        self.write(b"")
        self.close_connection = True
        taken = socket.socket(self._sock.family, fileno=socket.dup(self._sock.fileno()))
        return self._adopters.pop()(taken, self.response_use_chunked)

    def log_request(self) -> None:
        """Request lines can hold keys."""

    def log_error(self, msg: str, *args: object) -> None:
        """So can the malformed ones that this is told about."""


class HallServer(WSGIServer):
    """When it is full, a newcomer takes the place of the connection that has been quiet longest."""

    # Between two batches of newcomers, those already here are served.
    max_accept = 8

    def __init__(self, listener: Any, app: Any, turns: FairQueue) -> None:
        super().__init__(listener, app, log=None, error_log=None, handler_class=Connection)
        self.turns = turns
        self._quiet_first: dict[Any, None] = {}

    def note(self, sock: Any) -> None:
        self.spare(sock)
        self._quiet_first[sock] = None
        if len(self._quiet_first) > MAX_CONNECTIONS:
            quietest = next(iter(self._quiet_first))
            self.spare(quietest)
            hang_up(quietest)

    def spare(self, sock: Any) -> None:
        self._quiet_first.pop(sock, None)
