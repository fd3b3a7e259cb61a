"""An event file of every released format opens whole. Each format has its dump beside this file."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.served import Server


@pytest.mark.parametrize("version", [1])
def test_a_saved_event_opens_whole_and_goes_on(tmp_path, version):
    event = tmp_path / "event.sqlite"
    with closing(sqlite3.connect(event)) as saved:
        saved.executescript(Path(__file__).with_name(f"format_{version}.sql").read_text())
    with Server(event) as server:
        heat, garden, running = (server.view(race=race) for race in (1, 2, 3))
        assert heat["winner"] == "yellow"
        assert [row["moved"] for row in heat["pad"]] == [
            {"red": 5, "yellow": 7},
            {"red": 5, "yellow": 2},
        ]
        assert (heat["worms"]["red"]["setter"], heat["goal"]["degrees"]) == (2, 45)
        assert heat["teams"]["yellow"]["names"]["1"] == "Player 8"
        assert (garden["winner"], garden["lengths"]) == ("gritty", {"gritty": 40, "toni": 35})
        assert server.view(running["keys"]["red"])["worms"]["red"]["bid"] == "6"
        assert server.day()["course"]["hold"] == "elbows"
        assert server.send("undo", race=1)["phase"] == "moving"
