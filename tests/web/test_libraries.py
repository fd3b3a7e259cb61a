"""The private parts of libraries that the server uses. These tests fail when one of them changes.

Pyodide's are in static/js/pocket/worker, and every test of the pocket edition starts through them.
"""

import inspect
import json

import pytest
import simple_websocket
from gevent.pywsgi import WSGIHandler

from referee.web.push.sessions import MAX_QUEUED
from referee.web.server.connection import Connection
from referee.web.server.limits import SOCKET


def test_gevent_still_calls_each_method_that_the_connection_overrides():
    source = inspect.getsource(WSGIHandler)
    not_called_back = ("handle", "is_from_another_device", "keep_open")
    own = [name for name in vars(Connection) if name[0] != "_" and name not in not_called_back]
    assert len(own) > 5
    assert [name for name in own if f"self.{name}(" not in source] == []
    for attribute in ("rfile", "response_headers", "response_use_chunked", "close_connection"):
        assert f"self.{attribute} = " in source


def test_simple_websocket_takes_the_metered_socket_from_the_request():
    class Taken(Exception):
        pass

    class Metered:
        def sendall(self, data):
            raise Taken(data)

    handshake = {
        "HTTP_HOST": "hall.test",
        "HTTP_CONNECTION": "Upgrade",
        "HTTP_UPGRADE": "websocket",
        "HTTP_SEC_WEBSOCKET_VERSION": "13",
        "HTTP_SEC_WEBSOCKET_KEY": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    with pytest.raises(Taken, match="101"):
        simple_websocket.Server(handshake | {SOCKET: Metered()})


def test_the_sweep_finds_an_engine_io_session_that_has_stopped_reading(local):
    sessions, path = local.app.wsgi_app, "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(local.request("GET", path)[2][1:])["sid"]
    assert local.request("POST", path, "40" + json.dumps({"key": local.key}))[0] == 200
    hub = local.served.hub
    (room,) = hub.rooms("referee")
    sessions.sweep()
    assert hub.count(local.key) == 1
    for _ in range(MAX_QUEUED):
        hub.send_status(room, room.screens)
    sessions.sweep()
    assert hub.count(local.key) == 0
    assert local.request("GET", path)[0] == 400
