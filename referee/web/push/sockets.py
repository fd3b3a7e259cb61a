"""Socket.IO for the referee and the phones. It only sends: commands come by HTTP."""

import logging
from collections.abc import Callable, Iterator
from typing import Annotated, Any

import msgspec
from flask import Flask, request
from flask_socketio import SocketIO
from msgspec import Meta, Struct
from socketio.exceptions import ConnectionRefusedError

from referee.catalogue import render
from referee.day.model import Holder
from referee.day.races import current
from referee.desk.validation import malformed
from referee.errors import Forbidden, Refusal, TooMany
from referee.games.game import Number
from referee.store.ledger import Ledger
from referee.web.push.emitter import Emitter
from referee.web.push.rooms import Room, Screen
from referee.web.push.sessions import Sessions
from referee.web.push.updates import NOTHING, START
from referee.web.server.fairness import in_slices
from referee.web.server.limits import SOCKET_BYTES

# The second does not apply to the referee.
MAX_PER_KEY, MAX_IN_ALL = 200, 1500
# A page counts each ping as a beat.
PING_SECONDS, PONG_SECONDS = 2, 6


class Auth(Struct, frozen=True):
    key: str = ""
    race: Number | None = None
    # Lets a reloaded page count as the same device.
    device: Annotated[str, Meta(max_length=64)] = ""
    updates: bool = False


class _OfRace(Struct):
    race: int | None = None


_of_race = msgspec.json.Decoder(_OfRace).decode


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
        devices_changed: Callable[[], None],
        public_url: str | None,
    ) -> None:
        self._ledger, self._view, self._beat = ledger, view, beat
        self._devices_changed = devices_changed
        # By key, and then by the race that was asked for.
        self._rooms: dict[str, dict[int | None, Room]] = {}
        self._room_of: dict[str, Room] = {}
        # The libraries log what clients send them, which could hold a key.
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
        self._server, self._emitter = io.server, Emitter(io.server)
        self.sessions = Sessions(app.wsgi_app, io.server.eio, self._authenticated)
        app.wsgi_app = self.sessions  # type: ignore[method-assign]

    def __len__(self) -> int:
        return len(self._room_of)

    def devices(self) -> dict[Holder, int]:
        """A person's own phone counts for their team."""
        found: dict[Holder, set[str]] = {}
        for sid, room in self._room_of.items():
            team = current.team_of(self._ledger.day, room.holder)
            if team or room.holder.role == "referee":
                holder = Holder("team", team) if team else room.holder
                found.setdefault(holder, set()).add(room.screens[sid].device)
        return {holder: len(devices) for holder, devices in found.items()}

    def rooms(self, wanted: Callable[[str], bool]) -> list[Room]:
        """Those of the roles that are wanted."""
        return [room for room in self._all_rooms() if wanted(room.holder.role)]

    def push(self, room: Room) -> None:
        """Sends the room its view, if that has changed."""
        try:
            view = self._view(room.key, room.race)
        except Refusal:
            for sid in list(room.screens):
                self._server.disconnect(sid, namespace="/")
        else:
            # The tablet's view holds keys and full names throughout, and none of it is compressed.
            room.push(view, _nothing if room.holder.role == "referee" else self._watchers_view)

    def beat(self, *, full: bool) -> None:
        for room in in_slices(list(self._all_rooms())):
            room.beat(self._beat(room.holder), full=full or room.holder.role == "referee")
            room.confirm(always=full)

    def recent_view(self, key: str, tag: str) -> bytes | None:
        """A view that a page under this key was lately sent."""
        rooms = self._rooms.get(key, {}).values()
        return next((room.recent[tag] for room in rooms if tag in room.recent), None)

    def _all_rooms(self) -> Iterator[Room]:
        return (room for rooms in self._rooms.values() for room in rooms.values())

    def _watchers_view(self, view: bytes) -> bytes:
        race = _of_race(view).race
        return self._view(self._ledger.key_of[Holder("watch", 1)], race) if race else NOTHING

    def _authenticated(self, session: str) -> bool:
        return self._server.manager.sid_from_eio_sid(session, "/") in self._room_of

    def _connect(self, auth: object = None) -> None:
        sid: str = request.sid  # type: ignore[attr-defined]
        try:
            given, holder = self._admitted(auth)
            self._view(given.key, given.race)
        except Refusal as refusal:
            message = render(refusal.phrase, "en")
            raise ConnectionRefusedError(message, {"error": refusal.code}) from None
        new = Room(holder, given.key, given.race, self._emitter.emit)
        room = self._room_of[sid] = self._rooms.setdefault(given.key, {}).setdefault(new.race, new)
        room.screens[sid] = Screen(given.device or sid, START if given.updates else None)
        self._emitter.add(sid, request.environ)
        self.push(room)
        self._emitter.emit("beat", (msgspec.Raw(self._beat(holder)),), [sid])
        self._devices_changed()

    def _admitted(self, auth: object) -> tuple[Auth, Holder]:
        try:
            given = msgspec.convert(auth or {}, Auth, strict=False)
        except msgspec.ValidationError as error:
            raise malformed(error, Auth) from None
        holder = self._ledger.holder(given.key)
        if holder.role in ("watch", "signup"):
            raise Forbidden("error.use_stream")
        rooms = self._rooms.get(given.key, {}).values()
        full = holder.role != "referee" and len(self) >= MAX_IN_ALL
        if full or sum(len(room.screens) for room in rooms) >= MAX_PER_KEY:
            raise TooMany("error.too_many_screens")
        return given, holder

    def _disconnect(self, _reason: object = None) -> None:
        sid: str = request.sid  # type: ignore[attr-defined]
        if room := self._room_of.pop(sid, None):
            self._emitter.remove(sid)
            del room.screens[sid]
            if not room.screens:
                del self._rooms[room.key][room.race]
            if not self._rooms[room.key]:
                del self._rooms[room.key]
            self._devices_changed()


def _nothing(_view: bytes) -> bytes:
    return NOTHING
