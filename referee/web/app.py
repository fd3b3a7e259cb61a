"""The Flask application: its routes, its errors and the headers on every answer."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from referee.catalogue import STATIC
from referee.desk.desk import Desk
from referee.phrase import Refusal
from referee.web import answers, pages
from referee.web.addresses import Whereabouts
from referee.web.aside import Aside
from referee.web.calling import Served
from referee.web.downloads import downloads
from referee.web.live import Live
from referee.web.organising import organising
from referee.web.racing import racing


def create_app(desk: Desk, where: Whereabouts) -> tuple[Flask, Served]:
    app = Flask(__name__, static_folder=None, template_folder=STATIC)
    server = Served(desk, Live(app, desk, pages.version(), where.public_url), where, Aside())
    app.extensions["referee"] = server
    for blueprint in (racing, organising, downloads, pages.pages):
        app.register_blueprint(blueprint)
    app.register_error_handler(Refusal, lambda refusal: answers.refused(refusal, request))
    app.register_error_handler(HTTPException, lambda error: answers.failed(error, request))
    app.after_request(_guarded)
    return app, server


def _guarded(response: Response) -> Response:
    for name, value in answers.HEADERS.items():
        response.headers.setdefault(name, value)
    return response
