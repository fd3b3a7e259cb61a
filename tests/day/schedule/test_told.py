"""What the referee is told when a day changes."""


def test_a_series_that_becomes_a_league_is_called_one(event):
    event.league(6, 1)
    event.run(1)
    event.knockout(5, races=2)
    event.send("add_teams", teams=event.formations(1))
    assert event.day()["board"]["title"]["en"] == "League 2"


def test_latecomers_are_counted_once_they_could_be_a_team(event):
    event.people(2)
    event.league(6, 1, assistants=True)
    late = event.people(2)
    assert event.day()["latecomers"] == 0
    late += event.people(1)
    assert event.day()["latecomers"] == 3
    event.send("add_teams", teams=[{"members": late}])
    assert event.day()["latecomers"] == 0


def test_a_league_shows_the_ground_that_ranks_it(event):
    event.league(10, 1)
    event.send("start_fixture", fixture=1)
    event.turn("3 4 5 6 7")
    event.send("win", worm="purple")
    shown = [row["ground_percent"] for row in event.day()["board"]["standings"]]
    assert shown == [100, 86, 71, 57, 43, *[None] * 5]
    event.refuses("Undo the win", "amend", turn=1, worm="red", face="4")
    event.refuses("Name every team", "edit_fixture", teams=[1, 2, None])
