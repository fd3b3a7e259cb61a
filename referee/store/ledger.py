"""An event as it stands: the day, and its races replayed from the log as they are needed."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from referee.day.model import Day, Holder
from referee.errors import Forbidden, Illegal, NotFound, UnknownKey
from referee.games import GAMES
from referee.games.game import REFEREE, WATCHER, Crew, Role
from referee.games.timeline import Outcome, Timeline
from referee.store.changes import Delta
from referee.store.event_file import EventFile

# More races than a hall has open at once. Older ones are replayed when someone asks.
IN_MEMORY = 32
PAGES = {"referee": "referee", "watch": "watch", "team": "team", "signup": "join"}


class Running(Struct, frozen=True):
    timeline: Timeline
    # When its step last changed, in seconds since 1970.
    since: float

    def after(self, outcome: Outcome, at: float, *, undone_later: bool = False) -> "Running":
        old, new = self.timeline, self.timeline.after(outcome, undone_later=undone_later)
        same = (old.steps, old.state.timed) == (new.steps, new.state.timed)
        return Running(new, self.since if same else at)


@cache
def _event_decoder(game: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(list[GAMES[game].EVENTS])  # type: ignore[misc]


class Ledger:
    def __init__(self, file: EventFile) -> None:
        self.file = file
        self.day = file.day()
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
            return self.day.current_race(holder)
        if asked not in self.day.races:
            raise NotFound("error.no_race")
        self.role(holder, asked)
        return asked

    def role(self, holder: Holder, race: int) -> Role:
        if holder.role in ("referee", "watch"):
            return REFEREE if holder.role == "referee" else WATCHER
        teams = self.day.races[race].teams
        worms = tuple(worm for worm, team in teams.items() if Holder("team", team) == holder)
        if not worms:
            raise Forbidden("error.not_your_race")
        return Role(worms=worms)

    def running(self, race: int) -> Running:
        running = self._running.get(race) or self._replayed(race)
        self._remember(race, running)
        return running

    def crew(self, team: int) -> Crew:
        """A team's people as its latest race left them."""
        record = self.day.teams[team]
        if record.race is None:
            return record.crew
        worm = next(worm for worm, t in self.day.races[record.race].teams.items() if t == team)
        return self.running(record.race).timeline.state.crews[worm]

    def adopt(self, day: Day, keys: Delta, race: int | None, running: Running | None) -> None:
        """Takes on what has just been committed."""
        for key in keys.gone:
            del self.key_of[self.day.keys[key]]
        self.key_of.update({day.keys[key]: key for key in keys.written})
        if day.races is not self.day.races:
            self._running = {n: kept for n, kept in self._running.items() if n in day.races}
        self.day = day
        if race and running:
            self._remember(race, running)

    def _remember(self, race: int, running: Running) -> None:
        self._running.pop(race, None)
        self._running[race] = running
        if len(self._running) > IN_MEMORY:
            del self._running[next(iter(self._running))]

    def _replayed(self, race: int) -> Running:
        game = self.day.races[race].game
        decode = _event_decoder(game).decode
        try:
            first, *rows = self.file.log_of(race)
            begun = Timeline.begin(GAMES[game], first.seq, decode(first.events or ""))
            running = Running(begun, first.at)
            undone = {row.undoes for row in rows}
            for number, row in enumerate(rows, 1):
                outcome = Outcome(decode(row.events or ""), row.undoes)
                running = running.after(outcome, row.at, undone_later=number in undone)
        except (ValueError, LookupError, AssertionError):
            raise Illegal("file.damaged", path=self.file.path.name) from None
        return running
