"""`wuermeln demo --board`."""

import time

from tests.served import Server


def test_the_demo_plays_a_whole_game_on_the_board(tmp_path):
    with Server(tmp_path / "unused", command=("demo", "--board", "--pace", "0.01")) as demo:
        give_up = time.monotonic() + 90
        while demo.view()["race"] == 1 and time.monotonic() < give_up:
            time.sleep(0.1)
        first = demo.view(race=1)
        assert first["winner"] == first["laid"][-1]["worm"]
        assert demo.view()["format"] == "board"
