"""The desk's routes over HTTP."""

from functools import partial
from typing import cast

import werkzeug
from flask import Blueprint, Response, current_app, request
from werkzeug.exceptions import ClientDisconnected

from referee.desk.api import ROUTES, Route
from referee.desk.api.exchange import Reply, Request, as_file
from referee.errors import Forbidden, TooLarge
from referee.web.auth import key_in
from referee.web.host import Served

api = Blueprint("api", __name__, url_prefix="/api")


def served() -> Served:
    return cast(Served, current_app.extensions["referee"])


def desk_request() -> Request:
    return for_desk(served(), request)


def for_desk(server: Served, sent: werkzeug.Request) -> Request:
    query = sent.args if sent.query_string else {}
    return Request(server.desk, server, key_in(sent.environ), query, partial(_body, sent))


def _body(sent: werkzeug.Request, limit: int) -> bytes:
    stated = sent.content_length
    if stated is None or stated <= limit:
        try:
            # A chunked body states no length, so one byte more than the limit is read to find out.
            data = sent.input_stream.read(limit + 1 if stated is None else stated)
        except (OSError, ValueError):
            raise ClientDisconnected from None
        if len(data) <= limit:
            return data
    raise TooLarge.body(limit)


@api.post("/prepare")
def prepare() -> Response:
    """Not one of the desk's routes, as only a server has workers."""
    if desk_request().holder.role != "referee":
        raise Forbidden("error.not_yours")
    served().workers.prepare()
    return Response(b"{}", content_type="application/json")


@api.get("/pocket")
def pocket() -> Response:
    """For the referee alone, as its size would hold up the hall's Wi-Fi."""
    from referee.pocket.build import site

    if desk_request().holder.role != "referee":
        raise Forbidden("error.not_yours")
    return _response(as_file(served().run(site.one_file), site.ONE_FILE, "text/html"))


def _answer(route: Route) -> Response:
    return _response(route.answer(desk_request()))


def _response(reply: Reply) -> Response:
    if not reply.body:
        return Response(status=204)
    return Response(reply.body, headers=dict(reply.headers), content_type=reply.content_type)


for (method, name), route in ROUTES.items():
    api.add_url_rule(f"/{name}", f"{method} {name}", partial(_answer, route), methods=[method])
