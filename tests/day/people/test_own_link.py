"""What a person's own key shows through a day, and what it must not."""

import json
from random import Random

from referee.desk.views import cache

OWN = ("role", "me", "may")


def view_of(event, person):
    return event.view(event.key_of("person", person))


def drop_surnames(event, people):
    for person in people:
        event.send("edit_person", person=person, details={"name": f"P{person}"})


def hats(view):
    return [text["en"] for text in view["agenda"]["hats"]]


def test_a_person_is_told_their_hat_race_time_course_and_neighbours(event):
    event.send("configure", courses=2)
    event.knockout(3, 3, 3, 3)
    drop_surnames(event, (34, 35, 36))
    view = view_of(event, 35)
    assert [view["me"][field] for field in ("team", "colour", "hat")] == [12, "blue", 2]
    agenda = view["agenda"]
    assert [(each["hat"], each["name"]) for each in agenda["line"]] == [
        (1, "P34"),
        (2, "P35"),
        (3, "P36"),
    ]
    race = agenda["race"]
    assert (race["title"]["en"], race["track"], race["ahead"]) == ("Heat 4", 2, 1)
    assert agenda["status"] == "later"
    starts = event.schedule()["timetable"]["starts_in"]
    assert agenda["timetable"]["starts_in"] == {"4": starts["4"]}
    event.send("start_fixture", event.second, fixture=2)
    assert view_of(event, 35)["agenda"]["status"] == "ready"


def test_hats_are_handed_on_and_swapped_and_the_day_ends_with_results(event):
    event.knockout(3, 3, 3)
    event.run(1, team=1)
    assert hats(view_of(event, 4)) == [
        "Team 5 races as Yellow next. If you share hats, hand yours on now."
    ]
    assert view_of(event, 4)["agenda"]["status"] == "done"
    assert view_of(event, 1)["agenda"]["status"] == "later"
    event.run(2, team=4)
    event.send("start_fixture", fixture=3)
    assert hats(view_of(event, 4)) == []
    assert hats(view_of(event, 10)) == ["Swap hats after Heat 3: Red off, Yellow on."]
    assert view_of(event, 10)["agenda"]["status"] == "ready"
    event.crown(event.view()["race"], 9)
    assert hats(view_of(event, 10)) == ["Swap hats now: Red off, Yellow on."]
    event.run(event.final()["id"], team=4)
    view = view_of(event, 10)
    assert [(r["title"]["en"], r["colour"], r["winner"]) for r in view["me"]["results"]] == [
        ("Final", "yellow", "yellow"),
        ("Heat 2", "red", "red"),
    ]
    assert view["agenda"]["place"] == {"rank": 1, "of": 9, "final": True, "champion": True}


def test_a_league_team_stays_until_the_final_is_decided(event):
    event.league(6, 1)
    first = event.fixture(1)["teams"][0]
    event.run(1)
    assert event.phone(first)["agenda"]["status"] == "open"


def test_results_go_with_the_person_and_only_while_they_count(event):
    event.knockout(3, 3)
    race = event.run(1, team=1)
    event.send("place_person", person=2, team=4, hat=1)
    moved, replaced = view_of(event, 2)["me"], view_of(event, 10)["me"]
    assert (moved["team"], [result["race"] for result in moved["results"]]) == (4, [race])
    assert (replaced["spare"], replaced["team"], replaced["results"]) == (True, None, [])
    event.send("undo", race=race)
    assert view_of(event, 2)["me"]["results"] == []


def test_a_person_whom_the_day_leaves_behind_is_not_sent_for_a_new_code(event):
    event.knockout(3, 3)
    event.run(1)
    event.knockout(3)
    view = view_of(event, 1)
    assert ("notice" in view, view["me"]["spare"], len(view["me"]["results"])) == (False, True, 1)
    team = event.begin()["teams"]["red"]["id"]
    event.send("substitute", worm="red", hat=1, person=1)
    event.send("start_fixture", fixture=1)
    assert "ask for its code" in event.phone(team)["notice"]["en"]
    assert "this page shows it" in view_of(event, 1)["notice"]["en"]


