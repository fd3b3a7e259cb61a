"""The project's own Caddyfile in a real Caddy, on loopback and with a certificate of its own."""

import http.client
import os
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tests.served import HALL, free_port

CADDYFILE = Path(__file__).parents[1] / "deploy" / "Caddyfile"


class Caddy:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port, self.log = folder, free_port(), folder / "caddy.log"
        self.url = f"https://{HALL}:{self.port}"

    @contextmanager
    def running(self, first_port: int, second_port: int) -> Iterator[None]:
        # It must not ask for a real certificate, nor change what this machine trusts.
        local = ["local_certs", "skip_install_trust", "auto_https disable_redirects"]
        settings = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "CADDY_OPTIONS": "\n".join([*local, "default_bind 127.0.0.1"]),
            "DOMAIN": self.url,
            "FIRST_HOST": f"127.0.0.1:{first_port}",
            "SECOND_HOST": f"127.0.0.1:{second_port}",
        }
        command = ["caddy", "run", "--config", str(CADDYFILE)]
        with (
            self.log.open("wb") as log,
            subprocess.Popen(command, env=settings, stdout=log, stderr=log) as process,
        ):
            try:
                self._wait_for_certificate()
                yield
            finally:
                process.kill()

    def connect(self) -> http.client.HTTPConnection:
        (root,) = self.folder.rglob("root.crt")
        context = ssl.create_default_context(cafile=root)
        connection = http.client.HTTPConnection(HALL, self.port)
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        connection.sock = context.wrap_socket(plain, server_hostname=HALL)
        return connection

    def _wait_for_certificate(self) -> None:
        deadline = time.monotonic() + 30
        while True:
            try:
                with closing(self.connect()):
                    return
            except (OSError, ValueError):
                assert time.monotonic() < deadline, self.log.read_text()
                time.sleep(0.05)
