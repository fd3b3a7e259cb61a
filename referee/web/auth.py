"""The key that a request is sent under."""

from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.datastructures import Authorization


def key_in(environ: WSGIEnvironment) -> str:
    return _bearer(environ.get("HTTP_AUTHORIZATION"))


# Cached, because the fair queue and the route both need the key.
@lru_cache(maxsize=64)
def _bearer(header: str | None) -> str:
    given = Authorization.from_header(header)
    return given.token or "" if given and given.type == "bearer" else ""
