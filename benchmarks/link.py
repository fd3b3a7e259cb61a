"""A hall's Wi-Fi on loopback: a relay whose connections all share one slow channel.

`python -m benchmarks.link PORT [BITS_A_SECOND ROUND_TRIP_SECONDS]` prints the port that stands in
for that one. On SIGUSR1 the present connections go silent, as they do when a phone changes network.
"""

import heapq
import selectors
import signal
import socket
import sys
import time
from contextlib import suppress
from itertools import count

BITS_A_SECOND, ROUND_TRIP_SECONDS = 20_000_000, 0.02
# The IP and TCP headers of each segment take air time too.
SEGMENT, HEADERS = 1448, 52


def relay(
    server_port: int, bits: float = BITS_A_SECOND, round_trip: float = ROUND_TRIP_SECONDS
) -> None:
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    selector = selectors.DefaultSelector()
    selector.register(listener, selectors.EVENT_READ)
    print("port", listener.getsockname()[1], flush=True)
    # Both directions share the channel, first come, first served.
    on_the_way: list[tuple[float, int, socket.socket, bytes]] = []
    free_at, order = 0.0, count()
    # A connection carries nothing until its handshake has had a round trip.
    usable_at: dict[socket.socket, float] = {}
    silent: set[socket.socket] = set()
    signal.signal(signal.SIGUSR1, lambda *_: silent.update(usable_at))
    while True:
        for key, _ in selector.select(on_the_way[0][0] - time.monotonic() if on_the_way else None):
            if key.fileobj is listener:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", server_port))
                for source, target in (ends, ends[::-1]):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    selector.register(source, selectors.EVENT_READ, (source, target))
                    usable_at[source] = time.monotonic() + round_trip
                continue
            (source, target), data = key.data, b""
            with suppress(OSError):
                data = source.recv(1 << 16)
            if not data:
                selector.unregister(source)
            if source in silent:
                continue
            size = len(data) + HEADERS * -(-len(data) // SEGMENT)
            free_at = max(free_at, time.monotonic()) + size * 8 / bits
            arrives = max(free_at, usable_at[source]) + round_trip / 2
            heapq.heappush(on_the_way, (arrives, next(order), target, data))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, _, target, data = heapq.heappop(on_the_way)
            with suppress(OSError):
                target.sendall(data) if data else target.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    relay(int(sys.argv[1]), *map(float, sys.argv[2:]))
