"""Whose request it is: the key that it is sent under, or else its address."""

from functools import lru_cache
from ipaddress import ip_address
from wsgiref.types import WSGIEnvironment

from werkzeug import Request
from werkzeug.datastructures import Authorization


def key_in(environ: WSGIEnvironment) -> str:
    return _bearer(environ.get("HTTP_AUTHORIZATION"))


def address_of(request: Request) -> str:
    """A proxy on this machine or its network adds the client's address last."""
    peer = request.remote_addr or ""
    return request.access_route[-1] if peer and ip_address(peer).is_private else peer


# Cached, because the fair queue and the route both need the key.
@lru_cache(maxsize=64)
def _bearer(header: str | None) -> str:
    given = Authorization.from_header(header)
    return given.token or "" if given and given.type == "bearer" else ""
