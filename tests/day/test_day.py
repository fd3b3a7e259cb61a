"""A convention day on a real server: heats, finals, series and their standings."""

import csv
import io
import json

import pytest

from tests.served import Refused, run


def form(server, count):
    people = [{"name": f"Name{n} Family{n}", "height_cm": 150 + n % 40} for n in range(count)]
    server.send("add_people", people=people)
    teams = [{"members": [*range(n + 1, n + 8)]} for n in range(0, count, 7)]
    heats = [[*range(n, n + 5)] for n in range(0, len(teams), 5)]
    server.send("form_teams", teams=teams, heats=heats)
    return server.day()


def decide(server, fixture, winner):
    server.send("start_fixture", fixture=fixture)
    return server.send("win", worm=winner, by_decision=True)


def fixtures(server):
    return {fixture["title"]["en"]: fixture for fixture in server.day()["board"]["fixtures"]}


def export(server, form):
    done = run("export", "--event", server.event, "--format", form)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_140_people_race_four_heats_on_two_courses_and_a_final(server):
    day = form(server, 140)
    assert list(fixtures(server)) == ["Heat 1", "Heat 2", "Heat 3", "Heat 4", "Final"]
    referees = [day["tracks"][track]["referee"] for track in "12"]
    server.send("rename", team=6, name="=Worms")

    def two_at_once(heats, winners, meanwhile=lambda: None):
        for key, heat in zip(referees, heats, strict=True):
            server.send("start_fixture", key, fixture=heat)
            server.turn("3 4 5 X 7", key=key)
        meanwhile()
        for track, (key, heat, winner) in enumerate(zip(referees, heats, winners, strict=True), 1):
            assert server.view(day["tracks"][str(track)]["watch"])["title"]["en"] == f"Heat {heat}"
            server.send("win", key, worm=winner)

    two_at_once((1, 2), ("red", "red"))
    with pytest.raises(Refused, match="Heat 3 and Heat 4"):
        server.send("start_fixture", fixture=5)
    two_at_once((3, 4), ("blue", "purple"), server.restart)

    second_red = day["teams"]["6"]["key"]
    assert server.view(second_red)["next"]["en"] == "You are next: Final on course 1, as Yellow."
    final = server.send("start_fixture", fixture=5)
    lanes = {worm: team["id"] for worm, team in final["teams"].items()}
    assert lanes == {"red": 1, "yellow": 6, "blue": 13, "purple": 20}
    assert (final["blocked"], final["keys"]["yellow"]) == (["3"], second_red)
    assert list(final["teams"]["yellow"]["names"].values()) == [
        member["name"] for member in day["teams"]["6"]["members"]
    ]
    with pytest.raises(Refused, match="403"):
        server.view(day["teams"]["2"]["key"], final["race"])
    server.turn("7 4 5 6")
    server.send("win", worm="yellow")
    server.begin()
    server.send("bid", server.view()["keys"]["red"], worm="red", face="X")

    board = server.day()["board"]
    ranks = {row["team"]: row["rank"] for row in board["standings"]}
    assert board["champion"] == 6
    assert ranks == dict.fromkeys(range(1, 21), 5) | {6: 1, 1: 2, 13: 2, 20: 2}

    as_json, as_csv = export(server, "json"), export(server, "csv")
    records = json.loads(as_json)
    winners = [race["winner"] for race in records["races"]]
    assert winners == ["red", "red", "blue", "purple", "yellow", None]
    assert records["races"][5]["pad"] == []
    assert records["standings"][0] | {"name": "=Worms", "wins": 2} == records["standings"][0]
    rows = list(csv.DictReader(io.StringIO(as_csv.decode("utf-8-sig"))))
    assert as_csv.startswith(b"\xef\xbb\xbf")
    assert [row["face"] for row in rows if row["face"]] == [*"345X7" * 4, *"7456"]
    assert [(r["title"], r["team"]) for r in rows if r["result"] == "won"][-1] == (
        "Final",
        "'=Worms",
    )
    assert [row["team"] for row in rows if row["result"]][-2:] == ["Team 13", "Team 20"]
    keys = [*referees, *(team["key"] for team in day["teams"].values())]
    assert not any(key.encode() in as_json + as_csv for key in keys)


