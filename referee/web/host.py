"""One event as the server holds it. It is the desk's host."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from referee.desk.desk import Desk
from referee.desk.host import Act, Address, Hosted, P, Pacing, T
from referee.live.hub import Hub
from referee.store.ledger import Ledger
from referee.web.auth import key_in
from referee.web.push.publisher import Publisher
from referee.web.push.streams import Streams
from referee.web.server.addresses import Endpoint
from referee.web.server.connection import CONNECTION, Connection
from referee.web.server.disk import Disk
from referee.web.server.fairness import FairQueue, in_slices
from referee.web.server.group_commit import GroupCommit
from referee.web.server.tunnel import QuickTunnel
from referee.web.server.workers import JobQueue, Workers


@dataclass(frozen=True)
class Served:
    app: Flask
    desk: Desk
    hub: Hub
    streams: Streams
    publisher: Publisher
    where: Endpoint
    workers: Workers
    group_commit: GroupCommit
    disk: Disk
    requests: FairQueue
    jobs: JobQueue
    # Only on a host.
    hosting: Callable[[], Hosted] | None
    tunnel: QuickTunnel = field(default_factory=QuickTunnel)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """The event as a WSGI application: each request waits its turn, and then goes to Flask."""
        connection: Connection = environ[CONNECTION]
        holder = self.ledger.day.keys.get(key_in(environ))
        if connection.is_new and connection.is_from_another_device():
            self.hub.note_visitor()
        # Anyone can be a referee on an open host.
        if holder and holder.role == "referee" and not self.hosting:
            connection.keep_open()
        self.requests.wait(holder, first=connection.is_new)
        self.disk.wait()
        return self.app(environ, start_response)

    @property
    def ledger(self) -> Ledger:
        return self.desk.ledger

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._slow_job():
            return self.workers.run(job, *args, **kwargs)

    def write(self, job: Callable[[], T]) -> T:
        return self.disk.write(job)

    def in_group(self, act: Act[T]) -> T:
        return self.group_commit.run(act)

    @contextmanager
    def pacing(self) -> Iterator[Pacing]:
        with self._slow_job():
            yield in_slices

    @contextmanager
    def _slow_job(self) -> Iterator[None]:
        try:
            with self.jobs.admitted():
                self.disk.wait()
                yield
        finally:
            self.disk.wait()

    def hosted(self) -> Hosted | None:
        return self.hosting() if self.hosting else None

    def addresses(self) -> list[Address]:
        return [] if self.hosting else self.where.options()

    def check_address(self) -> None:
        self.desk.serve_at(self.where.url(self.ledger.day.settings.address), self.tunnel.url)
