"""A hall's Wi-Fi on loopback: a relay whose connections all share one slow channel.

`python -m benchmarks.link PORT` prints the port that stands in for that one.
"""

import selectors
import socket
import sys
import time
from collections import deque
from contextlib import suppress

BITS_A_SECOND, ROUND_TRIP_SECONDS = 20_000_000, 0.02
# The IP and TCP headers of each segment take air time too.
SEGMENT, HEADERS = 1448, 52


def relay(server_port: int) -> None:
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    selector = selectors.DefaultSelector()
    selector.register(listener, selectors.EVENT_READ)
    print("port", listener.getsockname()[1], flush=True)
    # Both directions share the channel, first come, first served.
    on_the_way: deque[tuple[float, socket.socket, bytes]] = deque()
    free_at = 0.0
    while True:
        for key, _ in selector.select(on_the_way[0][0] - time.monotonic() if on_the_way else None):
            if key.fileobj is listener:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", server_port))
                for source, target in (ends, ends[::-1]):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    selector.register(source, selectors.EVENT_READ, (source, target))
                continue
            (source, target), data = key.data, b""
            with suppress(OSError):
                data = source.recv(1 << 16)
            if not data:
                selector.unregister(source)
            size = len(data) + HEADERS * -(-len(data) // SEGMENT)
            free_at = max(free_at, time.monotonic()) + size * 8 / BITS_A_SECOND
            on_the_way.append((free_at + ROUND_TRIP_SECONDS / 2, target, data))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, target, data = on_the_way.popleft()
            with suppress(OSError):
                target.sendall(data) if data else target.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    relay(int(sys.argv[1]))
