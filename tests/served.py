"""A real `wuermeln serve` on loopback, and its API as a script would use it."""

import http.client
import json
import re
import secrets
import socket
import subprocess
import sys
from pathlib import Path

WUERMELN = str(Path(sys.executable).with_name("wuermeln"))
COLOURS = ("red", "yellow", "blue", "green", "purple")
# Browsers trust localhost, which would hide what phones cannot do over plain HTTP.
HALL = "hall.test"


class Refused(Exception):
    def __init__(self, status, answer):
        super().__init__(status, answer)
        self.status, self.code, self.message = status, answer["error"], answer["message"]


def run(*arguments, **options):
    command = [WUERMELN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=60, **options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, event, *, command=("serve",), **popen):
        self.event, self.port = Path(event), free_port()
        self.url = f"http://{HALL}:{self.port}"
        self.log = self.event.with_name(f"{self.event.name}.log")
        self._command, self._popen = command, popen
        self.start()

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--public-url", self.url]
        event = ["--event", str(self.event)] if self._command[0] == "serve" else []
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [WUERMELN, *self._command, *event, *where, "--no-browser"],
                stdout=subprocess.PIPE,
                stderr=log,
                **self._popen,
            )
        link = re.search(rb"/referee#([\w-]+)", self.process.stdout.readline())
        assert link, self.log.read_text()
        self.key = link[1].decode()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()

    def request(self, method, path, body=None, key=None, headers=()):
        """Gives the status, the headers and the body. The key is the referee's unless given."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            bearer = {"Authorization": f"Bearer {self.key if key is None else key}"}
            connection.request(method, path, body, bearer | dict(headers))
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def json(self, method, path, body=None, key=None):
        status, _, answer = self.request(method, path, body, key)
        if status != 200:
            raise Refused(status, json.loads(answer))
        return json.loads(answer)

    def view(self, key=None, race=None):
        return self.json("GET", f"/api/view?race={race or ''}", key=key)

    def day(self):
        return self.json("GET", "/api/event")

    def send(self, kind, key=None, **fields):
        """Acts on the sender's current view unless a step is given."""
        if "step" not in fields:
            fields["step"] = self.view(key, fields.get("race")).get("step")
        command = {"id": secrets.token_hex(8), "type": kind, **fields}
        return self.json("POST", "/api/commands", json.dumps(command), key)

    def begin(self, **setup):
        return self.send("start", **{"game": "wuermeln", **setup})

    def turn(self, bids, number=None, key=None):
        """Cards in the order of the worms, such as "3 5 5 7 X", and the reveal."""
        view = self.view(key)
        for worm, face in zip(view["worms"], bids.split(), strict=True):
            self.send("bid", key, worm=worm, face=face, step=view["step"])
        view = self.send("reveal", key, step=view["step"])
        return self.send("choose", key, number=number) if number else view
