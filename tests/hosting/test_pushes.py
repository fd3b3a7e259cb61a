"""A host sends less than `serve`, and its screens still end up current."""

import json
import time

from referee.web.push.publisher import BEAT_SECONDS
from referee.web.push.sockets import HOST_PING_SECONDS
from tests.web.clients import Seat, eventually, open_websocket


def test_a_bid_reaches_its_own_team_at_once_and_the_others_with_the_next_beat(host):
    event = host.create()
    keys, base = event.begin()["keys"], f"/e/{event.code}"
    event.send("bid", worm="green", face="4")
    with Seat(host.port, keys["red"], base) as own, Seat(host.port, keys["blue"], base) as other:
        # The first beat comes with the connection, and the second by the clock.
        eventually(lambda: len(other.beats) > 1)
        began = time.monotonic()
        event.send("bid", keys["red"], worm="red", face="3")
        own.shows(event.view(keys["red"]))
        assert len(other.views) == 1 or time.monotonic() - began > BEAT_SECONDS / 2
        other.shows(event.view(keys["blue"]))


def test_a_quiet_page_hears_a_beat_between_pings_and_stays_connected(host):
    event = host.create()
    link = open_websocket(host.port, base=f"/e/{event.code}")
    link.send("40" + json.dumps({"key": event.begin()["keys"]["red"], "updates": True}))
    heard = list(iter(link.recv, "2"))
    link.send("3")
    assert heard.count('42["alive"]') >= HOST_PING_SECONDS / BEAT_SECONDS - 3
    assert link.recv() == '42["alive"]'
    link.close()
