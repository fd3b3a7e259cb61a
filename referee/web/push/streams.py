"""Server-sent events for watchers: one loop writes the same bytes to every socket."""

import socket
import time
from dataclasses import dataclass

from msgspec import Raw

from referee.errors import Refusal, TooMany
from referee.live.hub import Hub
from referee.live.rooms import Event, Screen
from referee.web.push.coalescing import Coalescer
from referee.web.server.disk import Disk
from referee.web.server.fairness import give_way
from referee.web.server.limits import STALL_SECONDS

MAX_WATCHERS = 5000
# Commands get a turn after this many writes.
SLICE = 100
# A bid waits for the next, so that they share a push. With more watchers it waits longer.
DELAY_SECONDS, DELAY_EACH = 0.02, 0.00002
SEND_BUFFER = 64 << 10
# Only a beat is named. A page tells the other events apart by their data.
_PREFIXES = {"beat": b"retry: 1000\nevent: beat\ndata: ", "view": b"data: "}


@dataclass(slots=True)
class _Connection:
    sock: socket.socket
    chunked: bool
    # The rest of a write that did not fit into the socket's buffer, and when that first happened.
    unsent: bytes = b""
    stalled_at: float = 0


class Streams:
    """The hub's transport to watchers."""

    def __init__(self, hub: Hub, disk: Disk) -> None:
        self._hub, self._disk = hub, disk
        self._screens: set[Screen] = set()
        self._beat_due = False
        self.pending = Coalescer()

    def check_capacity(self) -> None:
        if len(self._screens) >= MAX_WATCHERS:
            raise TooMany("error.too_many_screens")

    def admit(
        self, screen: Screen, key: str, race: int | None, sock: socket.socket, chunked: bool
    ) -> None:
        self._disk.wait()
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        screen.address = _Connection(sock, chunked)
        self._screens.add(screen)
        try:
            self._hub.join(self, screen, key, race)
        except Refusal:
            # The key was reissued while the response's head was being sent.
            self.close(screen)

    def send(self, screens: list[Screen], event: Event, *values: str | Raw) -> None:
        data = b"".join(each.encode() if isinstance(each, str) else each for each in values)
        plain = b"%b%b\n\n" % (_PREFIXES.get(event, b"data:"), data)
        chunk = b"%x\r\n%b\r\n" % (len(plain), plain)
        for screen in screens:
            self._write(screen, chunk if screen.address.chunked else plain)

    def close(self, screen: Screen) -> None:
        self._screens.discard(screen)
        self._hub.leave(screen)
        screen.address.sock.close()

    def close_all(self) -> None:
        for screen in list(self._screens):
            self.close(screen)

    def beat(self) -> None:
        self._beat_due = True
        self.pending.mark()

    def run(self) -> None:
        while True:
            self.pending.wait(DELAY_SECONDS + DELAY_EACH * len(self._screens))
            beat_due, self._beat_due = self._beat_due, False
            for room in self._hub.rooms("watch"):
                screens = list(room.screens)
                for first in range(0, len(screens), SLICE):
                    self._disk.wait()
                    # A slow watcher is sent nothing new until it has read the rest of its last
                    # event. It then skips to the latest view.
                    some = screens[first : first + SLICE]
                    ready = [each for each in some if not each.address.unsent or self._write(each)]
                    self._hub.push(room, ready)
                    if beat_due:
                        self._hub.beat(room, ready)
                    give_way()

    def _write(self, screen: Screen, more: bytes = b"") -> bool:
        """Never blocks. Returns whether everything has gone out."""
        connection: _Connection = screen.address
        data = connection.unsent + more
        try:
            connection.unsent = data[connection.sock.send(data) :]
        except BlockingIOError:
            connection.unsent = data
        except OSError:
            self.close(screen)
            return False
        if not connection.unsent:
            connection.stalled_at = 0
            return True
        connection.stalled_at = connection.stalled_at or time.monotonic()
        if time.monotonic() - connection.stalled_at > STALL_SECONDS:
            self.close(screen)
        self.pending.mark()
        return False
