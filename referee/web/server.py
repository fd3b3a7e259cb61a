"""Starting and stopping: one gevent process, with nothing monkey-patched."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import gevent
from gevent import socket as green
from gevent.pywsgi import WSGIServer

from referee.catalogue import render
from referee.desk.desk import Desk
from referee.desk.ledger import Ledger
from referee.phrase import Illegal, Refusal
from referee.store.opening import for_serving
from referee.web.addresses import Whereabouts, checked_public_url
from referee.web.app import create_app
from referee.web.calling import Served
from referee.web.connection import Connection

BACKLOG = 2048
# Enough for every watcher and phone that is admitted. macOS refuses more than 10,240.
OPEN_FILES = 10_240
ADDRESS_CHECK_SECONDS = 5


@contextmanager
def serving(event: Path, host: str, port: int, public_url: str | None) -> Iterator[Served]:
    """Accepts connections on entry. Leaving the block waits for Ctrl-C or SIGTERM."""
    public_url = checked_public_url(public_url) if public_url else None
    _raise_file_limit()
    # The port comes first, so that a refusal creates no event file.
    with _listen(host, port) as listener, for_serving(event) as file:
        desk = Desk(Ledger(file))
        desk.in_background = lambda job: gevent.get_hub().threadpool.spawn(_reported, job)
        app, served = create_app(desk, Whereabouts(host, listener.getsockname()[1], public_url))
        served.check_address()
        server = WSGIServer(listener, app, log=None, error_log=None, handler_class=Connection)
        server.start()
        tasks = [*served.live.start(), gevent.spawn(_follow_address, served)]
        gevent.signal_handler(signal.SIGTERM, server.close)
        # What exists by now lives for ever, so collections need not look at it.
        gc.freeze()
        yield served
        gevent.get_hub().NOT_ERROR += (KeyboardInterrupt,)
        with suppress(KeyboardInterrupt):
            server.serve_forever(stop_timeout=0)
        gevent.killall(tasks)
        gevent.get_hub().threadpool.join()


def _listen(host: str, port: int) -> green.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        plain = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        key = "serve.port_busy" if error.errno == errno.EADDRINUSE else "serve.cannot_listen"
        raise Illegal(key, host=host, port=port, cause=str(error.strerror)) from None
    return green.socket(family, fileno=plain.detach())


def _raise_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _follow_address(served: Served) -> None:
    while True:
        gevent.sleep(ADDRESS_CHECK_SECONDS)
        _reported(served.check_address)


def _reported(job: Callable[[], None]) -> None:
    try:
        job()
    except Refusal as refusal:
        logging.getLogger(__name__).error(render(refusal.phrase, "en"))
