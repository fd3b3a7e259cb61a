"""Bounds the memory that large bodies take, since on an open host anyone can be a referee."""

from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from gevent.lock import Semaphore
from werkzeug.wsgi import get_content_length

LARGE_BYTES, AT_ONCE = 64 << 10, 8


class Uploads:
    def __init__(self) -> None:
        self._in_all = Semaphore(AT_ONCE)
        self._by_event: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    @contextmanager
    def turn(self, code: str, environ: WSGIEnvironment) -> Iterator[None]:
        """A large body, or one of unknown length, waits unread until its event's last is done."""
        length = get_content_length(environ) or 0
        if length <= LARGE_BYTES and "HTTP_TRANSFER_ENCODING" not in environ:
            yield
            return
        with self._by_event.setdefault(code, Semaphore()), self._in_all:
            yield
