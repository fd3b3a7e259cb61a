"""The watchers' event stream, which takes over its connection."""

from functools import partial

from flask import Blueprint, Response, request

from referee.errors import Forbidden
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
    server.publisher.streams.check_room()
    updates, guesses = (request.args.get(name) == "1" for name in ("updates", "guesses"))
    if request.method == "GET":
        split = partial(server.desk.guesses.split, holder.number) if guesses else None
        request.environ[HAND_OVER](
            partial(server.publisher.streams.admit, key, race, updates=updates, split=split)
        )
    # A stream that ends with its connection is sent without chunks, which a page has no use for.
    headers = {"X-Accel-Buffering": "no"} | ({"Connection": "close"} if updates else {})
    return Response(iter(()), content_type="text/event-stream", headers=headers)
