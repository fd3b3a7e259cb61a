"""The page shells and their files, compressed once and named by version."""

import gzip
import hashlib
import posixpath
import re
from functools import cache

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from referee.catalogue import STATIC

TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
# Each page's stylesheets, then its scripts. The first script runs; the rest are fetched early.
PAGES = {
    "referee": (
        ("base", "referee", "organise"),
        ("screens/referee/main.js", "games/wuermeln/referee.js"),
    ),
    "team": (("base", "phone"), ("screens/phone/main.js", "games/wuermeln/phone.js")),
    "watch": (("base", "watch", "boards"), ("screens/watch/main.js", "games/wuermeln/watch.js")),
    "join": (("base", "phone"), ("screens/join/main.js",)),
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_IMPORT = re.compile(rb'^(?:import|export|\})[^;"]*"(\.[^"]+)";', re.MULTILINE)
# Comments and indentation, which are a fifth of what a phone would load. Line numbers stay.
_FOR_READERS = re.compile(rb"/\*.*?\*/|^ *//[^\n]*|^ +", re.MULTILINE | re.DOTALL)

pages = Blueprint("pages", __name__)


@cache
def _files() -> dict[str, bytes]:
    """Texts and styles in `NAME.PART.json` and `NAME.PART.css` are served within `NAME`."""
    parts: dict[str, list[bytes]] = {}
    for path in sorted(STATIC.rglob("*"), key=lambda path: (len(path.suffixes), path)):
        if path.suffix in TYPES:
            whole = path.name if path.suffix == ".js" else path.name.split(".")[0] + path.suffix
            name = path.with_name(whole).relative_to(STATIC).as_posix()
            parts.setdefault(name, []).append(path.read_bytes())
    return {name: _joined(name, found) for name, found in parts.items()}


def _joined(name: str, parts: list[bytes]) -> bytes:
    if not name.endswith(".json"):
        return b"".join(parts)
    return msgspec.json.encode(
        {k: v for part in parts for k, v in msgspec.json.decode(part).items()}
    )


@cache
def version() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:8]


@cache
def _modules(entries: tuple[str, ...]) -> list[str]:
    """All that the entries import, so that a slow network fetches them side by side."""
    found = [f"js/{entry}" for entry in entries]
    for module in found:
        for relative in _IMPORT.findall(_files()[module]):
            path = posixpath.normpath(posixpath.join(module, "..", relative.decode()))
            if path not in found:
                found.append(path)
    return found


@cache
def _lean(name: str) -> bytes:
    if not name.startswith(("js/", "css/")):
        return _files()[name]
    return _FOR_READERS.sub(lambda found: b"\n" * found[0].count(b"\n"), _files()[name])


@cache
def _zipped(text: bytes) -> bytes:
    return gzip.compress(text, mtime=0)


def _text(text: bytes, content_type: str) -> Response:
    if not request.accept_encodings["gzip"]:
        return Response(text, content_type=content_type)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(_zipped(text), content_type=content_type, headers=headers)


@pages.get("/")
@pages.get(f"/<any({', '.join(PAGES)}):page>")
def page(page: str = "watch") -> Response:
    sheets, scripts = PAGES[page]
    shell = render_template(
        "page.html",
        page=page,
        root=f"/static/{version()}",
        sheets=[f"css/{sheet}.css" for sheet in sheets],
        modules=_modules(scripts),
    )
    # Older Safari does not count a WebSocket as 'self'.
    host = request.host if re.fullmatch(r"[\w.:\[\]-]+", request.host, re.ASCII) else "localhost"
    response = _text(shell.encode(), "text/html; charset=utf-8")
    response.headers["Content-Security-Policy"] = POLICY.format(host=host)
    return response


@pages.get("/static/<edition>/<path:name>")
def asset(edition: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    response = _text(_lean(name), TYPES[posixpath.splitext(name)[1]])
    # Short, as a phone gets this header some forty times.
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    if edition == version():
        response.headers["Cache-Control"] = "max-age=31536000"
    return response
