"""POST /api/commands, ahead of Flask, whose handling of a request takes longer than a bid does."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug import Request

from referee.desk.api import ROUTES
from referee.web.errors import HEADERS
from referee.web.host import Served
from referee.web.push.patches import diff
from referee.web.routes.api import for_desk

# With a command, the tag of the view that the page holds. With an answer: this is a patch of it.
HELD = "Held"


class Commands:
    """WSGI middleware. Flask still answers every error."""

    def __init__(self, app: Flask, served: Served) -> None:
        self._app, self._others, self._served = app, app.wsgi_app, served

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = environ["REQUEST_METHOD"], environ["PATH_INFO"], environ["QUERY_STRING"]
        if asked != ("POST", "/api/commands", ""):
            return self._others(environ, start_response)
        try:
            body, headers = self._answer(Request(environ, populate_request=False))
        except Exception as error:
            return self._failed(error, environ, start_response)
        start_response("200 OK", [*headers.items(), ("Content-Length", str(len(body)))])
        return [body]

    def _answer(self, sent: Request) -> tuple[bytes, dict[str, str]]:
        request, tag = for_desk(self._served, sent), sent.headers.get(HELD, "")
        reply = ROUTES["POST", "commands"].answer(request)
        headers = {"Content-Type": reply.content_type, **reply.headers}
        # A complete view in answer to its bid would be most of a phone's bytes for the turn.
        if held := self._served.publisher.sockets.recent_view(request.key, tag):
            # So would the usual headers. No browser caches this, or can open it as a page.
            return diff(held, reply.body), headers | {HELD: tag}
        return reply.body, headers | HEADERS

    def _failed(
        self, error: Exception, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        app = self._app
        with app.request_context(environ):
            try:
                response = app.finalize_request(app.handle_user_exception(error))
            except Exception as unexpected:
                response = app.handle_exception(unexpected)
        return response(environ, start_response)
