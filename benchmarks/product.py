"""A running `wuermeln serve`, and the scripts' way of calling it."""

import gzip
import http.client
import json
import re
import secrets
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.served import COLOURS, WUERMELN

# Three worms move and two clash. Nothing is barred afterwards, so every turn can be the same.
BIDS = dict(zip(COLOURS, "34566", strict=True))


class Product:
    def __init__(self, pid: int, port: int, key: str) -> None:
        self.pid, self.port, self.key = pid, port, key
        self.link = http.client.HTTPConnection("127.0.0.1", port)
        # Of the latest request, from its first byte out to the answer's last byte in.
        self.seconds = 0.0
        self.view: dict[str, Any] = json.loads(self.request("/api/view"))

    def request(self, path: str, body: bytes | None = None, key: str | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {key or self.key}", "Accept-Encoding": "gzip"}
        began = time.perf_counter()
        self.link.request("GET" if body is None else "POST", path, body, headers)
        response = self.link.getresponse()
        answer = response.read()
        self.seconds = time.perf_counter() - began
        if response.status != 200:
            raise RuntimeError(f"{path}: {response.status} {answer!r}")
        return gzip.decompress(answer) if response.getheader("Content-Encoding") else answer

    def command(self, kind: str, **fields: object) -> bytes:
        envelope = {"id": secrets.token_hex(8), "type": kind, "step": self.view.get("step")}
        return json.dumps(envelope | fields).encode()

    def send(self, kind: str, key: str | None = None, **fields: object) -> float:
        """Gives the time until it was acknowledged."""
        answer = self.request("/api/commands", self.command(kind, **fields), key)
        if key is None:
            self.view = json.loads(answer)
        return self.seconds

    def bid(self, worm: str) -> float:
        return self.send("bid", self.view["keys"][worm], worm=worm, face=BIDS[worm])


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[tuple[int, str]]:
    """A server's process id and the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            assert process.stdout
            yield process.pid, process.stdout.readline()
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def serving(event: Path | None) -> Iterator[Product]:
    """Without an event, the demo."""
    what = ("serve", "--event", str(event)) if event else ("demo",)
    where = ("--host", "127.0.0.1", "--port", "0", "--no-browser")
    with running(WUERMELN, *what, *where) as (pid, line):
        link = re.search(r":(\d+)/referee#(\w+)", line)
        assert link, line
        yield Product(pid, int(link[1]), link[2])
