"""Bounds for Engine.IO, which keeps any session for anyone and queues for it without end.

Engine.IO has no public interface to its sessions, so `sweep` uses its private parts.
"""

import io
import logging
import time
from collections.abc import Container, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from simple_websocket.errors import SimpleWebsocketError
from werkzeug import Request
from werkzeug.exceptions import InternalServerError
from werkzeug.http import parse_set_header
from wsproto.utilities import ProtocolError

from referee.errors import Malformed, Refusal, TooLarge
from referee.web.errors import HEADERS, failed, refused
from referee.web.server.limits import SOCKET_BYTES, STALL_SECONDS

PATH = "/socket.io"
# Sessions that have yet to show a key.
MAX_ANONYMOUS = 500
MAX_QUEUED = 200
# What the libraries raise for a bad handshake, a bad packet or a body that is cut short.
_CLIENTS_FAULT = (ValueError, OSError, ProtocolError, SimpleWebsocketError)
_log = logging.getLogger(__name__)


class Sessions:
    """WSGI middleware in front of Socket.IO's own."""

    def __init__(self, app: WSGIApplication, server: Any, admitted: Container[str]) -> None:
        """`admitted` holds the Socket.IO ids of the sessions that have shown a key."""
        self._app, self._server, self._admitted = app, server, admitted
        self._anonymous_since: dict[str, float] = {}
        self._reported: set[type[Exception]] = set()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ["PATH_INFO"].startswith(PATH):
            return self._app(environ, start_response)
        try:
            return self._guarded(environ, start_response)
        except Refusal as refusal:
            answer = refused(refusal, Request(environ, populate_request=False))
            return answer(environ, start_response)

    def _guarded(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if (length := int(environ.get("CONTENT_LENGTH", 0))) > SOCKET_BYTES:
            raise TooLarge.body(SOCKET_BYTES)
        asked = parse_set_header(environ.get("HTTP_CONNECTION"))
        if "HTTP_UPGRADE" in environ and "upgrade" not in asked:
            raise Malformed("error.bad_socket")
        if "sid=" not in environ["QUERY_STRING"] and len(self._server.eio.sockets) > MAX_ANONYMOUS:
            self.sweep()

        def start_guarded(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            return start(status, [*headers, *HEADERS.items()], *more)

        try:
            if environ["REQUEST_METHOD"] != "POST":
                return self._app(environ, start_guarded)
            environ["wsgi.input"] = io.BytesIO(environ["wsgi.input"].read(length))
            # After a bad packet the library waits for the client to poll, which it may never do.
            with gevent.Timeout(0.1, ValueError):
                return self._app(environ, start_guarded)
        except ConnectionError:
            raise
        except _CLIENTS_FAULT:
            raise Malformed("error.bad_socket") from None
        except Exception as error:
            self._report(error)
            request = Request(environ, populate_request=False)
            return failed(InternalServerError(), request)(environ, start)

    def _report(self, error: Exception) -> None:
        """Logs each kind of error once, since every phone meets the same fault and keeps trying."""
        if type(error) not in self._reported:
            self._reported.add(type(error))
            _log.error("A screen could not connect", exc_info=error)

    def close_all(self) -> None:
        for session in list(self._server.eio.sockets.values()):
            session.close(wait=False)
        self._server.shutdown()

    def sweep(self) -> None:
        """Ends the sessions that do not read, and those that show no key in time."""
        now, sessions = time.monotonic(), dict(self._server.eio.sockets)
        socket_io_id = self._server.manager.sid_from_eio_sid
        anonymous = [sid for sid in sessions if socket_io_id(sid, "/") not in self._admitted]
        self._anonymous_since = {sid: self._anonymous_since.get(sid, now) for sid in anonymous}
        late = [sid for sid, since in self._anonymous_since.items() if now - since > STALL_SECONDS]
        stalled = [sid for sid, session in sessions.items() if session.queue.qsize() > MAX_QUEUED]
        for sid in {*late, *stalled, *anonymous[:-MAX_ANONYMOUS]}:
            sessions[sid].close(wait=False)
            self._server.eio.sockets.pop(sid, None)
