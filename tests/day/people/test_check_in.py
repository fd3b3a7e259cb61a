"""Who is here, and the gaps that the others leave."""


def here(event):
    return [person["id"] for person in event.day()["people"] if person["here"]]


def test_walk_ups_are_here_once_check_in_has_begun(event):
    event.send("add_people", people=[{"name": "Ann"}, {"name": "Bo"}], walk_ups=True)
    assert here(event) == []
    event.send("check_in", people=[1], here=True)
    event.send("configure", signup_open=True)
    event.send("add_people", people=[{"name": "From a file"}])
    event.send("add_people", people=[{"name": "Cy"}], walk_ups=True)
    event.send("sign_up", event.key_of("signup"), name="Di")
    event.send("remove_people", people=[1])
    assert (here(event), event.day()["head_count"]) == ([4, 5], 2)
    event.send("revert")
    event.restart()
    assert here(event) == [1, 4, 5]
    event.refuses("", "check_in", people=[2, 99], here=True)


def test_gaps_are_filled_from_those_waiting_and_then_closed(event):
    event.knockout(3, size=4)
    key = event.key_of("team", 2)
    event.refuses("Nobody is missing", "fill_gaps")
    first, second, _at_home = event.people(3)
    event.send("check_in", people=[2, 3, 4, 7, 8, 9], here=True)
    event.refuses("Nobody is waiting", "fill_gaps")
    event.send("check_in", people=[first, second], here=True)
    assert event.day()["gaps"] == {"hats": 6, "fillable": 2, "closable": 3}
    assert [each["missing"] for each in event.day()["teams"]["1"]["members"]] == [1, 0, 0, 0]

    event.send("fill_gaps")
    assert [*event.hats(2).values(), *event.hats(3).values()] == [second, 6, 7, 8, 9, first, 11, 12]
    event.send("close_gaps")
    assert [len(event.hats(team)) for team in (1, 2, 3)] == [3, 3, 2]
    assert event.day()["gaps"] is None and event.key_of("team", 2) == key
    event.send("revert")
    event.send("revert")
    assert event.day()["gaps"]["hats"] == 6


def test_a_gap_goes_to_someone_of_the_same_size_and_a_team_that_is_late_keeps_its_hats(event):
    event.knockout(2)
    event.send("add_people", people=[{"name": "Kid", "age": 6}, {"name": "Grown-up"}])
    event.send("check_in", people=[2, 3, 7, 8], here=True)
    event.send("fill_gaps")
    assert event.hats(1)[1] == 8
    event.refuses("mark those teams as gone", "close_gaps")


def planned_for(event, query=""):
    proposal = event.json("GET", f"/api/proposal?{query}")
    people = [n for team in proposal["teams"] for n in (*team["members"], team["setter"])]
    return proposal, [n for n in people if n is not None]


def test_each_day_is_planned_for_those_who_are_here(event):
    everyone = event.people(30)
    for came in (everyone[:20], everyone[8:28]):
        event.send("check_in", people=everyone, here=False)
        assert event.day()["head_count"] == 30
        event.send("check_in", people=came, here=True)
        plan = event.json("GET", "/api/plans?count=20")[0]
        assert event.json("GET", "/api/plans")[0] == plan
        assert 0 in planned_for(event, "count=25")[1]
        proposal, placed = planned_for(event)
        assert set(placed) <= set(came) and len(placed) + plan["assistants"] == 20
        event.send("form_teams", **proposal)
        assert event.day()["latecomers"] == 0 and event.day()["gaps"] is None
        event.run(1)
    event.send("check_in", people=everyone[:4], here=True)
    assert sorted(planned_for(event, "late=1")[1]) == everyone[:4]
