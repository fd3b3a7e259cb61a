"""A watcher's event stream in pieces, for a proxy that holds an answer back until it has ended.

It is written to one end of a socket pair, as to any watcher. Each request empties the other end.
"""

import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import gevent
from gevent.select import select

from referee.errors import NotFound, TooMany

MAX_POLLS = 1000
# A quick tunnel carries 200 requests at once, and the teams' phones need theirs. So only this many
# requests wait for news. Any further one is answered at once, and its page asks each second.
MAX_WAITING, WAIT_SECONDS = 50, 2
GONE_SECONDS = 6
_PIECE = 256 << 10


@dataclass
class _Poll:
    key: str
    sock: socket.socket
    # Ends it unless its page asks again. There is none while a request is waiting.
    expiry: "gevent.Greenlet[[str], None] | None" = None


class Polls:
    def __init__(self) -> None:
        self._polls: dict[str, _Poll] = {}
        self._waiting = 0

    def open(self, key: str, admit: Callable[[socket.socket, bool], None]) -> str:
        """`admit` gets the socket and whether to write chunks. Gives the name to read it under."""
        if len(self._polls) >= MAX_POLLS:
            raise TooMany("error.too_many_screens")
        (ours, theirs), name = socket.socketpair(), secrets.token_hex(8)
        ours.setblocking(False)
        self._polls[name] = _Poll(key, ours, gevent.spawn_later(GONE_SECONDS, self._close, name))
        admit(theirs, False)
        return name

    def read(self, key: str, name: str) -> bytes:
        poll = self._polls.get(name)
        if not poll or poll.key != key or poll.expiry is None:
            raise NotFound("error.no_poll")
        poll.expiry.kill(block=False)
        poll.expiry = None
        try:
            self._wait_for(poll.sock)
            with suppress(BlockingIOError):
                if piece := poll.sock.recv(_PIECE):
                    return piece
                raise NotFound("error.no_poll")
            return b""
        finally:
            poll.expiry = gevent.spawn_later(GONE_SECONDS, self._close, name)

    def _wait_for(self, sock: socket.socket) -> None:
        if self._waiting < MAX_WAITING:
            self._waiting += 1
            try:
                select([sock], [], [], WAIT_SECONDS)
            finally:
                self._waiting -= 1

    def _close(self, name: str) -> None:
        """The stream notices with its next write."""
        self._polls.pop(name).sock.close()
