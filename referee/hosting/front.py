"""What a host answers itself: its front page, the invitation, and making and deleting events."""

import re
import secrets

import msgspec
from flask import Flask, Response, request
from msgspec import Struct

from referee.day.model import Holder
from referee.desk import parsing
from referee.errors import Forbidden, Unavailable, UnknownKey
from referee.hosting.codes import CODE
from referee.hosting.events import Events
from referee.hosting.folder import DataFolder
from referee.hosting.quotas import Quotas
from referee.web import typed
from referee.web.app import new_app
from referee.web.auth import address_of, key_in
from referee.web.host import Served
from referee.web.routes import pages
from referee.web.routes.api import read_body

MAX_BODY = 4 << 10
# With less room than this on its disk, the host reports that it is not healthy.
LOW_BYTES = 50 << 20
_TYPED_EVENT = re.compile(f"(?:e/)?({CODE.pattern})(?:/([a-z]*)/?)?", re.IGNORECASE | re.ASCII)


class EventWanted(Struct, frozen=True, forbid_unknown_fields=True):
    title: str = ""


class Front(Struct, frozen=True):
    data: DataFolder
    events: Events
    invitation: str
    shard: str
    keep_days: int | None
    # Only an open host has any.
    quotas: Quotas | None

    def app(self) -> Flask:
        app = new_app()
        for path in ("/", "/new"):
            app.add_url_rule(path, path, pages.page, defaults={"page": "front"})
        app.get("/static/<edition>/<path:name>")(pages.asset)
        app.get("/api/host")(self.describe)
        app.get("/api/health")(self.health)
        app.post("/api/events")(self.create)
        app.get("/api/events/<code>")(self.find)
        app.delete("/api/events/<code>")(self.delete)
        typed.forgive(app, _meant_by)
        return app

    def describe(self) -> Response:
        return _json({"open": bool(self.quotas), "keep_days": self.keep_days})

    def health(self) -> Response:
        if not self.data.is_writable() or self.data.free_bytes() < LOW_BYTES:
            raise Unavailable("error.host_disk")
        return _json({"ok": True})

    def create(self) -> Response:
        key = key_in(request.environ)
        invited = secrets.compare_digest(key.encode(), self.invitation.encode())
        if not (invited or self.quotas):
            raise UnknownKey("error.not_invited")
        wanted = parsing.parse(read_body(MAX_BODY) or b"{}", EventWanted)
        if self.quotas and not invited:
            self.quotas.admit(address_of(request))
        code = self.events.create(self.shard)
        try:
            with self.events.using(code) as served:
                return _json({"code": code} | _set_up(served, wanted), 201)
        except Exception:
            self.events.delete(code)
            raise

    def find(self, code: str) -> Response:
        return _json({"code": self.data.event(code).code})

    def delete(self, code: str) -> Response:
        with self.events.using(code) as served:
            if served.ledger.holder(key_in(request.environ)).role != "referee":
                raise Forbidden("error.not_yours")
        self.events.delete(code)
        return Response(status=204)


def _meant_by(path: str) -> str | None:
    """A code is not looked up here, as it may be another shard's."""
    if found := _TYPED_EVENT.fullmatch(path):
        return f"e/{found[1].upper()}/{found[2] or ''}"
    return "new" if path.lower().rstrip("/") == "new" else None


def _set_up(served: Served, wanted: EventWanted) -> dict[str, str]:
    referee = Holder("referee")
    if wanted.title:
        command = {"id": secrets.token_hex(8), "type": "configure", "title": wanted.title}
        served.write(lambda: served.desk.act(referee, msgspec.json.encode(command)))
    return {"key": served.ledger.key_of[referee], "link": served.ledger.link(referee)}


def _json(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, content_type="application/json")
