import time

import pytest

from referee.day.schedule.clock import BRIEFING, CHANGEOVER, GRACE, TURN


def league(server, minutes):
    server.send("configure", minutes=minutes)
    server.send("form_teams", **server.json("GET", "/api/proposal?count=70&races_each=2&final=1"))
    return server.json("GET", "/api/plans?count=70&races_each=2&final=1")[0]


def timetable(server):
    return server.json("GET", "/api/schedule")["timetable"]


def test_the_timetable_agrees_with_the_plan_and_follows_the_races(server):
    assert timetable(server) is None
    plan = league(server, 85)
    before = timetable(server)
    slot = before["starts_in"]["2"]
    assert before["starts_in"] == {f"{n + 1}": pytest.approx(n * slot, abs=3) for n in range(5)}
    assert (before["counted_from"], before["deadline"], before["over_from"]) == (0, None, None)
    assert round((BRIEFING + CHANGEOVER + before["ends_in"]) / 60) == plan["minutes"]

    server.send("start_fixture", fixture=1)
    running = timetable(server)
    started = running["deadline"] / 1000 - 85 * 60 + BRIEFING
    assert started == pytest.approx(time.time(), abs=30)
    assert running["counted_from"] / 1000 == pytest.approx(
        started + slot - CHANGEOVER - TURN, abs=1
    )
    assert running["starts_in"]["2"] == TURN + CHANGEOVER
    ends = running["over_from"] / 1000 + running["ends_in"]
    assert ends == pytest.approx(running["deadline"] / 1000 + GRACE, abs=1)

    for fixture in range(1, 6):
        view = server.view() if fixture == 1 else server.send("start_fixture", fixture=fixture)
        server.send("win", worm=next(iter(view["worms"])), by_decision=True)
        assert fixture == 5 or min(timetable(server)["starts_in"].items()) == (f"{fixture + 1}", 0)
    assert timetable(server) is None


def test_a_day_that_cannot_end_in_time_is_over_at_once_and_the_last_turn_is_called(server):
    league(server, 30)
    server.send("start_fixture", fixture=1)
    assert timetable(server)["over_from"] <= 1000 * time.time()
    watch = server.day()["tracks"]["1"]["watch"]

    def called():
        return "last_turn" in [call["kind"] for call in server.view(watch)["calls"]]

    assert not called()
    server.send("last_turn")
    assert called()
    server.send("last_turn", on=False)
    assert not called()
    server.send("last_turn")
    server.send("win", worm="red", by_decision=True)
    assert not called()
