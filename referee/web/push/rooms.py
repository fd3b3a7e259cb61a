"""The Socket.IO screens that share a key and a race, and so a view."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Raw

from referee.day.model import Holder
from referee.web.push.updates import NOTHING, Held, Updater

# An event's name, its arguments and the sessions that get it.
Emit = Callable[[str, tuple[object, ...], list[str]], None]
# Short, as it is part of every update.
UPDATE = "u"
# A command may cross an update or two on its way.
RECENT_VIEWS = 3


@dataclass(slots=True)
class Screen:
    device: str
    # None for a screen that takes complete views.
    held: Held | None
    view: bytes = b""


class Room:
    def __init__(self, holder: Holder, key: str, race: int | None, emit: Emit) -> None:
        self.holder, self.key, self.race, self._emit = holder, key, race, emit
        self.screens: dict[str, Screen] = {}
        # By tag, the views that a short answer to a command can build on.
        self.recent: dict[str, bytes] = {}
        self._unconfirmed = False

    def push(self, view: bytes, watchers_view: Callable[[bytes], bytes]) -> None:
        """Brings every screen that shows something else to this view."""
        behind: dict[Held | None, list[str]] = {}
        for sid, screen in self.screens.items():
            if screen.view != view:
                screen.view = view
                behind.setdefault(screen.held, []).append(sid)
        if complete := behind.pop(None, None):
            self._emit("view", (Raw(view),), complete)
        if not behind:
            return
        updater = Updater(view, watchers_view(view))
        for held, sids in behind.items():
            assert held
            text, private, after = updater.update(held)
            for sid in sids:
                self.screens[sid].held = after
            self._emit(UPDATE, (text,) if private == NOTHING else (text, Raw(private)), sids)
        self.recent.pop(updater.tag, None)
        self.recent = dict([*self.recent.items(), (updater.tag, view)][-RECENT_VIEWS:])
        self._unconfirmed = True

    def beat(self, beat: bytes, *, full: bool) -> None:
        """Engine.IO's pings tell a page that the line is alive, so it seldom needs more."""
        if sids := [sid for sid, screen in self.screens.items() if full or not screen.held]:
            self._emit("beat", (Raw(beat),), sids)

    def confirm(self, *, always: bool) -> None:
        """Names the latest view, so that a page notices if its last update was lost."""
        pages = [sid for sid, screen in self.screens.items() if screen.held]
        if pages and self.recent and (always or self._unconfirmed):
            self._emit(UPDATE, (next(reversed(self.recent)),), pages)
        self._unconfirmed = False
