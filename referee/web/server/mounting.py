"""Serving under a path."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.utils import redirect

from referee.bundling import PAGES


def enter(environ: WSGIEnvironment, prefix: str) -> None:
    environ["SCRIPT_NAME"] = environ.get("SCRIPT_NAME", "") + prefix
    environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix)


def under(prefix: str, app: WSGIApplication) -> WSGIApplication:
    """Works whether or not the proxy in front takes the prefix off."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if path == prefix and path[1:] not in PAGES:
            return redirect(f"{prefix}/")(environ, start_response)
        if path.startswith(f"{prefix}/"):
            enter(environ, prefix)
        return app(environ, start_response)

    return mounted if prefix else app
