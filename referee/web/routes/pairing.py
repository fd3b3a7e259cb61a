"""The two routes of a screen that has no key yet."""

from ipaddress import ip_address

from flask import Blueprint, Response, jsonify, request
from msgspec import Struct

from referee.desk import parsing
from referee.desk.api.room import MAX_BODY
from referee.desk.room.pairings import LIFE_SECONDS
from referee.web.routes.api import desk_request

pairing = Blueprint("pairing", __name__, url_prefix="/api")


class _Nothing(Struct, forbid_unknown_fields=True):
    pass


@pairing.post("/pairings")
def begin() -> tuple[Response, int]:
    asked = desk_request()
    parsing.parse(asked.body(MAX_BODY), _Nothing)
    digits, token = asked.desk.pairings.begin(_sender())
    return jsonify(digits=digits, token=token, expires_in=LIFE_SECONDS), 201


@pairing.get("/pairing")
def link() -> Response:
    asked = desk_request()
    key, ledger = asked.desk.pairings.key_for(asked.key), asked.desk.ledger
    return jsonify(link=key and ledger.link(ledger.holder(key)))


def _sender() -> str:
    """A proxy on this machine or its network adds the client's address last."""
    peer = request.remote_addr or ""
    return request.access_route[-1] if peer and ip_address(peer).is_private else peer
