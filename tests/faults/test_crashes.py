"""`kill -9` loses nothing that was acknowledged."""

import http.client
import threading
from itertools import count
from random import Random

from tests.faults.play import next_command
from tests.served import COLOURS
from tests.web.clients import Seat, Stream, bid_by_phone, post
from tests.web.local import Local


def test_a_kill_in_any_phase_resumes_with_the_same_links_and_views(server):
    view = server.begin(worms=[{"colour": colour, "setter": True} for colour in COLOURS])
    keys = [server.key, *view["keys"].values()]
    red, watch = view["keys"]["red"], view["keys"]["watch"]
    phases = []
    for actions in (
        lambda: [
            bid_by_phone(server, view, "X 5"),
            server.send("vote", worm="blue", voter=1, nominee=2),
        ],
        lambda: server.turn("X 5 5 7 3"),
        lambda: [server.send("choose", number=4), server.send("gate", pivot="left", degrees=30)],
        lambda: server.send("win", worm="red"),
        lambda: server.send("undo"),
    ):
        actions()
        before = {key: server.view(key) for key in keys}
        server.restart()
        assert {key: server.view(key) for key in keys} == before
        with Seat(server.port, red) as phone, Stream(server.port, watch) as projector:
            assert phone.shows(before[red]) and projector.shows(before[watch])
        phases.append(before[server.key]["phase"])
    assert phases == ["bidding", "choosing", "moving", "finished", "moving"]


def test_kills_at_random_moments_leave_the_game_of_a_twin_that_never_died(server, tmp_path, size):
    chance, ids, kills = Random(7), count(), size(8, 200)

    def state(host, keys):
        return [host.view(keys[worm]) for worm in COLOURS], host.view()["undo"]

    with Local(tmp_path / "twin.sqlite") as twin:
        keys, twin_keys = server.begin()["keys"], twin.begin()["keys"]
        landed = 0
        for _ in range(kills):
            killer = threading.Timer(chance.uniform(0, 0.15), server.process.kill)
            acknowledged = []
            killer.start()
            try:
                view = twin.view()
                while True:
                    command, sender = next_command(view, chance)
                    command["id"] = str(next(ids))
                    post(server, command, keys.get(sender))
                    acknowledged.append((command, sender))
                    post(twin, command, twin_keys.get(sender))
                    view = twin.view()
            except (OSError, http.client.HTTPException):
                killer.join()
            server.restart()
            found, without = state(server, keys), state(twin, twin_keys)
            post(twin, command, twin_keys.get(sender))
            # The command that got no answer is there whole or not at all.
            assert found in (without, state(twin, twin_keys))
            landed += found != without
            for again, by in [*acknowledged[-3:], (command, sender)]:
                post(server, again, keys.get(by))
            assert state(server, keys) == state(twin, twin_keys)
        export = "/api/export?format=json"
        assert server.json("GET", export) == twin.json("GET", export)
    print(f"{kills} kills in {next(ids)} commands; {landed} fell between commit and answer")
