"""Files for the referee: PDFs, exports and a backup."""

from flask import Blueprint, Response, request
from msgspec.structs import replace

from referee.desk import parsing
from referee.desk.views import wording
from referee.errors import Malformed
from referee.reports import jobs
from referee.reports.print_order import MAX_FONT, PrintOrder
from referee.store import backups
from referee.web.routes.auth import as_json, body, referee, served

# A font travels as base64.
MAX_ORDER = MAX_FONT * 3 // 2
EXPORTS = {"csv": "text/csv; charset=utf-8", "json": "application/json"}

downloads = Blueprint("downloads", __name__, url_prefix="/api")


@downloads.post("/print")
def print_kit() -> Response:
    made = served().workers.run(jobs.printout, _order(), served().ledger.file.path)
    return _attachment(made.pdf, "wuermeln.pdf", "application/pdf")


@downloads.post("/preview")
def preview() -> Response:
    pages = served().workers.run(jobs.preview, _order(), served().ledger.file.path)
    return as_json(wording.encode(pages))


@downloads.get("/export")
def export() -> Response:
    referee()
    form, separator = request.args.get("format", ""), request.args.get("separator", ",")
    if form not in EXPORTS or separator not in (",", ";"):
        raise Malformed("error.export_format")
    data = served().workers.run(jobs.export, served().ledger.file.path, form, separator)
    return _attachment(data, f"wuermeln.{form}", EXPORTS[form])


@downloads.get("/backup")
def backup() -> Response:
    referee()
    data = served().workers.run(backups.snapshot, served().ledger.file.path)
    return _attachment(data, "wuermeln-backup.sqlite", "application/vnd.sqlite3")


def _order() -> PrintOrder:
    track = referee().number
    order = parsing.parse(body(MAX_ORDER), PrintOrder)
    return replace(order, track=order.track or track)


def _attachment(data: bytes, name: str, content_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, content_type=content_type, headers=headers)
