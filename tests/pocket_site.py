"""The pocket edition as `wuermeln pocket` writes it, and a static host for its folder."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.served import run


def written(folder: Path) -> Path:
    done = run("pocket", "--out", folder)
    assert done.returncode == 0, done.stderr.decode()
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[int]:
    """Gives the port on loopback. The site is at /NAME/, as hosts often put it below their top."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host.server_port
        finally:
            host.shutdown()
