"""Opens an event for the server: with a lock, backups on a thread, and regular checkpoints."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gevent
from filelock import FileLock, Timeout

from referee.desk.desk import Desk
from referee.errors import Illegal
from referee.store.ledger import Ledger
from referee.store.opening import OWNER_ONLY, for_serving
from referee.web.server.background import Background, run_forever

# How often the write-ahead log is folded in, so that a copy of the file alone is nearly current.
SETTLE_SECONDS = 2


@contextmanager
def open_desk(event: Path) -> Iterator[Desk]:
    with for_serving(event, claim) as file:
        desk = Desk(Ledger(file))
        safe = desk.safekeeping
        safe.in_background = background = Background()
        safe.one_at_a_time = threading.Lock()

        def settle() -> None:
            gevent.sleep(SETTLE_SECONDS)
            safe.tidy_up()

        settling = gevent.spawn(run_forever, settle)
        try:
            yield desk
        finally:
            settling.kill()
            background.finish()


@contextmanager
def claim(event: Path) -> Iterator[None]:
    """Keeps every other server out of an event."""
    lock = FileLock(f"{event}.lock", timeout=0, mode=OWNER_ONLY)
    try:
        lock.acquire()
    except Timeout:
        raise Illegal("file.in_use", path=str(event)) from None
    try:
        yield
    finally:
        lock.release()
