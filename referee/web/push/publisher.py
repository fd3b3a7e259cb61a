"""Keeps every screen current: commit, answer, then push the latest views, officials first."""

import time
from collections.abc import Callable
from typing import Any

import gevent
import msgspec
from flask import Flask
from gevent.event import Event

from referee.day.model import TRACKS, Holder
from referee.desk.desk import Desk
from referee.desk.views.cache import Views
from referee.web.push.coalescing import Coalescer
from referee.web.push.sockets import Sockets
from referee.web.push.stream import Crowd
from referee.web.server.fairness import give_way

# A screen that hears nothing for two beats warns that it is cut off.
BEAT_SECONDS = 2
PHONE_PATIENCE_SECONDS = 0.02


class Live:
    def __init__(self, app: Flask, desk: Desk, version: str, public_url: str | None) -> None:
        self._ledger, self._version = desk.ledger, version
        self.views = Views(desk.ledger)
        self.sockets = Sockets(app, desk.ledger, self._view, self._beat, public_url)
        self.crowd = Crowd(self._view, self._beat)
        self._due, self._phones = Event(), Coalescer()
        self._steps: dict[int, str] = {}
        self._stepped = self._day_changed = False
        # Tells a dashboard when to fetch the day again. It differs after a restart too.
        self._day_version = time.time_ns() // 1_000_000
        desk.listeners.append(self._changed)

    def tasks(self) -> list[Callable[[], None]]:
        return [self._push, self._push_to_phones, self._keep_time, self.crowd.run]

    def _view(self, key: str, race: int | None) -> bytes:
        return self.views.of(self._ledger.holder(key), race)

    def _beat(self, holder: Holder | None = None) -> bytes:
        beat: dict[str, Any] = {"now": round(time.time() * 1000), "version": self._version}
        if holder and holder.role == "referee":
            devices = {str(held): count for held, count in self.sockets.devices().items()}
            for watch in (Holder("watch", track) for track in TRACKS):
                devices[str(watch)] = self.crowd.count(self._ledger.key_of[watch])
            beat |= {"day": self._day_version, "devices": devices}
        return msgspec.json.encode(beat)

    def _changed(self, race: int | None) -> None:
        self.views.forget(race)
        if race is None:
            self._day_version += 1
            self._stepped = self._day_changed = True
            self._steps.clear()
        else:
            step = self._ledger.running(race).timeline.step
            self._stepped |= self._steps.get(race) != step
            self._steps[race] = step
        self._due.set()

    def _push(self) -> None:
        while self._due.wait():
            # Commands that came together are all committed first, and share one push.
            give_way()
            self._due.clear()
            stepped, day_changed = self._stepped, self._day_changed
            self._stepped = self._day_changed = False
            self.sockets.push("referee")
            if day_changed:
                self.sockets.beat(only_referees=True)
            self._phones.mark(urgent=stepped)
            self.crowd.due.mark(urgent=stepped)

    def _push_to_phones(self) -> None:
        while True:
            self._phones.take(patience=PHONE_PATIENCE_SECONDS)
            self.sockets.push("team")

    def _keep_time(self) -> None:
        while True:
            gevent.sleep(BEAT_SECONDS)
            self.sockets.sessions.sweep()
            self.sockets.beat()
            self.crowd.beat()
