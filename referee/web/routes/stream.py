"""The watchers' event stream, which takes over its connection."""

from functools import partial

from flask import Blueprint, Response, request

from referee.errors import Forbidden
from referee.live.rooms import Screen
from referee.web.routes.api import desk_request, served
from referee.web.server.connection import HAND_OVER

streaming = Blueprint("stream", __name__, url_prefix="/api")


@streaming.get("/stream")
def stream() -> Response:
    server, key, race = served(), request.args.get("key", ""), desk_request().number("race")
    holder = server.ledger.holder(key)
    if holder.role != "watch":
        raise Forbidden("error.use_socket")
    server.ledger.race_for(holder, race)
    server.streams.check_capacity()
    updates, guesses = (request.args.get(name) == "1" for name in ("updates", "guesses"))
    if request.method == "GET":
        screen = Screen(None, updates=updates, wants_guesses=guesses)
        request.environ[HAND_OVER](partial(server.streams.admit, screen, key, race))
    # "Connection: close" lets the stream go without chunks, which saves a page bytes on each beat.
    headers = {"X-Accel-Buffering": "no"} | ({"Connection": "close"} if updates else {})
    return Response(iter(()), content_type="text/event-stream", headers=headers)
