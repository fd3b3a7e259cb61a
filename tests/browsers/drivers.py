"""Debian's Firefox and WebKit, each through the driver that comes with it."""

import http.client
import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import count

import websocket

from tests.screens.hall import TABLET
from tests.served import free_port

PATIENCE = 120


def until(attempt, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except ConnectionError:
            pass
        time.sleep(0.2)
    raise TimeoutError(what)


@contextmanager
def started(*command, home):
    environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    process = subprocess.Popen(
        command,
        env=environment | {"HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def press(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    """Over WebDriver BiDi."""

    def __init__(self, line):
        self._line, self._ids = line, count()
        about = self._ask("session.new", capabilities={})["capabilities"]
        self.name = f"Firefox {about['browserVersion']}"

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._line.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def window(self):
        window = self._ask("browsingContext.create", type="window")["context"]
        size = {"width": TABLET[0], "height": TABLET[1]}
        self._ask("browsingContext.setViewport", context=window, viewport=size)
        return window

    def go(self, window, url):
        self._ask("browsingContext.navigate", context=window, url=url, wait="complete")

    def reload(self, window):
        self._ask("browsingContext.reload", context=window, wait="complete")

    def close(self, window):
        self._ask("browsingContext.close", context=window)

    def evaluate(self, window, expression):
        text, target = f"JSON.stringify(({expression}) ?? null)", {"context": window}
        answer = self._ask("script.evaluate", expression=text, target=target, awaitPromise=False)
        return json.loads(answer["result"]["value"])

    def click(self, window, x, y):
        self._ask("input.performActions", context=window, actions=press(x, y))

    def screenshot(self, window):
        return self._ask("browsingContext.captureScreenshot", context=window)["data"]


class WebKit:
    """Over classic WebDriver."""

    def __init__(self, port):
        self._port, self._session = port, ""
        until(lambda: self._ask("GET", "status"), "WebKitWebDriver")
        made = self._ask("POST", "session", capabilities={})
        self._session = f"session/{made['sessionId']}/"
        self.name = f"WebKitGTK {made['capabilities']['browserVersion']}"
        self._first = self._ask("GET", "window")

    def _ask(self, method, path, **body):
        line = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        line.request(
            method, f"/{self._session}{path}", json.dumps(body) if method == "POST" else None
        )
        answer = line.getresponse()
        value = json.load(answer)["value"]
        line.close()
        assert answer.status == 200, value
        return value

    def _in(self, window, method, path, **body):
        self._ask("POST", "window", handle=window)
        return self._ask(method, path, **body)

    def window(self):
        window = self._in(self._first, "POST", "window/new", type="window")["handle"]
        self._in(window, "POST", "window/rect", width=TABLET[0], height=TABLET[1] + 40)
        return window

    def go(self, window, url):
        self._in(window, "POST", "url", url=url)

    def reload(self, window):
        self._in(window, "POST", "refresh")

    def close(self, window):
        self._in(window, "DELETE", "window")

    def evaluate(self, window, expression):
        return self._in(window, "POST", "execute/sync", script=f"return {expression}", args=[])

    def click(self, window, x, y):
        self._in(window, "POST", "actions", actions=press(x, y))

    def screenshot(self, window):
        return self._in(window, "GET", "screenshot")


@contextmanager
def firefox(home):
    port = free_port()
    # It can look up no name, so it reaches nothing but loopback.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port", str(port)]
    with started(*command, home=home):
        url, how = f"ws://127.0.0.1:{port}/session", {"http_no_proxy": ["127.0.0.1"]}
        line = until(
            lambda: websocket.create_connection(url, PATIENCE, suppress_origin=True, **how),
            "Firefox",
        )
        yield Firefox(line)
        line.close()


@contextmanager
def webkit(home):
    port = free_port()
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
    with started(*screen, "WebKitWebDriver", f"--port={port}", home=home):
        yield WebKit(port)
