"""The two routes of a screen that has no key yet."""

from flask import Blueprint, Response, jsonify, request
from msgspec import Struct

from referee.desk import parsing
from referee.desk.api.room import MAX_BODY
from referee.desk.room.pairings import LIFE_SECONDS
from referee.web.auth import address_of
from referee.web.routes.api import desk_request

pairing = Blueprint("pairing", __name__, url_prefix="/api")


class _Nothing(Struct, forbid_unknown_fields=True):
    pass


@pairing.post("/pairings")
def begin() -> tuple[Response, int]:
    asked = desk_request()
    parsing.parse(asked.body(MAX_BODY), _Nothing)
    digits, token = asked.desk.pairings.begin(address_of(request))
    return jsonify(digits=digits, token=token, expires_in=LIFE_SECONDS), 201


@pairing.get("/pairing")
def link() -> Response:
    asked = desk_request()
    key, ledger = asked.desk.pairings.key_for(asked.key), asked.desk.ledger
    return jsonify(link=key and ledger.link(ledger.holder(key)))
