"""The pocket edition beside a hosted event's pages, for tablets that get ready for an outage."""

import gzip

from flask import Blueprint, Response, abort, request
from gevent.lock import Semaphore

from referee.bundling import Files
from referee.pocket.build import site
from referee.web.routes.api import served

standby = Blueprint("standby", __name__)

# Built once, for all events.
_files: Files = {}
_building = Semaphore()


def _built() -> Files:
    """The page is also kept compressed. The parts are archives already."""
    files = site.for_hosted_events()
    return files | {f"{site.HOSTED_PAGE}.gz": gzip.compress(files[site.HOSTED_PAGE], 6, mtime=0)}


def _file(name: str, content_type: str, headers: dict[str, str]) -> Response:
    with _building:
        if not _files:
            _files.update(served().run(_built))
    if name not in _files:
        abort(404)
    return Response(_files[name], content_type=content_type, headers=headers)


@standby.get(f"/{site.HOSTED_PAGE}")
def page() -> Response:
    # The rest of its policy is within the page.
    name, headers = site.HOSTED_PAGE, {"Content-Security-Policy": "frame-ancestors 'none'"}
    if request.accept_encodings["gzip"]:
        name, headers = f"{name}.gz", headers | {"Content-Encoding": "gzip"}
    return _file(name, "text/html; charset=utf-8", headers)


@standby.get("/offline.js")
def worker() -> Response:
    return _file("offline.js", "text/javascript", {"Content-Security-Policy": "default-src 'self'"})


@standby.get("/parts/<name>")
def part(name: str) -> Response:
    return _file(f"parts/{name}", "application/octet-stream", {})
