"""An event as it stands: the day, and its races replayed from the log as they are needed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy

from msgspec import Struct

from referee.day.model import Day, Holder, RaceRecord
from referee.day.races import current
from referee.errors import Illegal, NotFound, UnknownKey
from referee.games import rules_for
from referee.games.game import State
from referee.games.timeline import Outcome, Timeline
from referee.store.changes import Delta
from referee.store.clock import Clock
from referee.store.event_file import EventFile
from referee.store.soundness import event_decoder

# More races than a hall has open at once. Older ones are replayed when someone asks.
IN_MEMORY = 32
PAGES = {
    "referee": "referee",
    "watch": "watch",
    "judge": "judge",
    "team": "team",
    "signup": "join",
    "person": "me",
}


class Running(Struct, frozen=True):
    timeline: Timeline
    # When its step last changed, by the event's clock.
    since: float

    def after(self, outcome: Outcome, at: float, *, undone_later: bool = False) -> "Running":
        old, new = self.timeline, self.timeline.after(outcome, undone_later=undone_later)
        same = (old.steps, old.state.timed) == (new.steps, new.state.timed)
        return Running(new, self.since if same else at)


class Ledger:
    def __init__(self, file: EventFile) -> None:
        self.file, self.clock = file, Clock()
        self.reload()

    def reload(self) -> None:
        """Forgets all that is in memory."""
        self.go_back_to(self.file.day())
        self.clock.catch_up(self.file.latest_moment())

    def go_back_to(self, day: Day) -> None:
        """Resets memory to this day, which must be the one in the file."""
        self.day = day
        self.key_of = {holder: key for key, holder in self.day.keys.items()}
        self._running: dict[int, Running] = {}

    def holder(self, key: object) -> Holder:
        if not isinstance(key, str) or key not in self.day.keys:
            raise UnknownKey("error.unknown_key")
        return self.day.keys[key]

    def link(self, holder: Holder) -> str:
        return f"{self.day.settings.url}/{PAGES[holder.role]}#{self.key_of[holder]}"

    def race_for(self, holder: Holder, asked: int | None) -> int | None:
        """The race that a caller means, if it is theirs to see."""
        if asked is None:
            return current.race_of(self.day, holder)
        if asked not in self.day.races:
            raise NotFound("error.no_race")
        current.role_in(self.day, holder, asked)
        return asked

    def running(self, race: int) -> Running:
        running = self._running.get(race) or self.replayed(race, self.day.races[race])
        self._remember(race, running)
        return running

    def timeline(self, race: int) -> Timeline:
        return self.running(race).timeline

    def state(self, race: int) -> State:
        """A race's state, without caching it, for exports that read many races."""
        return (self._running.get(race) or self.replayed(race, self.day.races[race])).timeline.state

    @contextmanager
    def frozen(self) -> Iterator["Ledger"]:
        """The event as it stands now, whichever commands follow while it is being read."""
        with self.file.copied() as file:
            other = copy(self)
            other.file, other.key_of, other._running = file, {**self.key_of}, {**self._running}
            yield other

    def adopt(self, day: Day, keys: Delta, running: Mapping[int, Running]) -> None:
        """Takes on what has just been committed."""
        for key in keys.gone:
            del self.key_of[self.day.keys[key]]
        self.key_of.update({day.keys[key]: key for key in keys.written})
        if day.races is not self.day.races:
            self._running = {n: kept for n, kept in self._running.items() if n in day.races}
        self.day = day
        for race, kept in running.items():
            self._remember(race, kept)

    def _remember(self, race: int, running: Running) -> None:
        self._running.pop(race, None)
        self._running[race] = running
        if len(self._running) > IN_MEMORY:
            del self._running[next(iter(self._running))]

    def replayed(self, race: int, record: RaceRecord) -> Running:
        rules = rules_for(record.game, record.setup)
        decode = event_decoder(rules).decode
        try:
            first, *rows = self.file.log_of(race)
            begun = Timeline.begin(rules, first.seq, decode(first.events or ""))
            running = Running(begun, first.at)
            undone = {row.undoes for row in rows}
            for number, row in enumerate(rows, 1):
                outcome = Outcome(decode(row.events or ""), row.undoes)
                running = running.after(outcome, row.at, undone_later=number in undone)
        except (ValueError, LookupError, AssertionError):
            raise Illegal("file.damaged", path=self.file.path.name) from None
        return running
