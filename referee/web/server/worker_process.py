"""What runs inside a worker besides its jobs. Unlike `workers`, this does not load gevent."""

import os
import sys
import threading
from multiprocessing import parent_process

from referee.web.server.loading import load_program


def begin() -> None:
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_server, daemon=True).start()
    load_program()


def _end_with_server() -> None:
    """A server that is killed cannot stop its workers, so they watch for that themselves."""
    server = parent_process()
    assert server
    server.join()
    os._exit(0)
