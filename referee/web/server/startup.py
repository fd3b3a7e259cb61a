"""Starting and stopping: one gevent process, with nothing monkey-patched."""

import errno
import gc
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

import gevent
from gevent import socket as green

from referee.errors import Illegal
from referee.web.host import Served
from referee.web.routes.tunnel import tunnelling
from referee.web.server.addresses import Endpoint, checked_public_url
from referee.web.server.background import run_forever
from referee.web.server.connection import HttpServer
from referee.web.server.disk import Disk
from referee.web.server.loading import load_program
from referee.web.server.mounting import under
from referee.web.server.running import running
from referee.web.server.workers import Workers

BACKLOG = 2048
# Enough for every watcher and phone that is admitted. macOS refuses more than 10,240.
OPEN_FILES = 10_240
ADDRESS_CHECK_SECONDS = 5
# The worker for slow jobs starts once the screens have had time to connect.
WORKER_AFTER_SECONDS = 5


@contextmanager
def serving(event: Path, host: str, port: int, public_url: str | None) -> Iterator[Served]:
    """Accepts connections on entry. Leaving the block waits for a signal to stop."""
    # The port comes first, so that a refusal creates no event file.
    with (
        listening(host, port, public_url) as (listener, where),
        running(event, where, Workers(), Disk()) as served,
        _offering_tunnel(served),
    ):
        tasks: list[gevent.Greenlet[..., None]] = [
            gevent.spawn(run_forever, partial(_check_address, served)),
            gevent.spawn_later(WORKER_AFTER_SECONDS, served.workers.prepare),
        ]
        with accepting(listener, where, served):
            yield served
        gevent.killall(tasks)


@contextmanager
def _offering_tunnel(served: Served) -> Iterator[None]:
    served.app.register_blueprint(tunnelling)
    served.tunnel.listeners += [served.check_address, partial(served.desk.announce, None)]
    try:
        yield
    finally:
        served.tunnel.stop()


@contextmanager
def listening(
    host: str, port: int, public_url: str | None, open_files: int = OPEN_FILES
) -> Iterator[tuple[green.socket, Endpoint]]:
    public_url = checked_public_url(public_url) if public_url else None
    _raise_file_limit(open_files)
    load_program()
    with _listen(host, port) as listener:
        yield listener, Endpoint(host, listener.getsockname()[1], public_url)


@contextmanager
def accepting(listener: green.socket, where: Endpoint, app: WSGIApplication) -> Iterator[None]:
    """Leaving the block waits for a signal to stop."""
    server = HttpServer(listener, under(where.public_path, app))
    server.start()
    for stop in _stop_signals():
        gevent.signal_handler(stop, server.close)
    # What exists by now is never freed, so the collector need not scan it again.
    gc.collect()
    gc.freeze()
    yield
    server.serve_forever(stop_timeout=0)


def _stop_signals() -> list[signal.Signals]:
    """Closing the terminal stops the server in good order, unless it runs under nohup."""
    others = ["SIGBREAK"] if sys.platform == "win32" else ["SIGHUP", "SIGQUIT"]
    heeded = [s for name in others if signal.getsignal(s := signal.Signals[name]) != signal.SIG_IGN]
    return [signal.SIGINT, signal.SIGTERM, *heeded]


def _listen(host: str, port: int) -> green.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        plain = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        key = "serve.port_busy" if error.errno == errno.EADDRINUSE else "serve.cannot_listen"
        raise Illegal(key, host=host, port=port, cause=str(error.strerror)) from None
    except TypeError as error:
        # How the socket module reports a name that it cannot encode.
        raise Illegal("serve.cannot_listen", host=host, port=port, cause=str(error)) from None
    return green.socket(family, fileno=plain.detach())


def _raise_file_limit(files: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(files, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _check_address(served: Served) -> None:
    """The laptop may join another network at any time."""
    gevent.sleep(ADDRESS_CHECK_SECONDS)
    served.check_address()
