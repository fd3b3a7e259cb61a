"""The goal judge's claims: who may make one, what it does, and when it lapses."""

import json

import pytest

from tests.web.clients import status_of


def claim(local, worm, key=None, **fields):
    body = {"step": local.view()["step"], "worm": worm, **fields}
    return local.json("POST", "/api/claim", json.dumps(body), key or local.key_of("judge"))


@pytest.fixture
def moving(local):
    local.begin()
    local.turn("3 5 5 7 X", 4)
    return local


def test_a_claim_reaches_the_referee_in_the_order_of_the_moves_and_decides_nothing(moving):
    before, seq = moving.view(), moving.ledger.file.next_seq()
    watched = moving.view(moving.key_of("watch"))
    for worm in ("green", "red", "red"):
        (goal,) = claim(moving, worm)["goals"]
    assert (goal["movers"], goal["claims"]) == (["red", "purple", "green"], ["red", "green"])
    assert moving.view() == before | {"claims": ["red", "green"]}
    assert (moving.ledger.file.next_seq(), moving.view(moving.key_of("watch"))) == (seq, watched)
    claim(moving, "red", through=False)
    assert claim(moving, "green", moving.key, through=False) == before


def test_only_a_worm_that_moves_now_can_be_claimed(moving):
    step = moving.view()["step"]
    moving.send("short", worm="green", moved=0)
    for worm in ("blue", "green"):
        assert status_of(claim, moving, worm)[0] == 409
    assert status_of(claim, moving, "pink")[0] == 400
    assert status_of(claim, moving, "red", moving.key_of("judge", 2)) == (409, "stale")
    moving.send("next_turn")
    moving.turn("3 4 5 6 6")
    assert status_of(claim, moving, "red", step=step) == (409, "stale")


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("next_turn", {}),
        ("win", {"worm": "red"}),
        ("short", {"worm": "red", "moved": 0}),
        ("correct", {"worm": "red", "face": "5"}),
    ],
)
def test_a_claim_lapses_and_no_undo_brings_it_back(moving, command, fields):
    claim(moving, "red")
    assert "claims" not in moving.send(command, **fields)
    assert "claims" not in moving.send("undo")
    assert moving.view(moving.key_of("judge"))["goals"][0]["claims"] == []


def test_a_claim_outlasts_the_swing_of_the_goal(moving):
    claim(moving, "green")
    assert moving.send("gate", pivot="left", degrees=30)["claims"] == ["green"]


def test_the_plans_assistants_and_approved_volunteers_are_at_the_posts(local):
    local.send("add_people", people=[{"name": f"Player {n}"} for n in range(37)])
    local.send("form_teams", **local.json("GET", "/api/proposal"))
    local.send("configure", signup_open=True)
    volunteer = local.send("sign_up", local.key_of("signup"), name="Pia", job="posts")["key"]
    officials = local.ledger.day.settings.officials
    keys = {n: local.key_of("person", n) for n in local.ledger.day.people}
    assert officials and {n for n in keys if "goals" in local.view(keys[n])} == set(officials)
    local.send("start_fixture", fixture=1)
    assistant, runner = keys[officials[0]], keys[min(keys.keys() - set(officials))]
    assert local.view(assistant)["goals"][0]["movers"] == []
    local.turn("3 4 4 5 5")
    assert local.view(assistant)["goals"][0]["movers"] == ["red"]
    for key in (runner, volunteer):
        assert status_of(claim, local, "red", key)[0] == 403
    local.send("approve_names", people=[38])
    assert claim(local, "red", volunteer)["goals"][0]["claims"] == ["red"]


def test_a_judge_is_paired_follows_the_course_and_can_be_replaced(local):
    screen = json.loads(local.request("POST", "/api/pairings", "{}", "")[2])
    local.send("pair", digits=screen["digits"], role="judge")
    key = local.key_of("judge")
    assert local.json("GET", "/api/pairing", key=screen["token"])["link"].endswith(f"/judge#{key}")
    local.begin(game="wurm_drin")
    assert local.view(key)["goals"] == []
    local.send("new_event")
    local.begin()
    assert len(local.view(key)["goals"]) == 1
    local.send("reissue", role="judge")
    assert status_of(local.view, key)[0] == 401
