"""One event as the server holds it. It is the desk's host."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from referee.desk.desk import Desk
from referee.desk.host import Act, Address, P, Pacing, T
from referee.live.hub import Hub
from referee.store.ledger import Ledger
from referee.web.push.publisher import Publisher
from referee.web.push.streams import Streams
from referee.web.server.addresses import Endpoint
from referee.web.server.fairness import in_slices
from referee.web.server.group_commit import GroupCommit
from referee.web.server.workers import Workers


@dataclass(frozen=True)
class Served:
    desk: Desk
    hub: Hub
    streams: Streams
    publisher: Publisher
    where: Endpoint
    workers: Workers
    group_commit: GroupCommit

    @property
    def ledger(self) -> Ledger:
        return self.desk.ledger

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.workers.run(job, *args, **kwargs)

    def in_group(self, act: Act[T]) -> T:
        return self.group_commit.run(act)

    @contextmanager
    def pacing(self) -> Iterator[Pacing]:
        with self.workers.admitted():
            yield in_slices

    def addresses(self) -> list[Address]:
        return self.where.options()

    def check_address(self) -> None:
        self.desk.serve_at(self.where.url(self.ledger.day.settings.address))
