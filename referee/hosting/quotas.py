"""The limits of a host on which anyone may make an event."""

import time
from collections import deque
from ipaddress import ip_address, ip_network

from referee.errors import NotSaved, TooMany
from referee.hosting.folder import DataFolder, EventFolder

WINDOW_MINUTES, PER_ADDRESS, IN_ALL = 10, 10, 60
# Strangers get no new event unless the disk has this much room left for the present ones.
RESERVE_BYTES = 500 << 20


class Quotas:
    def __init__(self, data: DataFolder, max_events: int, max_mb: int) -> None:
        self._data, self._max_events, self._max_mb = data, max_events, max_mb
        # When each recent event was made, and from which network.
        self._recent: deque[tuple[float, str]] = deque()

    def admit(self, address: str) -> None:
        """Counts one new event, or refuses it."""
        now, network = time.monotonic(), _network(address)
        while self._recent and self._recent[0][0] < now - WINDOW_MINUTES * 60:
            self._recent.popleft()
        own = sum(each == network for _, each in self._recent)
        if own >= PER_ADDRESS or len(self._recent) >= IN_ALL:
            raise TooMany("error.too_many_events", minutes=WINDOW_MINUTES)
        if len(self._data.events()) >= self._max_events or self._data.free_bytes() < RESERVE_BYTES:
            raise TooMany("error.host_full")
        self._recent.append((now, network))

    def check_room(self, folder: EventFolder) -> None:
        if folder.size() > self._max_mb << 20:
            raise NotSaved("error.event_full", mb=self._max_mb)


def _network(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    try:
        found = ip_address(address)
    except ValueError:
        return ""
    if found.version == 4:
        return str(found)
    return str(found.ipv4_mapped or ip_network((int(found), 64), strict=False))
