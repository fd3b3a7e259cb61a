"""What runs inside a worker besides its jobs. Unlike `workers`, this does not load gevent."""

import os
import sys
import threading


def begin() -> None:
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_server, daemon=True).start()


def preload() -> None:
    """What the first preview would otherwise wait for."""
    from referee.reports import jobs

    jobs.prepare()


def _end_with_server() -> None:
    """A server that is killed cannot stop its workers, so they watch for that themselves."""
    from multiprocessing import parent_process

    server = parent_process()
    assert server
    server.join()
    os._exit(0)
