"""A league whose final was run under format 2 keeps that final and its champion."""

import pytest

from tests.day.event import Event
from tests.store.saved_events import HERE, shown, unpacked


@pytest.mark.parametrize("name", ["unbeaten_left_out", "scored_league"])
def test_the_final_and_the_champion_stay(tmp_path, name):
    dump = HERE / "format_2" / f"{name}.sql"
    with Event(unpacked(dump, tmp_path)) as event:
        board, then = event.day()["board"], shown(dump)
        assert (board["champion"], event.final()["teams"]) == (then["champion"], then["finalists"])
        assert board["finished"] and board["standings"][0]["team"] == then["champion"]
        assert "semi" not in {fixture["stage"] for fixture in board["fixtures"]}


def test_its_races_are_scored_by_todays_rules(tmp_path):
    with Event(unpacked(HERE / "format_2" / "scored_league.sql", tmp_path)) as event:
        scores = {row["team"]: row["score"] for row in event.schedule()["standings"]}
        assert [scores[team] for team in range(1, 11)] == [50, 67, 83, 100, 0, 43, 100, 71, 86, 99]
