"""The pages and their files, compressed once and named by version."""

import gzip
import hashlib
import posixpath
import re
from functools import cache

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from referee.bundling import MANIFEST, PAGES, BundlingError, bundle
from referee.catalogue import LANGUAGES, STATIC
from referee.errors import Illegal
from referee.palette import painted

TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

SHELL_SECONDS = 12 * 3600

pages = Blueprint("pages", __name__)


@cache
def _files() -> dict[str, bytes]:
    try:
        files = bundle(STATIC)
    except BundlingError as error:
        raise Illegal("serve.cannot_bundle", cause=str(error)) from None
    return {name: painted(data) if name.endswith(".svg") else data for name, data in files.items()}


@cache
def version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:8]


@cache
def _shell(name: str, language: str) -> bytes:
    page, files = PAGES[name], _files()
    # Sending these within the page saves a slow network one round trip.
    within = ["identities.json", *(f"locales/{language}/{area}.json" for area in page.texts)]
    found = {path: msgspec.Raw(files[path]) for path in within}
    data = msgspec.json.encode({"json": found, "sheets": page.sheets})
    return render_template(
        "page.html",
        page=name,
        root=f"/static/{version()}",
        scripts=msgspec.json.decode(files[MANIFEST])[name],
        data=data.decode().replace("<", r"\u003c"),
    ).encode()


@cache
def _zipped(text: bytes) -> bytes:
    return gzip.compress(text, mtime=0)


def _text(text: bytes, content_type: str) -> Response:
    # A font is compressed already.
    if content_type == TYPES[".woff2"] or not request.accept_encodings["gzip"]:
        return Response(text, content_type=content_type)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(_zipped(text), content_type=content_type, headers=headers)


@pages.get("/")
@pages.get(f"/<any({', '.join(PAGES)}):page>")
def page(page: str = "watch") -> Response:
    shell = _shell(page, request.accept_languages.best_match(LANGUAGES, "en"))
    # Older Safari does not count a WebSocket as 'self'.
    host = request.host if re.fullmatch(r"[\w.:\[\]-]+", request.host, re.ASCII) else "localhost"
    response = _text(shell, "text/html; charset=utf-8")
    response.headers["Content-Security-Policy"] = POLICY.format(host=host)
    # From the cache a page opens even when the laptop has died, and shows its last view. After an
    # upgrade the first beat makes it reload. The sign-up form has neither a view nor a beat.
    if page != "join":
        response.headers["Cache-Control"] = f"private, max-age={SHELL_SECONDS}"
    return response


@pages.get("/static/<edition>/<path:name>")
def asset(edition: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    response = _text(_files()[name], TYPES[posixpath.splitext(name)[1]])
    # Short, as a phone gets this header with each file.
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    if edition == version():
        response.headers["Cache-Control"] = "max-age=31536000"
    return response
