"""One event from opening to closing. `serve` runs one of these, and `host` any number."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import gevent

from referee.desk.host import Hosted
from referee.web.app import create_app
from referee.web.host import Served
from referee.web.server.addresses import Endpoint
from referee.web.server.background import run_forever
from referee.web.server.disk import Disk
from referee.web.server.keeping import open_desk
from referee.web.server.workers import Workers


@contextmanager
def running(
    event: Path,
    where: Endpoint,
    workers: Workers,
    disk: Disk,
    hosting: Callable[[], Hosted] | None = None,
) -> Iterator[Served]:
    with open_desk(event, disk) as desk:
        _, served = create_app(desk, where, workers, disk, hosting)
        served.write(served.check_address)
        tasks = [gevent.spawn(run_forever, loop) for loop in served.publisher.tasks()]
        try:
            yield served
        finally:
            gevent.killall(tasks)
            served.publisher.close()
