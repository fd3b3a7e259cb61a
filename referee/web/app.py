"""The Flask application: its routes, its errors and the headers on every answer."""

import msgspec
from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from referee.catalogue import STATIC, render
from referee.desk.desk import Desk
from referee.phrase import Phrase, Refusal
from referee.web import pages
from referee.web.addresses import Whereabouts
from referee.web.aside import Aside
from referee.web.calling import Served, as_json, language
from referee.web.downloads import downloads
from referee.web.live import Live
from referee.web.organising import organising
from referee.web.racing import racing

HEADERS = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(desk: Desk, where: Whereabouts) -> tuple[Flask, Served]:
    app = Flask(__name__, static_folder=None, template_folder=STATIC)
    server = Served(desk, Live(app, desk, pages.version(), where.public_url), where, Aside())
    app.extensions["referee"] = server
    for blueprint in (racing, organising, downloads, pages.pages):
        app.register_blueprint(blueprint)
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _failed)
    app.after_request(_guarded)
    return app, server


def _error(status: int, code: str, phrase: Phrase) -> Response:
    answer = {"error": code, "message": render(phrase, language())}
    return as_json(msgspec.json.encode(answer), status)


def _refused(refusal: Refusal) -> Response:
    return _error(refusal.status, refusal.code, refusal.phrase)


def _failed(error: HTTPException) -> Response:
    status, code = error.code or 500, error.name.lower().replace(" ", "_")
    return _error(status, code, Phrase("error.http", status=status, name=error.name))


def _guarded(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response
