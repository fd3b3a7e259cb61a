"""A real `wuermeln host` on loopback. Each of its events is used like a `Server`."""

import json
import subprocess
from pathlib import Path
from typing import Any

from tests.served import HALL, WUERMELN, Refused, Server, free_port


class Host(Server):
    """Its `key` is the invitation's, and its `link` the invitation."""

    def __init__(self, data: Path, *options: str, url: str = "", **popen: Any) -> None:
        self.data, self.port = data, free_port()
        self.url = url or f"http://{HALL}:{self.port}"
        self.log = data.with_name(f"{data.name}.log")
        self._options, self._popen = options, popen
        self.start()

    def start(self) -> None:
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--public-url", self.url]
        command = [WUERMELN, "host", "--data", str(self.data), *where, *self._options]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, **self._popen
            )
        assert self.process.stdout
        self.link = self.process.stdout.readline().decode().strip()
        assert "#" in self.link, self.log.read_text()
        self.key = self.link.partition("#")[2]

    def create(self, key: str | None = None, headers: Any = (), **fields: Any) -> "HostedEvent":
        status, _, answer = self.request("POST", "/api/events", json.dumps(fields), key, headers)
        made = json.loads(answer)
        if status != 201:
            raise Refused(status, made)
        return HostedEvent(self, made["code"], made["key"])


class HostedEvent(Server):
    def __init__(self, host: Host, code: str, key: str) -> None:
        self.host, self.code, self.key = host, code, key
        self.port, self.log, self.url = host.port, host.log, f"{host.url}/e/{code}"
        self.event = host.data / "events" / code / "event.sqlite"

    def start(self) -> None:
        self.host.start()

    def kill(self) -> None:
        self.host.kill()

    def request(self, method: str, path: str, *more: Any, **named: Any) -> Any:
        return super().request(method, f"/e/{self.code}{path}", *more, **named)
