"""Leads from an address that was typed loosely, such as `/Watch/`, to the page that was meant."""

from collections.abc import Callable

from flask import Flask, redirect, request
from werkzeug import Response
from werkzeug.exceptions import NotFound

from referee.web import errors


def forgive(app: Flask, meant_by: Callable[[str], str | None]) -> None:
    """`meant_by` gives the right path for a wrong one. Neither has a slash in front."""

    @app.errorhandler(NotFound)
    def lead(error: NotFound) -> Response:
        typed = request.path[1:]
        if request.method != "GET" or not (meant := meant_by(typed)):
            return errors.failed(error, request)
        query = f"?{request.query_string.decode()}" if request.query_string else ""
        # Relative, so that it also works under a path.
        return redirect("../" * typed.count("/") + meant + query)
