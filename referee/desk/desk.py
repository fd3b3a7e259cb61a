"""The only writer. Every command is decided, then committed, and only then seen in memory."""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random, SystemRandom

import msgspec
from msgspec.structs import replace

from referee.day import history, keys, settings
from referee.day.commands import Context, Pair, SignUp
from referee.day.model import Day, Holder
from referee.day.people import register
from referee.day.races import current
from referee.day.races.opening import Opening
from referee.desk import consent, parsing, racing
from referee.desk.commands import PLAYERS, TABLE, TYPES, Handler
from referee.desk.parsing import Envelope
from referee.desk.racing import Change
from referee.desk.room.guesses import Guesses
from referee.desk.room.pairings import Pairings
from referee.desk.safekeeping import BackupPolicy, Safekeeping
from referee.desk.standby import Standby
from referee.desk.views.cache import Views
from referee.errors import Forbidden, Malformed
from referee.games.timeline import Outcome
from referee.store.changes import Delta, changes, delta
from referee.store.ledger import Ledger
from referee.store.rows import LogRow


class Desk:
    """Never yields to the event loop, so commands happen one at a time without a lock."""

    def __init__(self, ledger: Ledger, rng: Random | None = None) -> None:
        self.ledger, self.views = ledger, Views(ledger)
        self.guesses = Guesses(ledger)
        self.standby = Standby(ledger)
        self.pairings = Pairings()
        self.own_url = ""
        self._rng = rng or SystemRandom()
        # Told after each commit which race changed, or None if the day did.
        self.listeners: list[Callable[[int | None], None]] = []
        self.safekeeping = Safekeeping(ledger.file, register.erased)
        self._adjust(keys.with_keys(ledger.day))

    def act(self, holder: Holder, body: bytes) -> int | None:
        """Carries out a command. Gives the race for its answer to show, if a particular one."""
        head, ledger = envelope(holder, body), self.ledger
        if head.type not in TYPES:
            raise Malformed("error.unknown_type", type=head.type)
        if done := ledger.file.find(str(holder), head.id):
            return self._repeated(holder, done)
        entry = TABLE.get(head.type)
        if holder.role not in ((entry.sender,) if entry else PLAYERS):
            raise Forbidden("error.not_yours")
        race, seq = ledger.race_for(holder, head.race), ledger.file.next_seq()
        context = Context(holder.number, race, seq, ledger.clock.now(), self._rng, ledger.timeline)
        if entry:
            change = self._arranged(entry, holder, head, body, context)
        else:
            change = racing.played(ledger, holder, head.type, body, context, self._rng)
        if holder.role == "referee":
            consent.check(ledger.day, change.day, head, holder.number)
        change = racing.regrouped(ledger, change, context.now)
        day = keys.keyed(ledger.day, change.day)
        changed = changes(ledger.day, day)
        if entry and entry.revertible:
            touched = {table: [*each.gone, *each.written] for table, each in changed.items()}
            day = history.noted(ledger.day, day, head.type, touched)
            changed["history"] = delta(ledger.day.history, day.history)
        rows = [
            _row(seq, str(holder), head.id, head.type, change.race, change.outcome, context.now)
        ]
        for number, (other, outcome) in enumerate(change.regroupings.items(), seq + 1):
            rows.append(
                _row(number, "desk", secrets.token_hex(8), "regroup", other, outcome, context.now)
            )
        policy = entry.policy if entry else self._policy_for(change)
        self._commit(rows, replace(change, day=day), changed, policy)
        return self._visible(holder, change.race)

    def has_saved(self, holder: Holder, command_id: str) -> bool:
        return self.ledger.file.find(str(holder), command_id) is not None

    @contextmanager
    def together(self) -> Iterator[None]:
        """The block's commands share one commit, or are all lost. It must not yield or answer."""
        day = self.ledger.day
        try:
            with self.ledger.file.transaction():
                yield
        except BaseException:
            self.ledger.go_back_to(day)
            self.announce(None)
            raise

    def serve_at(self, url: str, tunnel_url: str = "") -> None:
        self.own_url = url
        self._adjust(settings.served_at(self.ledger.day, tunnel_url or url, url))

    def announce(self, race: int | None) -> None:
        """Tells the screens that a race has changed, or with None the day."""
        self.views.forget(race)
        for listener in self.listeners:
            listener(race)

    def _arranged(
        self, entry: Handler, holder: Holder, head: Envelope, body: bytes, context: Context
    ) -> Change:
        old = self.ledger.day
        command = entry.parse(body) if entry.parse else parsing.parse(body, entry.command)
        decided = entry.decide(old, replace(command, id=head.id), context)
        if isinstance(decided, Opening):
            return racing.started(decided, context, self._rng)
        if isinstance(command, Pair):
            screen, key = self.pairings.waiting(command.digits), keys.named_by(old, command)
            return Change(decided, head.race, afterwards=partial(self.pairings.grant, screen, key))
        moved_on = current.race_of(decided, holder) != current.race_of(old, holder)
        return Change(decided, None if moved_on else head.race)

    def _repeated(self, holder: Holder, done: LogRow) -> int | None:
        entry = TABLE.get(done.type)
        if entry and entry.policy.wipe and done.seq + 1 == self.ledger.file.next_seq():
            # The first try may have failed or been killed between the commit and the wipe.
            self.safekeeping.after(entry.policy)
        return self._visible(holder, done.race)

    def _visible(self, holder: Holder, race: int | None) -> int | None:
        day = self.ledger.day
        if race is None or race not in day.races:
            return None
        # A person may have changed teams since they sent it.
        return race if holder.role != "person" or race == current.race_of(day, holder) else None

    def _policy_for(self, move: Change) -> BackupPolicy:
        race = move.race or 0
        won = move.day.races[race].winner and not self.ledger.day.races[race].winner
        return BackupPolicy(won=race if won else None)

    def _adjust(self, day: Day) -> None:
        if day is not self.ledger.day:
            self._commit([], Change(day), changes(self.ledger.day, day), BackupPolicy())

    def _commit(
        self,
        rows: Sequence[LogRow],
        change: Change,
        changed: dict[str, Delta],
        policy: BackupPolicy,
    ) -> None:
        ledger, old, day = self.ledger, self.ledger.day, change.day
        with self.safekeeping.before(policy):
            ledger.file.commit(rows, day, changed, afresh=policy.archive)
        ledger.adopt(day, changed["keys"], change.running)
        if change.afterwards:
            change.afterwards()
        self.announce(change.race if day is old else None)
        self.safekeeping.after(policy)


def _row(
    seq: int, sender: str, id_: str, kind: str, race: int | None, outcome: Outcome | None, at: float
) -> LogRow:
    events = msgspec.json.encode(outcome.events).decode() if outcome else None
    return LogRow(seq, sender, id_, kind, race, events, at, outcome.undoes if outcome else None)


def envelope(holder: Holder, body: bytes) -> Envelope:
    """Its `id` is the one in the log.

    All who sign up share one key, so there a repeat needs the same `id` and the same details.
    """
    head = parsing.parse(body, Envelope)
    if (holder.role, head.type) != ("signup", "sign_up"):
        return head
    details = replace(parsing.parse(body, SignUp), race=None, step=None, unless_listed=False)
    return replace(head, id=hashlib.sha256(msgspec.json.encode(details)).hexdigest()[:32])
