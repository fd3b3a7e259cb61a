"""Socket.IO for the referee and the teams. It only sends: commands come by HTTP."""

import logging
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from flask import Flask, request
from flask_socketio import SocketIO, join_room
from msgspec import Meta, Struct
from socketio.exceptions import ConnectionRefusedError

from referee.catalogue import render
from referee.day.model import Holder
from referee.errors import Forbidden, Malformed, Refusal, TooMany
from referee.games.game import Number
from referee.store.ledger import Ledger
from referee.web.push.sessions import Sessions
from referee.web.server.limits import SOCKET_BYTES

# The second does not apply to the referee.
MAX_PER_KEY, MAX_IN_ALL = 200, 1500
PING_SECONDS, PONG_SECONDS = 3, 5


class Auth(Struct, frozen=True):
    key: str = ""
    race: Number | None = None
    # Lets a reloaded page count as the same device.
    device: Annotated[str, Meta(max_length=64)] = ""


class Room:
    """The screens that share a key and a race, and so a view."""

    def __init__(self, holder: Holder, key: str, race: int | None) -> None:
        self.holder, self.key, self.race = holder, key, race
        self.name = f"{key}/{race}"
        self.devices: dict[str, str] = {}
        self.sent = b""


class _Json:
    """Lets a view that is already encoded pass through Socket.IO as it is."""

    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return msgspec.json.encode(data).decode()

    @staticmethod
    def loads(text: str, **_: object) -> Any:
        try:
            return msgspec.json.decode(text)
        except RecursionError:
            raise ValueError from None


class Sockets:
    def __init__(
        self,
        app: Flask,
        ledger: Ledger,
        view: Callable[[str, int | None], bytes],
        beat: Callable[[Holder], bytes],
        public_url: str | None,
    ) -> None:
        self._ledger, self._view, self._beat = ledger, view, beat
        self._rooms: dict[tuple[str, int | None], Room] = {}
        self._room_of: dict[str, Room] = {}
        # The libraries log what strangers send them, which could hold a key.
        silent = logging.Logger(__name__, logging.CRITICAL)
        options: dict[str, Any] = {
            "logger": silent,
            "engineio_logger": silent,
            "async_mode": "gevent",
            "json": _Json,
            "manage_session": False,
            "async_handlers": False,
            "http_compression": False,
            "max_http_buffer_size": SOCKET_BYTES,
            "ping_interval": PING_SECONDS,
            "ping_timeout": PONG_SECONDS,
        }
        if public_url:
            # A proxy may hide the origin that the page came from. Without one, same-origin holds.
            options["cors_allowed_origins"] = lambda origin, environ: (
                origin in (public_url, f"http://{environ.get('HTTP_HOST')}")
            )
        io: Any = SocketIO(app, **options)
        io.on_event("connect", self._connect)
        io.on_event("disconnect", self._disconnect)
        io.on_error_default(lambda _: app.logger.exception("A socket's handler failed"))
        self._server = io.server
        self.sessions = Sessions(app.wsgi_app, io.server.eio, self._seated)
        app.wsgi_app = self.sessions  # type: ignore[method-assign]

    def _seated(self, session: str) -> bool:
        return self._server.manager.sid_from_eio_sid(session, "/") in self._room_of

    def devices(self) -> dict[Holder, int]:
        found: dict[Holder, set[str]] = {}
        for room in self._rooms.values():
            found.setdefault(room.holder, set()).update(room.devices.values())
        return {holder: len(devices) for holder, devices in found.items()}

    def push(self, role: str) -> None:
        """Sends each of this role's rooms its view, if that has changed."""
        for room in [room for room in self._rooms.values() if room.holder.role == role]:
            try:
                view = self._view(room.key, room.race)
            except Refusal:
                for sid in list(room.devices):
                    self._server.disconnect(sid, namespace="/")
                continue
            if view != room.sent:
                room.sent = view
                self._emit("view", view, room.name)

    def beat(self, *, only_referees: bool = False) -> None:
        for room in list(self._rooms.values()):
            if room.holder.role == "referee" or not only_referees:
                self._emit("beat", self._beat(room.holder), room.name)

    def _emit(self, event: str, data: bytes, to: str) -> None:
        self._server.emit(event, msgspec.Raw(data), to=to)

    def _connect(self, auth: object = None) -> None:
        sid: str = request.sid  # type: ignore[attr-defined]
        try:
            given, holder = self._admitted(auth)
            view = self._view(given.key, given.race)
        except Refusal as refusal:
            message = render(refusal.phrase, "en")
            raise ConnectionRefusedError(message, {"error": refusal.code}) from None
        room = self._rooms.setdefault((given.key, given.race), Room(holder, given.key, given.race))
        # If the others have yet to get this view, nobody can tell what the room has.
        room.sent = view if not room.devices or room.sent == view else b""
        room.devices[sid], self._room_of[sid] = given.device or sid, room
        join_room(room.name)
        self._emit("view", view, sid)
        self._emit("beat", self._beat(holder), sid)
        self.beat(only_referees=True)

    def _admitted(self, auth: object) -> tuple[Auth, Holder]:
        try:
            given = msgspec.convert(auth or {}, Auth, strict=False)
        except msgspec.ValidationError as error:
            raise Malformed("error.malformed", cause=str(error)[:200]) from None
        holder = self._ledger.holder(given.key)
        if holder.role not in ("referee", "team"):
            raise Forbidden("error.use_stream")
        rooms = [room for room in self._rooms.values() if room.key == given.key]
        full = holder.role == "team" and len(self._room_of) >= MAX_IN_ALL
        if full or sum(len(room.devices) for room in rooms) >= MAX_PER_KEY:
            raise TooMany("error.too_many_screens")
        return given, holder

    def _disconnect(self, _reason: object = None) -> None:
        sid: str = request.sid  # type: ignore[attr-defined]
        if room := self._room_of.pop(sid, None):
            del room.devices[sid]
            if not room.devices:
                del self._rooms[room.key, room.race]
            self.beat(only_referees=True)
