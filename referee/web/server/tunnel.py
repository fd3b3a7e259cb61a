"""A Cloudflare quick tunnel, which gives this server an HTTPS address on the internet."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Literal

import gevent
import msgspec
from gevent import socket as green

from referee.errors import Illegal, Malformed
from referee.web.server import tunnel_guard
from referee.web.server.addresses import EVERYWHERE, Endpoint, checked_public_url
from referee.web.server.background import log_errors

State = Literal["off", "connecting", "on", "failed"]

CHECK_SECONDS = 0.25
# cloudflared keeps trying for ever where a firewall blocks it.
START_SECONDS = 60
# It reconnects under the same address, so a short gap leaves the codes as they are.
GAP_SECONDS = 10


class _Named(msgspec.Struct):
    hostname: str


def cloudflared() -> str:
    if found := shutil.which("cloudflared"):
        return found
    system = sys.platform if sys.platform in ("win32", "darwin") else "linux"
    raise Illegal(f"tunnel.missing.{system}")


class QuickTunnel:
    def __init__(self) -> None:
        self._runner: gevent.Greenlet[[str, str], None] | None = None
        self.state: State = "off"
        # Empty unless the state is "on".
        self.url = ""
        self.listeners: list[Callable[[], None]] = []

    def start(self, where: Endpoint) -> None:
        if not self._runner:
            self._runner = gevent.spawn(self._run, cloudflared(), _origin(where))
            self._become("connecting")

    def stop(self) -> None:
        if self._runner:
            self._runner.kill()
        self._become("off")

    def _run(self, program: str, origin: str) -> None:
        metrics = _free_port()
        with suppress(OSError), _running(program, origin, metrics) as process:
            self._follow(process, metrics)
        self._become("failed")

    def _follow(self, process: subprocess.Popen[bytes], metrics: int) -> None:
        """Returns when the program has ended, or has failed to connect."""
        started, last_ready = time.monotonic(), None
        while process.poll() is None:
            url, now = _ready_at(metrics), time.monotonic()
            if url:
                last_ready = now
                self._become("on", url)
            elif last_ready is None and now - started > START_SECONDS:
                return
            elif last_ready is not None and now - last_ready > GAP_SECONDS:
                self._become("connecting")
            gevent.sleep(CHECK_SECONDS)

    def _become(self, state: State, url: str = "") -> None:
        if (state, url) != (self.state, self.url):
            self.state, self.url = state, url
            for listener in self.listeners:
                log_errors(listener)


@contextmanager
def _running(program: str, origin: str, metrics: int) -> Iterator[subprocess.Popen[bytes]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # The rules in the user's own configuration would take the place of --url.
        config = Path(folder, "config.yml")
        config.write_text("no-autoupdate: true\n")
        command = [
            *(program, "tunnel", "--config", str(config), "--no-autoupdate"),
            # "auto" falls back to TCP where a hotel's network blocks UDP.
            *("--protocol", "auto", "--metrics", f"127.0.0.1:{metrics}", "--url", origin),
        ]
        # Its log is dropped, because it names failed requests with the keys in their queries.
        with subprocess.Popen(
            [sys.executable, "-I", tunnel_guard.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            yield process


def _origin(where: Endpoint) -> str:
    host = "127.0.0.1" if where.host in EVERYWHERE else where.host
    return Endpoint(host, where.port, None).url(host)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _ready_at(metrics: int) -> str:
    """The tunnel's address if it is connected, or "". It has a name some time before that."""
    try:
        _get(metrics, "/ready")
        name = msgspec.json.decode(_get(metrics, "/quicktunnel"), type=_Named).hostname
        return checked_public_url(f"https://{name.removeprefix('https://')}")
    except (OSError, HTTPException, msgspec.DecodeError, Malformed):
        return ""


def _get(port: int, path: str) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        # Nothing is monkey-patched, so a plain socket would block every screen.
        connection.sock = green.socket()
        connection.sock.settimeout(2)
        connection.sock.connect(("127.0.0.1", port))
        connection.request("GET", path)
        answer = connection.getresponse()
        if answer.status != 200:
            raise HTTPException(answer.status)
        return answer.read()
