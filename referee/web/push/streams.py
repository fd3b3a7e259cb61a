"""Server-sent events for watchers: one loop writes the same bytes to every socket."""

import socket
import time
from collections.abc import Callable
from itertools import islice

from referee.errors import Refusal, TooMany
from referee.web.push.coalescing import Coalescer
from referee.web.push.splits import ReadSplit, SplitFeed
from referee.web.push.updates import START, Held, Updater
from referee.web.server.fairness import give_way
from referee.web.server.limits import STALL_SECONDS

MAX_WATCHERS = 5000
# Commands get a turn after this many writes.
SLICE = 100
# The more there are to write to, the longer a change waits for the next.
DELAY_SECONDS, DELAY_EACH = 0.02, 0.00002
SEND_BUFFER = 64 << 10


class Watcher:
    __slots__ = ("beat", "confirmed", "held", "sock", "split", "stalled", "unsent", "view")

    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        # The view and the number of the beat that it was last given.
        self.view = b""
        self.beat = 0
        self.held = START
        # Whether a beat has named that view since.
        self.confirmed = False
        # The split of the guesses that it was last given, or None if it has not asked for that.
        self.split: bytes | None = None
        self.unsent = b""
        self.stalled = 0.0


class Channel:
    """The watchers of one view. Pages take it as updates, and programs take it complete."""

    def __init__(self, key: str, race: int | None, chunked: bool, updates: bool) -> None:
        self.key, self.race, self._chunked, self._updates = key, race, chunked, updates
        self.watchers: set[Watcher] = set()
        self.view = b""
        # From when a first watcher asks for the guesses.
        self.splits: SplitFeed | None = None
        self._updater: Updater | None = None
        self._frames: dict[Held, tuple[bytes, Held]] = {}

    def show(self, view: bytes) -> None:
        if view != self.view:
            self.view, self._frames = view, {}
            self._updater = Updater(view, view) if self._updates else None

    def next_frame(self, watcher: Watcher) -> bytes:
        """Moves the watcher on to the current view."""
        if watcher.held not in self._frames:
            self._frames[watcher.held] = self._view_frame(watcher.held)
        watcher.view, watcher.confirmed = self.view, False
        frame, watcher.held = self._frames[watcher.held]
        return frame

    def split_frame(self, watcher: Watcher, split: bytes) -> bytes:
        watcher.split = split
        return self._frame(b"data:%b\n\n" % split)

    def beat_frame(self, watcher: Watcher, beat: bytes, *, full: bool) -> bytes:
        """Between full beats a page's are empty, but for one that names the view it should hold."""
        if full or not self._updater:
            watcher.confirmed = False
            return self._frame(b"retry: 1000\nevent: beat\ndata: %b\n\n" % beat)
        tag = "" if watcher.confirmed else self._updater.tag
        watcher.confirmed = True
        return self._frame(b"data:%b\n\n" % tag.encode())

    def _view_frame(self, held: Held) -> tuple[bytes, Held]:
        if not self._updater:
            return self._frame(b"data: %b\n\n" % self.view), held
        update = self._updater.update(held)
        return self._frame(b"data:%b\n\n" % update.text.encode()), update.held

    def _frame(self, event: bytes) -> bytes:
        return b"%x\r\n%b\r\n" % (len(event), event) if self._chunked else event


class Streams:
    def __init__(self, view: Callable[[str, int | None], bytes], beat: Callable[[], bytes]) -> None:
        self._view, self._beat = view, beat
        self._channels: dict[tuple[str, int | None, bool, bool], Channel] = {}
        self._beats, self._latest_beat, self._full_beat = 0, b"", False
        self.pending = Coalescer()

    def __len__(self) -> int:
        return sum(len(channel.watchers) for channel in self._channels.values())

    def count(self, key: str) -> int:
        return sum(len(each.watchers) for each in self._channels.values() if each.key == key)

    def check_room(self) -> None:
        if len(self) >= MAX_WATCHERS:
            raise TooMany("error.too_many_screens")

    def admit(
        self,
        key: str,
        race: int | None,
        sock: socket.socket,
        chunked: bool,
        *,
        updates: bool,
        split: ReadSplit | None,
    ) -> None:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        place = (key, race, chunked, updates)
        channel, watcher = self._channels.setdefault(place, Channel(*place)), Watcher(sock)
        channel.watchers.add(watcher)
        if split:
            channel.splits, watcher.split = channel.splits or SplitFeed(split), b""
        # The first beat sets its clock, so it has to be a fresh one.
        watcher.beat = self._beats
        watcher.unsent = channel.beat_frame(watcher, self._beat(), full=True)
        if self._refresh(channel):
            self._serve(channel, watcher)
        if watcher.unsent:
            self.pending.mark()

    def beat(self, *, full: bool) -> None:
        self._beats, self._latest_beat, self._full_beat = self._beats + 1, self._beat(), full
        self.pending.mark()

    def run(self) -> None:
        behind = False
        while True:
            if behind:
                self.pending.mark()
            self.pending.wait(DELAY_SECONDS + DELAY_EACH * len(self))
            behind = False
            for place, channel in list(self._channels.items()):
                behind |= self._write(channel)
                if not channel.watchers:
                    del self._channels[place]

    def _write(self, channel: Channel) -> bool:
        """Says whether anyone is still behind."""
        behind, queue = False, iter(list(channel.watchers))
        while (some := list(islice(queue, SLICE))) and self._refresh(channel):
            for watcher in some:
                behind |= self._serve(channel, watcher)
            give_way()
        return behind

    def _refresh(self, channel: Channel) -> bool:
        """Fetches the newest view, or disconnects everyone if the key or the race is gone."""
        try:
            channel.show(self._view(channel.key, channel.race))
        except Refusal:
            for watcher in list(channel.watchers):
                self._drop(channel, watcher)
            return False
        if channel.splits:
            channel.splits.refresh(self._beats, channel.view)
        return True

    def _serve(self, channel: Channel, watcher: Watcher) -> bool:
        """Never blocks. A frame once begun is finished, and then a slow watcher skips ahead."""
        while True:
            if watcher.unsent:
                data = watcher.unsent
            elif watcher.view is not channel.view:
                data = channel.next_frame(watcher)
            elif channel.splits and watcher.split not in (None, channel.splits.latest):
                data = channel.split_frame(watcher, channel.splits.latest)
            elif watcher.beat != self._beats:
                watcher.beat = self._beats
                data = channel.beat_frame(watcher, self._latest_beat, full=self._full_beat)
            else:
                return False
            try:
                sent = watcher.sock.send(data)
            except BlockingIOError:
                sent = 0
            except OSError:
                self._drop(channel, watcher)
                return False
            if sent < len(data):
                return self._stall(channel, watcher, data[sent:])
            watcher.unsent, watcher.stalled = b"", 0.0

    def _stall(self, channel: Channel, watcher: Watcher, rest: bytes) -> bool:
        watcher.unsent, watcher.stalled = rest, watcher.stalled or time.monotonic()
        if time.monotonic() - watcher.stalled > STALL_SECONDS:
            self._drop(channel, watcher)
        return True

    @staticmethod
    def _drop(channel: Channel, watcher: Watcher) -> None:
        channel.watchers.discard(watcher)
        watcher.sock.close()
