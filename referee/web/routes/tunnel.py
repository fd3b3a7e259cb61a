"""The referee's switch for the tunnel. A host has no such routes."""

from flask import Blueprint, Response, jsonify
from msgspec import Struct

from referee.desk import parsing
from referee.desk.api.room import MAX_BODY
from referee.web.routes.api import desk_request, served

tunnelling = Blueprint("tunnel", __name__, url_prefix="/api")


class _Switch(Struct, frozen=True, forbid_unknown_fields=True):
    on: bool


@tunnelling.before_request
def _referee_only() -> None:
    desk_request().require_referee()


@tunnelling.get("/tunnel")
def state() -> Response:
    return jsonify(state=served().tunnel.state)


@tunnelling.post("/tunnel")
def switch() -> Response:
    if parsing.parse(desk_request().body(MAX_BODY), _Switch).on:
        served().tunnel.start(served().where)
    else:
        served().tunnel.stop()
    return state()