def test_changing_a_heats_winner_flags_the_final_until_it_is_run_again(server):
    form(server, 70)
    first = decide(server, 1, "red")["race"]
    decide(server, 2, "blue")
    decide(server, 3, "red")
    server.send("undo", race=first)
    server.send("win", race=first, worm="green", by_decision=True)
    assert fixtures(server)["Final"]["flagged"]
    assert server.day()["board"]["champion"] is None
    decide(server, 3, "green")
    assert not fixtures(server)["Final"]["flagged"]
    assert server.day()["board"]["champion"] == 4


def test_a_last_chance_race_fills_the_final(server):
    form(server, 70)
    decide(server, 1, "red")
    decide(server, 2, "blue")
    with pytest.raises(Refused, match="409"):
        server.send("last_chance", teams=[1, 2])
    server.send("last_chance", teams=[2, 3, 7])
    assert fixtures(server)["Final"]["obstacle"]
    decide(server, fixtures(server)["Last chance 1"]["id"], "red")
    assert sorted(fixtures(server)["Final"]["teams"].values()) == [1, 7, 8]


def test_a_hundred_teams_come_down_to_one_champion(server):
    teams = [{"members": [0] * 7}] * 100
    server.send("form_teams", teams=teams, heats=[[*range(n, n + 5)] for n in range(0, 100, 5)])
    stages = [fixture["stage"] for fixture in fixtures(server).values()]
    assert stages == ["heat"] * 20 + ["semi"] * 4 + ["final"]
    for fixture in range(1, 26):
        decide(server, fixture, "red")
    ranks = [row["rank"] for row in server.day()["board"]["standings"]]
    assert ranks == [1] + [2] * 3 + [5] * 16 + [21] * 80


def test_a_series_ranks_by_wins_and_then_by_score(server):
    form(server, 35)
    server.send("series", races=3)
    for fixture, winner in enumerate(("blue", "red", "blue"), 1):
        server.send("start_fixture", fixture=fixture)
        server.turn("3 3 4 7 6")
        server.send("win", worm=winner, by_decision=True)
    rows = [(row["team"], row["rank"], row["wins"]) for row in server.day()["board"]["standings"]]
    assert rows == [(3, 1, 2), (1, 2, 1), (4, 3, 0), (5, 4, 0), (2, 5, 0)]


def test_small_heats_use_the_referees_dice_and_changes_of_people_carry_on(server):
    form(server, 70)
    server.send("configure", blocked=["5", "7"])
    server.send("start_fixture", fixture=1)
    server.send("substitute", worm="red", hat=2, name="Stand-in")
    server.send("leave", worm="red", hat=3)
    server.send("win", worm="red", by_decision=True)
    decide(server, 2, "blue")
    final = server.send("start_fixture", fixture=3)
    assert (final["blocked"], final["worms"]["red"]["line"]) == (["5", "7"], [1, 2, 4, 5, 6, 7])
    assert final["teams"]["red"]["names"]["2"] == "Stand-in"


def test_the_order_is_fixed_once_a_team_has_raced(server):
    before = form(server, 35)["teams"]["1"]["members"]
    swap = {"first": {"team": 1, "hat": 1}, "second": {"team": 1, "hat": 2}}
    server.send("swap_places", **swap)
    assert server.day()["teams"]["1"]["members"][0]["name"] == before[1]["name"]
    server.send("start_fixture", fixture=1)
    with pytest.raises(Refused, match="409"):
        server.send("swap_places", **swap)


def test_watchers_see_first_names_or_none(server):
    watch = form(server, 35)["tracks"]["1"]["watch"]
    server.send("start_fixture", fixture=1)
    server.turn("3 4 5 6 7")
    for key in (watch, server.view()["keys"]["red"]):
        seen = json.dumps(server.view(key)["teams"]["blue"])
        assert "Name" in seen
        assert "Family" not in seen
    server.send("configure", watchers_see="no_names")
    assert "Name" not in json.dumps(server.view(watch))
    assert "Family" in json.dumps(server.view())
