"""Players who had only a name in format 2 are people of the event afterwards."""

import pytest

from referee.store.opening import for_reading
from tests.served import Refused, run
from tests.store.saved_events import HERE, shown, unpacked, without_judges
from tests.web.local import Local

EVENING = HERE / "format_2" / "club_evening.sql"


def tables(local):
    return {
        board["title"]["en"]: [
            [board["teams"][str(row["team"])]["title"]["en"], row["wins"], row["races"]]
            for row in board["standings"]
        ]
        for board in local.day()["competitions"]
    }


def test_the_evening_opens_with_its_standings_and_goes_on(tmp_path):
    with Local(unpacked(EVENING, tmp_path)) as local:
        assert tables(local) == shown(EVENING)["standings"]
        people = [person["name"] for person in local.day()["people"]]
        assert people == ["Ben Roth", "Spare Sam", "Anna Weber", "Cem", "Dora", "Cem"]
        key = local.view()["keys"]["red"]
        worms = [{"colour": "red"}, {"colour": "blue"}]
        seats = {"red": {"name": "Emil"}, "blue": {"person": 3}}
        assert local.begin(format="board", worms=worms, seats=seats)["keys"]["blue"] == key
        local.send("win", worm="blue", by_decision=True)
        local.restart()
        assert tables(local)["Game on screen"][0] == ["Anna Weber", 2, 4]
        local.send("erase_names")
        assert "Anna" not in str(local.day())


def test_revert_goes_on_from_where_it_was(tmp_path):
    with Local(unpacked(EVENING, tmp_path)) as local:
        view = local.send("revert")
        assert (view["winner"], view["teams"]["yellow"]["name"]) == ("yellow", "Ben Roth")
        with pytest.raises(Refused, match="409"):
            local.send("revert")


def test_it_is_exported_and_printed_without_being_served(tmp_path):
    event = unpacked(EVENING, tmp_path)
    assert b"Anna Weber" in run("export", "--event", event, "--format", "json").stdout
    parts = ("tickets", "slips", "results")
    printed = run("print", "--event", event, *parts, "--out", tmp_path / "kit.pdf")
    assert printed.returncode == 0, printed.stderr
    with for_reading(event) as file:
        on_paper = file.day().keys
    with Local(event) as local:
        assert without_judges(local.ledger.day.keys) == without_judges(on_paper)
