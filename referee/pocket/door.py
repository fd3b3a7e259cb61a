"""The desk's routes for a page in the same browser. static/js/pocket/worker calls this.

The event's folder is in memory. The page stores what has changed there before it shows an answer.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from typing import Protocol
from urllib.parse import parse_qsl

import msgspec
from msgspec import Struct

from referee.catalogue import Language, render
from referee.day.model import Holder, KeyRole
from referee.desk import parsing
from referee.desk.api import ROUTES
from referee.desk.api.exchange import Request
from referee.desk.commands import TABLE
from referee.desk.desk import Desk
from referee.desk.host import Act, Address, P, Pacing, T
from referee.desk.safekeeping import Job
from referee.errors import Refusal, TooLarge
from referee.store import backups
from referee.store.ledger import Ledger
from referee.store.opening import for_serving

# Fewer than on a server, as every copy takes a share of the browser's storage and of its memory.
KEPT_OF_RACES = 5


class _Array(Protocol):
    """A `Uint8Array`, as Pyodide passes it."""

    def to_bytes(self) -> bytes: ...


Sent = bytes | _Array


class Answer(Struct, frozen=True):
    status: int
    body: bytes
    content_type: str = "application/json"
    # Names were erased, so the storage must be rid of its earlier versions of the files too.
    wipe: bool = False


class Door:
    """The desk's host. It has no address, which is what makes an event cards only."""

    def __init__(self, event: str) -> None:
        self._event, self._open = Path(event), ExitStack()
        self._later: list[Job] = []
        # They tell the page when to fetch its view again, and the day.
        self.news = self.day = 0

    def open(self, language: Language) -> Answer:
        try:
            file = self._open.enter_context(for_serving(self._event, wal=False))
            self._desk = Desk(Ledger(file))
        except Refusal as refusal:
            return _refused(refusal, language)
        self._desk.safekeeping.in_background = self._later.append
        self._desk.listeners.append(self._changed)
        self.day += 1
        return Answer(200, b"{}")

    def close(self) -> None:
        self._later.clear()
        self._open.close()

    def answer(self, role: KeyRole, language: Language, path: str, sent: Sent | None) -> Answer:
        name, _, query = path.partition("?")
        body = sent if sent is None or isinstance(sent, bytes) else sent.to_bytes()
        key = self._desk.ledger.key_of[Holder(role)]
        request = Request(self._desk, self, key, dict(parse_qsl(query)), _limited(body or b""))
        try:
            reply = ROUTES["GET" if body is None else "POST", name].answer(request)
        except Refusal as refusal:
            return _refused(refusal, language)
        return Answer(200, reply.body, reply.content_type, name == "commands" and _wipes(body))

    @property
    def behind(self) -> bool:
        return bool(self._later)

    def catch_up(self, language: Language) -> Answer:
        """Makes the backup that no tap has to wait for."""
        latest = self._later[-1:]
        self._later.clear()
        try:
            for job in latest:
                job()
        except Refusal as refusal:
            return _refused(refusal, language)
        of_races = [p for p in backups.listed(self._event) if backups.reason_for(p)[0] == "race"]
        for path in of_races[KEPT_OF_RACES:]:
            path.unlink()
        return Answer(200, b"{}")

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return job(*args, **kwargs)

    def in_group(self, act: Act[T]) -> T:
        return act()()

    def pacing(self) -> AbstractContextManager[Pacing]:
        return nullcontext(iter)

    def addresses(self) -> list[Address]:
        return []

    def check_address(self) -> None:
        self._desk.serve_at("")

    def _changed(self, race: int | None) -> None:
        self.news += 1
        if race is None:
            self.day += 1


def _limited(body: bytes) -> Callable[[int], bytes]:
    def read(limit: int) -> bytes:
        if len(body) > limit:
            raise TooLarge.body(limit)
        return body

    return read


def _wipes(command: bytes | None) -> bool:
    entry = TABLE.get(parsing.parse(command or b"", parsing.Envelope).type)
    return entry is not None and entry.care.wipe


def _refused(refusal: Refusal, language: Language) -> Answer:
    error = {"error": refusal.code, "message": render(refusal.phrase, language)}
    return Answer(refusal.status, msgspec.json.encode(error))
