"""Sends Socket.IO events. On an idle WebSocket it writes the frame itself.

The library frames an event anew for each screen and wakes a greenlet to write it, which takes
several times as long. It still carries what cannot be written at once, and all polling.
"""

from typing import Any
from wsgiref.types import WSGIEnvironment

import msgspec
from wsproto.frame_protocol import FrameProtocol

from referee.web.server.limits import SOCKET, MeteredSocket

# Engine.IO's "message", holding Socket.IO's "event".
_EVENT = "42"
_FRAMES = FrameProtocol(client=False, extensions=[])


class Emitter:
    def __init__(self, server: Any) -> None:
        self._server = server
        # Each with its Engine.IO session.
        self._websockets: dict[str, tuple[MeteredSocket, Any]] = {}

    def add(self, sid: str, environ: WSGIEnvironment) -> None:
        if SOCKET in environ:
            session = self._server.eio.sockets[self._server.manager.eio_sid_from_sid(sid, "/")]
            self._websockets[sid] = environ[SOCKET], session

    def remove(self, sid: str) -> None:
        self._websockets.pop(sid, None)

    def emit(self, event: str, arguments: tuple[object, ...], sids: list[str]) -> None:
        frame = bytes(_FRAMES.send_data(_EVENT + msgspec.json.encode([event, *arguments]).decode()))
        if waiting := [sid for sid in sids if not self._written(sid, frame)]:
            self._server.emit(event, arguments, to=waiting)

    def _written(self, sid: str, frame: bytes) -> bool:
        if sid not in self._websockets:
            return False
        sock, session = self._websockets[sid]
        # Nothing may overtake what is queued. A ping without an answer is the library's to judge.
        return session.queue.empty() and not session.last_ping and sock.try_send(frame)
