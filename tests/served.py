"""A real `wuermeln serve` on loopback, and its API as tests and benchmarks use it."""

import http.client
import json
import re
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

WUERMELN = str(Path(sys.executable).with_name("wuermeln"))
COLOURS = ("red", "yellow", "blue", "green", "purple")
# Browsers trust localhost, which would hide what phones cannot do over plain HTTP.
HALL = "hall.test"


class Refused(Exception):
    def __init__(self, status: int, answer: dict[str, str]) -> None:
        super().__init__(status, answer)
        self.status, self.code, self.message = status, answer["error"], answer["message"]


def run(*arguments: object, **options: Any) -> subprocess.CompletedProcess[bytes]:
    command = [WUERMELN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=60, **options)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    # Of the latest request, from its first byte out to the answer's last byte in.
    seconds = 0.0

    def __init__(
        self, event: Path | str, *, command: Sequence[str] = ("serve",), **popen: Any
    ) -> None:
        self.event, self.port = Path(event), free_port()
        self.url = f"http://{HALL}:{self.port}"
        self.log = self.event.with_name(f"{self.event.name}.log")
        self._command, self._popen = command, popen
        self.start()

    def start(self) -> None:
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--public-url", self.url]
        event = ["--event", str(self.event)] if self._command[0] == "serve" else []
        with self.log.open("ab") as log:
            self.process: subprocess.Popen[Any] = subprocess.Popen(
                [WUERMELN, *self._command, *event, *where, "--no-browser"],
                stdout=subprocess.PIPE,
                stderr=log,
                **self._popen,
            )
        assert self.process.stdout
        link = re.search(rb"/referee#([\w-]+)", self.process.stdout.readline())
        assert link, self.log.read_text()
        self.key = link[1].decode()

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def restart(self) -> None:
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()

    def request(
        self, method: str, path: str, body: Any = None, key: str | None = None, headers: Any = ()
    ) -> tuple[int, http.client.HTTPMessage, bytes]:
        """Gives the status, the headers and the body. The key is the referee's unless given."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            bearer = {"Authorization": f"Bearer {self.key if key is None else key}"}
            connection.connect()
            began = time.perf_counter()
            connection.request(method, path, body, bearer | dict(headers))
            response = connection.getresponse()
            answer = response.read()
            self.seconds = time.perf_counter() - began
            return response.status, response.headers, answer
        finally:
            connection.close()

    def timed(self, method: str, path: str, body: Any = None) -> float:
        status, _, answer = self.request(method, path, body)
        assert status == 200, answer
        return self.seconds

    def json(self, method: str, path: str, body: Any = None, key: str | None = None) -> Any:
        status, _, answer = self.request(method, path, body, key)
        if status not in (200, 204):
            raise Refused(status, json.loads(answer))
        return json.loads(answer) if status == 200 else None

    def view(self, key: str | None = None, race: int | None = None) -> Any:
        return self.json("GET", f"/api/view?race={race or ''}", key=key)

    def day(self) -> Any:
        return self.json("GET", "/api/event")

    def send(self, kind: str, key: str | None = None, **fields: Any) -> Any:
        """Acts on the sender's current view unless a step is given."""
        if "step" not in fields:
            fields["step"] = self.view(key, fields.get("race")).get("step")
        command = {"id": secrets.token_hex(8), "type": kind, **fields}
        return self.json("POST", "/api/commands", json.dumps(command), key)

    def begin(self, **setup: Any) -> Any:
        return self.send("start", **{"game": "wuermeln", **setup})

    def turn(self, bids: str, number: int | None = None, key: str | None = None) -> Any:
        """Cards in the order of the worms, such as "3 5 5 7 X", and the reveal."""
        view = self.view(key)
        for worm, face in zip(view["worms"], bids.split(), strict=True):
            self.send("bid", key, worm=worm, face=face, step=view["step"])
        view = self.send("reveal", key, step=view["step"])
        return self.send("choose", key, number=number) if number else view