def test_a_persons_view_is_their_teams_but_for_who_they_are_and_what_they_may(event):
    event.knockout(3, 3)
    chance = Random(1)

    def compare():
        for person in range(1, 19):
            own = view_of(event, person)
            team = event.phone(own["me"]["team"])
            assert {*own.get("may", ())} <= {*team.get("may", ())}
            assert {k: v for k, v in own.items() if k not in OWN} == {
                k: v for k, v in team.items() if k not in OWN
            }

    compare()
    event.send("start_fixture", fixture=1)
    for _ in range(3):
        for team, (colour, worm) in enumerate(event.view()["worms"].items(), 1):
            may = {n: view_of(event, p)["may"] for n, p in event.hats(team).items()}
            assert [hat for hat in may if "bid" in may[hat]] == [worm["holder"]]
            key = event.key_of("person", event.hats(team)[worm["holder"]])
            event.send("bid", key, worm=colour, face=chance.choice("567"))
            compare()
        event.send("reveal")
        compare()
        event.send("next_turn")
    event.crown(event.view()["race"])
    compare()


def test_a_sealed_bid_changes_nothing_for_the_people_of_other_teams(event):
    event.knockout(3, 3)
    event.send("start_fixture", fixture=1)
    seen = []
    for face in "57":
        event.send("bid", event.key_of("person", 1), worm="red", face=face)
        assert view_of(event, 2)["worms"]["red"]["bid"] == face
        seen.append([view_of(event, person) for person in range(4, 19)])
    assert seen[0] == seen[1]


def test_nothing_typed_on_a_phone_reaches_anyone_else_before_it_is_approved(event):
    event.send("configure", signup_open=True)
    for n in range(16):
        # Whole families, so that the plan has to take its setters from them.
        event.send("sign_up", event.key_of("signup"), name=f"Rude{n} Word", group=f"Rude{n // 4}s")
    event.send("form_teams", **event.json("GET", "/api/proposal"))
    teams = [int(team) for team in event.day()["teams"]]

    def heard():
        views = [event.phone(team) for team in teams]
        views += [view_of(event, n) | {"me": None} for n in range(1, 17)]
        for screen in ("lineups", "next", "bracket", "standings", "podium", "signup", "race"):
            event.send("show", screen=screen)
            views.append(event.view(event.key_of("watch")))
        # What the tablet speaks.
        return json.dumps([views, event.view().get("calls"), event.view().get("honours")])

    assert "Rude" not in heard()
    colours = [*event.send("start_fixture", fixture=1)["worms"]]
    event.turn(" ".join("765"[n % 3] for n in range(len(colours))))
    assert "Rude" not in heard()
    event.crown(event.view()["race"])
    assert "Rude" not in heard()
    event.send("approve_names", people=[*range(1, 17)])
    assert "Rude" in heard()


def test_the_projector_lists_each_coming_team_once_and_obeys_no_names(event):
    event.league(6, 2)
    drop_surnames(event, range(1, 19))
    event.send("show", screen="lineups")
    shown = event.view(event.key_of("watch"))["lineups"]
    assert sorted(each["team"]["en"] for each in shown) == [f"Team {n}" for n in range(1, 7)]
    assert {w["name"] for each in shown for w in each["line"]} == {f"P{n}" for n in range(1, 19)}
    event.send("configure", watchers_see="no_names")
    shown = event.view(event.key_of("watch"))["lineups"]
    assert {wearer["name"] for each in shown for wearer in each["line"]} == {""}


def test_a_teams_part_is_built_once_for_all_its_people(event, monkeypatch):
    event.knockout(3, 3)
    event.run(1)
    built, build = [], cache.key_view
    monkeypatch.setattr(cache, "key_view", lambda *given: built.append(1) or build(*given))
    for person in range(1, 19):
        view_of(event, person)
    assert len(built) == 6
