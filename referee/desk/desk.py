"""The only writer. Every command is decided, then committed, and only then seen in memory."""

import secrets
import string
import time
from collections.abc import Callable, Sequence
from random import Random, SystemRandom

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from referee.day import commands as do
from referee.day import hall, races
from referee.day.model import Day, Holder
from referee.day.people import register as people
from referee.day.teams import forming as teams
from referee.desk import parsing
from referee.desk.safekeeping import Care, Safekeeping
from referee.errors import Forbidden, Illegal, NotFound
from referee.games import GAMES
from referee.games.game import Event, Joining
from referee.games.timeline import Timeline
from referee.store.changes import Delta, changes
from referee.store.event_file import Row
from referee.store.ledger import Ledger, Running

# 131 bits. No punctuation, which terminals and chat apps cut off the end of a link.
KEY_LETTERS, KEY_LENGTH = string.ascii_letters + string.digits, 22


class Change(Struct, frozen=True):
    """What a command comes to, before it is committed."""

    day: Day
    race: int | None = None
    events: Sequence[Event] = ()
    running: Running | None = None
    undoes: int | None = None


class Desk:
    """Never yields to the event loop, so commands happen one at a time without a lock."""

    def __init__(self, ledger: Ledger, rng: Random | None = None) -> None:
        self.ledger = ledger
        self._rng = rng or SystemRandom()
        # Told after each commit which race changed, or None if the day did.
        self.listeners: list[Callable[[int | None], None]] = []
        self.safekeeping = Safekeeping(ledger.file, people.erased)
        self._commit(None, Change(hall.with_keys(ledger.day, _new_key)))

    def act(self, holder: Holder, body: bytes) -> int | None:
        """Carries out a command. Gives the race for its answer to show, if a particular one."""
        head, ledger = parsing.envelope(body), self.ledger
        if done := ledger.file.find(str(holder), head.id):
            if done.type == "erase_names" and done.seq + 1 == ledger.file.next_seq():
                # The first try may have failed or been killed between the commit and this.
                self.safekeeping.after(Care(wipe=True))
            return done.race if done.race in ledger.day.races else None
        if holder.role == "watch" or (holder.role == "signup") != (head.type == "sign_up"):
            raise Forbidden("error.not_yours")
        race, seq, now = ledger.race_for(holder, head.race), ledger.file.next_seq(), time.time()
        if head.type != "start" and head.type not in parsing.EVENT_COMMANDS:
            change = self._play(holder, race, head.type, body, now)
        elif holder.role == "team":
            raise Forbidden("error.not_yours")
        elif head.type == "start":
            change = self._open(parsing.start(body), holder.number, seq, now)
        else:
            command = parsing.parse(body, parsing.EVENT_COMMANDS[head.type])
            assert isinstance(command, do.COMMANDS)
            if isinstance(command, do.RACING):
                opening = races.opening(ledger.day, command, holder.number, race)
                change = self._open(opening, holder.number, seq, now)
            else:
                change = Change(self._arrange(command, holder.number), head.race)
        events = msgspec.json.encode(change.events).decode() if change.events else None
        self._commit(
            Row(seq, str(holder), head.id, head.type, change.race, events, now, change.undoes),
            change,
        )
        return change.race if change.race in ledger.day.races else None

    def serve_at(self, url: str) -> None:
        self._commit(None, Change(hall.served_at(self.ledger.day, url)))

    def _play(
        self, holder: Holder, race: int | None, type_: str, body: bytes, now: float
    ) -> Change:
        if race is None:
            raise NotFound("error.no_race")
        day, running = self.ledger.day, self.ledger.running(race)
        record, role = day.races[race], self.ledger.role(holder, race)
        if type_ not in parsing.GAME_COMMANDS[record.game]:
            raise Illegal("error.other_game")
        command = parsing.parse(body, parsing.GAME_COMMANDS[record.game][type_])
        if isinstance(command, Joining) and role.referee:
            day, person = people.joining(day, command.name, command.person)
            command = replace(command, name="", person=person)
        outcome = running.timeline.decide(role, command, self._rng)
        running = running.after(outcome, now)
        if (winner := running.timeline.state.winner) != record.winner:
            day = day.put(races={race: replace(record, winner=winner)})
        return Change(day, race, outcome.events, running, outcome.undoes)

    def _open(self, opening: races.Opening, track: int, seq: int, now: float) -> Change:
        game = GAMES[opening.game]
        crews = {worm: self.ledger.crew(team) for worm, team in opening.teams.items()}
        events = game.start(parsing.setup_of(opening), crews, self._rng)
        timeline = Timeline.begin(game, seq, events)
        day, race = races.opened(self.ledger.day, opening, timeline.state, track, seq)
        return Change(day, race, events, Running(timeline, now))

    def _arrange(self, command: do.PEOPLE | do.TEAMS | do.HALL, track: int) -> Day:
        day = self.ledger.day
        if isinstance(command, do.PEOPLE):
            return people.decide(day, command, self.ledger.crew)
        if isinstance(command, do.TEAMS):
            return teams.decide(day, command, track)
        return hall.decide(day, command, track)

    def _commit(self, row: Row | None, change: Change) -> None:
        ledger, type_ = self.ledger, row.type if row else ""
        old = ledger.day
        new, changed = _keyed(old, change.day)
        if row is None and new is old:
            return
        risky = type_ == "remove_people" or (type_ == "form_teams" and old.fixtures)
        care = Care(
            backup=f"before-{type_}" if risky else "",
            archive=type_ == "new_event",
            wipe=type_ == "erase_names",
            won=change.race if _just_won(old, new, change.race or 0) else None,
        )
        with self.safekeeping.before(care):
            ledger.file.commit([row] if row else [], new, changed, afresh=care.archive)
        ledger.adopt(new, changed["keys"], change.race, change.running)
        for listener in self.listeners:
            listener(change.race if new is old else None)
        self.safekeeping.after(care)


def _new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


def _keyed(old: Day, new: Day) -> tuple[Day, dict[str, Delta]]:
    """The new day with a key for everyone who needs one, and all that differs in it."""
    changed = changes(old, new)
    if changed["teams"].gone or new.keys is not old.keys:
        new = hall.with_keys(new, _new_key)
        return new, changes(old, new)
    # Not going through every key lets race 500 start as quickly as the first.
    keys = {_new_key(): Holder("team", n) for n in changed["teams"].written if n not in old.teams}
    return new.put(keys=keys) if keys else new, changed | {"keys": Delta([], list(keys))}


def _just_won(old: Day, new: Day, race: int) -> bool:
    before, after = old.races.get(race), new.races.get(race)
    return bool(before and after and after.winner and not before.winner)
