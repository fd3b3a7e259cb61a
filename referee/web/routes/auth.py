"""What a route knows: the running server, and who is calling."""

from dataclasses import dataclass
from typing import cast

from flask import Response, current_app, request

from referee.day.model import Holder
from referee.desk.desk import Desk
from referee.errors import Forbidden, Malformed, TooLarge
from referee.store.ledger import Ledger
from referee.web.push.publisher import Live
from referee.web.server.addresses import Endpoint
from referee.web.server.connection import bearer_in
from referee.web.server.workers import Workers


@dataclass(frozen=True)
class Served:
    desk: Desk
    live: Live
    where: Endpoint
    workers: Workers

    @property
    def ledger(self) -> Ledger:
        return self.desk.ledger

    def check_address(self) -> None:
        self.desk.serve_at(self.where.url(self.ledger.day.settings.address))


def served() -> Served:
    return cast(Served, current_app.extensions["referee"])


def bearer() -> str:
    return bearer_in(request.headers.get("Authorization", ""))


def caller() -> Holder:
    return served().ledger.holder(bearer())


def referee() -> Holder:
    if (holder := caller()).role != "referee":
        raise Forbidden("error.not_yours")
    return holder


def number(name: str) -> int | None:
    """A whole number from the query, if it is there."""
    text = request.args.get(name)
    if not text:
        return None
    if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 19):
        raise Malformed("error.not_a_number", name=name)
    return int(text)


def body(limit: int) -> bytes:
    too_large = TooLarge("error.too_large", kb=limit >> 10)
    if (request.content_length or 0) > limit:
        raise too_large
    # A chunked body states no length, so one byte more than the limit is read to find out.
    request.max_content_length = limit + 1
    if len(data := request.get_data(cache=False)) > limit:
        raise too_large
    return data


def as_json(data: bytes) -> Response:
    return Response(data, content_type="application/json")
