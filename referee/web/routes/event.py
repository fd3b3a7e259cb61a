"""The referee's routes for the day. None changes anything: what they propose, a command saves."""

from flask import Blueprint, Response, request

from referee.day.people.lists import MAX_UPLOAD, read_list
from referee.day.teams.plans import plans
from referee.day.teams.proposal import propose
from referee.desk.views import wording
from referee.desk.views.overview import overview
from referee.store import backups
from referee.web.routes.auth import as_json, body, number, referee, served

organising = Blueprint("organising", __name__, url_prefix="/api")


@organising.get("/event")
def event() -> Response:
    server, track = served(), referee().number
    path = server.ledger.file.path
    return as_json(
        wording.encode(
            overview(server.ledger, track)
            | {
                "addresses": server.where.options(),
                "file": str(path),
                "backups": len(backups.listed(path)),
            }
        )
    )


@organising.post("/list")
def sign_up_list() -> Response:
    referee()
    data = body(MAX_UPLOAD)
    typed = request.args.get("typed")
    reading = served().workers.run(read_list, data.decode(errors="replace") if typed else data)
    return as_json(wording.encode(reading))


@organising.get("/plans")
def plans_for_count() -> Response:
    referee()
    return as_json(wording.encode(plans(number("count") or 0)))


@organising.get("/proposal")
def proposal() -> Response:
    referee()
    people = {n: person for n, person in served().ledger.day.people.items() if person.name}
    count = number("count") or len(people)
    return as_json(wording.encode(served().workers.run(propose, people, count, number("plan"))))
