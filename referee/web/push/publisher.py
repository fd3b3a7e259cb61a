"""Keeps every screen current: commit, answer, then push the latest views, the referee's first."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

import gevent
import msgspec
from flask import Flask
from gevent.event import Event

from referee.day.model import TRACKS, Holder
from referee.desk.desk import Desk
from referee.web.push.coalescing import Coalescer
from referee.web.push.sockets import Sockets
from referee.web.push.streams import Streams
from referee.web.server.fairness import give_way, in_slices

# A screen that hears nothing for two beats warns that it is cut off.
BEAT_SECONDS = 2
# Phones and watchers' pages get the clock only with one beat in this many.
FULL_BEAT_EVERY = 150
# How long a bid or a vote waits for the next. Each phone adds to it, except for the teams' own.
DELAY_SECONDS, DELAY_EACH = 0.02, 0.0005
DEVICES_DELAY_SECONDS = 0.1


class Publisher:
    def __init__(self, app: Flask, desk: Desk, version: str, public_url: str | None) -> None:
        self._ledger, self._version = desk.ledger, version
        self._changes = Event()
        self._teams, self._people, self._devices = Coalescer(), Coalescer(), Coalescer()
        self._views = desk.views
        self.sockets = Sockets(
            app, desk.ledger, self._view, self._beat, self._devices.mark, public_url
        )
        self.streams = Streams(self._view, self._beat)
        self._steps: dict[int, str] = {}
        self._stepped = self._day_changed = False
        # Tells a dashboard when to fetch the day again. It differs after a restart too.
        self._day_version = time.time_ns() // 1_000_000
        # The address at which another device last reached the server.
        self._reached_at: str | None = None
        desk.listeners.append(self._changed)

    def tasks(self) -> list[Callable[[], None]]:
        """Each has a loop of its own, so that a team never waits for a thousand other phones."""
        return [
            self._push_to_referees,
            partial(self._push, self._teams, lambda role: role == "team", 0),
            partial(self._push, self._people, lambda r: r not in ("referee", "team"), DELAY_EACH),
            self.streams.run,
            self._report_devices,
            self._keep_time,
        ]

    def note_visitor(self) -> None:
        self._reached_at = self._ledger.day.settings.url

    def _view(self, key: str, race: int | None) -> bytes:
        return self._views.of(self._ledger.holder(key), race)

    def _beat(self, holder: Holder | None = None) -> bytes:
        beat: dict[str, Any] = {"now": round(time.time() * 1000), "version": self._version}
        if holder and holder.role == "referee":
            devices = {str(held): n for held, n in self.sockets.devices().items()}
            for watch in (Holder("watch", track) for track in TRACKS):
                devices[str(watch)] = self.streams.count(self._ledger.key_of[watch])
            alone = self._reached_at != self._ledger.day.settings.url
            beat |= {"day": self._day_version, "devices": devices, "alone": alone}
        return msgspec.json.encode(beat)

    def _changed(self, race: int | None) -> None:
        if race is None:
            self._day_version += 1
            self._stepped = self._day_changed = True
            self._steps.clear()
        else:
            step = self._ledger.running(race).timeline.step
            self._stepped |= self._steps.get(race) != step
            self._steps[race] = step
        self._changes.set()

    def _push_to_referees(self) -> None:
        while self._changes.wait():
            # Commands that came together are all answered first, and share one push.
            give_way()
            self._changes.clear()
            stepped, day_changed = self._stepped, self._day_changed
            self._stepped = self._day_changed = False
            for room in self.sockets.rooms(_is_referee):
                self.sockets.push(room)
            if day_changed:
                self._beat_to_referees()
            for pending in (self._teams, self.streams.pending, self._people):
                pending.mark(urgent=stepped)

    def _push(self, pending: Coalescer, wanted: Callable[[str], bool], delay_each: float) -> None:
        while True:
            pending.wait(DELAY_SECONDS + delay_each * len(self.sockets))
            for room in in_slices(self.sockets.rooms(wanted)):
                self.sockets.push(room)

    def _report_devices(self) -> None:
        while True:
            self._devices.wait(DEVICES_DELAY_SECONDS)
            self._beat_to_referees()

    def _beat_to_referees(self) -> None:
        for room in self.sockets.rooms(_is_referee):
            room.beat(self._beat(room.holder), full=True)

    def _keep_time(self) -> None:
        for number in count(1):
            gevent.sleep(BEAT_SECONDS)
            full = number % FULL_BEAT_EVERY == 0
            self.sockets.sessions.sweep()
            self.streams.beat(full=full)
            self.sockets.beat(full=full)


def _is_referee(role: str) -> bool:
    return role == "referee"
