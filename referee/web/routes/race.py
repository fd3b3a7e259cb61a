"""The routes that a race runs on: one way in, and views out."""

from functools import lru_cache, partial

from flask import Blueprint, Response, request

from referee.errors import Forbidden
from referee.web.routes.auth import as_json, bearer, body, caller, number, served
from referee.web.server.connection import HAND_OVER

# Room for a thousand people in one `add_people`.
MAX_COMMAND = 512 << 10
# No command of a team's or of a newcomer's comes near this.
MAX_SEAT_COMMAND = 16 << 10

racing = Blueprint("racing", __name__, url_prefix="/api")


@racing.post("/commands")
def command() -> Response:
    server = served()
    data = body(MAX_COMMAND if caller().role == "referee" else MAX_SEAT_COMMAND)
    # The key may have been reissued while the body was arriving.
    holder, picked = caller(), server.ledger.day.settings.address
    race = server.desk.act(holder, data)
    if server.ledger.day.settings.address != picked:
        server.check_address()
    response = as_json(server.live.views.of(holder, race))
    if (key := server.ledger.key_of[holder]) != bearer():
        response.headers["New-Key"] = key
    return response


@racing.get("/view")
def view() -> Response:
    return as_json(served().live.views.of(caller(), number("race")))


@racing.get("/stream")
def stream() -> Response:
    server, key, race = served(), request.args.get("key", ""), number("race")
    holder = server.ledger.holder(key)
    if holder.role != "watch":
        raise Forbidden("error.use_socket")
    server.ledger.race_for(holder, race)
    server.live.crowd.check_room()
    if request.method == "GET":
        request.environ[HAND_OVER](partial(server.live.crowd.admit, key, race))
    return Response(iter(()), content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@racing.get("/code")
def code() -> Response:
    """The QR code of the given key's own link, so it tells nobody anything new."""
    ledger = served().ledger
    link = ledger.link(ledger.holder(request.args.get("key")))
    return Response(_svg(link), content_type="image/svg+xml")


@lru_cache(maxsize=256)
def _svg(link: str) -> bytes:
    import qrcode
    from qrcode.image.svg import SvgPathFillImage

    picture: bytes = qrcode.make(link, image_factory=SvgPathFillImage, border=3).to_string()
    return picture
