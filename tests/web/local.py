"""The same application without a process or a socket, for tests that need thousands of requests."""

import json
from contextlib import ExitStack
from pathlib import Path
from random import Random

from referee.day.model import Holder
from referee.desk.desk import Desk
from referee.store.ledger import Ledger
from referee.store.opening import for_serving
from referee.web.app import create_app
from referee.web.server.addresses import Endpoint
from referee.web.server.connection import HAND_OVER
from referee.web.server.disk import Disk
from referee.web.server.workers import Workers
from tests.served import Server


class Local(Server):
    def __init__(self, event, seed=0):
        self.event, self._rng = Path(event), Random(seed)
        self.start()

    def start(self):
        with ExitStack() as stack:
            self.ledger = Ledger(stack.enter_context(for_serving(self.event)))
            where = Endpoint("127.0.0.1", 80, "http://hall.test")
            self.app, self.served = create_app(
                Desk(self.ledger, self._rng), where, Workers(), Disk()
            )
            stack.callback(self.served.workers.stop)
            self.served.check_address()
            self._open = stack.pop_all()
        self._client = self.app.test_client()

    def kill(self):
        self._open.close()

    def __exit__(self, *_):
        self.kill()

    @property
    def key(self):
        return self.key_of("referee")

    def key_of(self, role, number=1):
        return self.ledger.key_of[Holder(role, number)]

    def request(self, method, path, body=None, key=None, headers=()):
        bearer = {"Authorization": f"Bearer {self.key if key is None else key}"}
        response = self._client.open(
            path,
            method=method,
            data=body,
            headers=bearer | dict(headers),
            environ_base={HAND_OVER: lambda adopter: None},
        )
        return response.status_code, response.headers, response.data

    def attempt(self, command, key=None):
        body = command if isinstance(command, bytes) else json.dumps(command)
        status, _, answer = self.request("POST", "/api/commands", body, key)
        return status, json.loads(answer)
