"""Server-sent events for watchers: one loop writes the same bytes to every socket."""

import socket
import time
from collections.abc import Callable
from itertools import islice

from referee.errors import Refusal, TooMany
from referee.web.push.coalescing import Coalescer
from referee.web.server.fairness import give_way
from referee.web.server.limits import STALL_SECONDS

MAX_WATCHERS = 5000
# Commands get a turn after this many writes.
SLICE = 100
# The more there are to write to, the longer a change waits for company.
PATIENCE_SECONDS, PATIENCE_EACH = 0.02, 0.00002
SEND_BUFFER = 64 << 10


class Watcher:
    __slots__ = ("beat", "sock", "stalled", "unsent", "view")

    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        # The frames that it has been given, compared by identity.
        self.view = self.beat = b""
        self.unsent = b""
        self.stalled = 0.0


class Stand:
    """The watchers who get the very same bytes."""

    def __init__(self, key: str, race: int | None, chunked: bool) -> None:
        self.key, self.race, self.chunked = key, race, chunked
        self.watchers: set[Watcher] = set()
        self.data = self.view = self.beat = b""

    def frame(self, event: bytes) -> bytes:
        return b"%x\r\n%b\r\n" % (len(event), event) if self.chunked else event


class Crowd:
    def __init__(self, view: Callable[[str, int | None], bytes], beat: Callable[[], bytes]) -> None:
        self._view, self._beat = view, beat
        self._stands: dict[tuple[str, int | None, bool], Stand] = {}
        self.due = Coalescer()

    def __len__(self) -> int:
        return sum(len(stand.watchers) for stand in self._stands.values())

    def count(self, key: str) -> int:
        return sum(len(stand.watchers) for stand in self._stands.values() if stand.key == key)

    def check_room(self) -> None:
        if len(self) >= MAX_WATCHERS:
            raise TooMany("error.too_many_screens")

    def admit(self, key: str, race: int | None, sock: socket.socket, chunked: bool) -> None:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        stand = self._stands.setdefault((key, race, chunked), Stand(key, race, chunked))
        watcher = Watcher(sock)
        stand.watchers.add(watcher)
        # The first beat sets its clock, so it has to be a fresh one.
        watcher.beat, watcher.unsent = stand.beat, stand.frame(self._beat_event())
        if self._refresh(stand):
            self._serve(stand, watcher)
        if watcher.unsent:
            self.due.mark()

    def beat(self) -> None:
        event = self._beat_event()
        for stand in self._stands.values():
            stand.beat = stand.frame(event)
        self.due.mark()

    def run(self) -> None:
        behind = False
        while True:
            if behind:
                self.due.mark()
            self.due.take(patience=PATIENCE_SECONDS + PATIENCE_EACH * len(self))
            behind = False
            for place, stand in list(self._stands.items()):
                behind |= self._write(stand)
                if not stand.watchers:
                    del self._stands[place]

    def _beat_event(self) -> bytes:
        return b"retry: 1000\nevent: beat\ndata: %b\n\n" % self._beat()

    def _write(self, stand: Stand) -> bool:
        """Says whether anyone is still owed something."""
        behind, queue = False, iter(list(stand.watchers))
        while (some := list(islice(queue, SLICE))) and self._refresh(stand):
            for watcher in some:
                behind |= self._serve(stand, watcher)
            give_way()
        return behind

    def _refresh(self, stand: Stand) -> bool:
        """Fetches the newest view, or sends everyone away if the key or the race is gone."""
        try:
            data = self._view(stand.key, stand.race)
        except Refusal:
            for watcher in list(stand.watchers):
                self._drop(stand, watcher)
            return False
        if data != stand.data:
            stand.data, stand.view = data, stand.frame(b"data: %b\n\n" % data)
        return True

    def _serve(self, stand: Stand, watcher: Watcher) -> bool:
        """Never blocks. A frame once begun is finished, and then a slow watcher skips ahead."""
        while True:
            if watcher.unsent:
                data = watcher.unsent
            elif watcher.view is not stand.view:
                data = watcher.view = stand.view
            elif watcher.beat is not stand.beat:
                data = watcher.beat = stand.beat
            else:
                return False
            try:
                sent = watcher.sock.send(data)
            except BlockingIOError:
                sent = 0
            except OSError:
                self._drop(stand, watcher)
                return False
            if sent < len(data):
                return self._stall(stand, watcher, data[sent:])
            watcher.unsent, watcher.stalled = b"", 0.0

    def _stall(self, stand: Stand, watcher: Watcher, rest: bytes) -> bool:
        watcher.unsent, watcher.stalled = rest, watcher.stalled or time.monotonic()
        if time.monotonic() - watcher.stalled > STALL_SECONDS:
            self._drop(stand, watcher)
        return True

    @staticmethod
    def _drop(stand: Stand, watcher: Watcher) -> None:
        stand.watchers.discard(watcher)
        watcher.sock.close()
