"""Four digits on a new screen, typed by the referee."""

import json
from itertools import combinations
from typing import get_args

import pytest

from referee.day.model import Holder, ScreenRole
from referee.desk.room import pairings
from referee.errors import NotSaved
from tests.web.clients import status_of


def ask(server, sender="203.0.113.1"):
    headers = {"X-Forwarded-For": sender}
    status, _, body = server.request("POST", "/api/pairings", "{}", "", headers)
    return status, json.loads(body)


def link(server, screen):
    return server.json("GET", "/api/pairing", key=screen["token"])["link"]


@pytest.fixture
def clock(local):
    now = [0.0]
    local.served.desk.pairings = pairings.Pairings(lambda: now[0])
    return now


@pytest.mark.parametrize("role", get_args(ScreenRole))
def test_only_the_screen_with_those_digits_gets_the_link(local, role):
    local.begin()
    (status, screen), (_, other) = ask(local), ask(local)
    assert (status, len(screen["digits"]), link(local, screen)) == (201, 4, None)
    local.send("pair", digits=screen["digits"], role=role, number=2)
    assert link(local, screen) == local.ledger.link(Holder(role, 2))
    assert link(local, other) is None
    assert status_of(local.view, screen["token"]) == (401, "unknown_key")
    assert status_of(local.json, "GET", "/api/pairing", key=screen["digits"])[0] == 401


def test_digits_work_once_and_a_repeated_command_is_answered(local):
    screen = ask(local)[1]
    command = {"id": "1", "type": "pair", "digits": screen["digits"], "role": "watch"}
    assert [local.attempt(command)[0] for _ in range(2)] == [200, 200]
    assert local.attempt(command | {"id": "2", "role": "referee"})[0] == 409
    assert "/watch#" in link(local, screen)


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"digits": "12345"}, 400),
        ({"digits": 1234}, 400),
        ({"digits": "abcd"}, 409),
        ({"role": "signup"}, 400),
        ({"role": "team", "number": 99}, 409),
    ],
)
def test_a_refused_pairing_leaves_the_digits_usable(local, fields, status):
    screen = ask(local)[1]
    right = {"digits": screen["digits"], "role": "watch"}
    assert status_of(local.send, "pair", **right | fields)[0] == status
    assert link(local, screen) is None
    local.send("pair", **right)
    assert link(local, screen)


def test_a_command_that_was_not_saved_pairs_nothing(local, monkeypatch):
    def full(*_, **__):
        raise NotSaved("error.not_saved", cause="full")

    screen = ask(local)[1]
    monkeypatch.setattr(type(local.ledger.file), "commit", full)
    assert status_of(local.send, "pair", digits=screen["digits"], role="referee")[0] == 507
    assert link(local, screen) is None


def test_a_token_does_not_follow_a_reissued_key(local):
    screen = ask(local)[1]
    local.send("pair", digits=screen["digits"], role="watch")
    local.send("reissue", role="watch")
    assert status_of(link, local, screen)[0] == 401


def test_digits_and_tokens_expire(local, clock):
    late, paired = ask(local)[1], ask(local)[1]
    clock[0] = late["expires_in"] - 1
    local.send("pair", digits=paired["digits"], role="watch")
    clock[0] += 2
    assert status_of(local.send, "pair", digits=late["digits"], role="watch")[0] == 409
    assert status_of(link, local, late)[0] == 401
    assert link(local, paired)
    clock[0] += pairings.PICK_UP_SECONDS
    assert status_of(link, local, paired)[0] == 401


def test_one_sender_is_limited_in_rate_and_number_and_leaves_room_for_others(local, clock):
    def granted():
        return [ask(local)[0] for _ in range(50)].count(201)

    assert granted() == pairings.MAX_PER_MINUTE
    clock[0] += 61
    assert granted() == pairings.MAX_PER_SENDER - pairings.MAX_PER_MINUTE
    assert ask(local)[1]["error"] == "too_many"
    assert ask(local, "203.0.113.2")[0] == 201


def test_the_number_is_limited_and_no_mistyped_digit_names_another_screen(local):
    answers = [ask(local, f"203.0.113.{n}") for n in range(pairings.MAX_IN_ALL + 5)]
    digits = [screen["digits"] for status, screen in answers if status == 201]
    assert len(digits) == pairings.MAX_IN_ALL
    assert min(sum(map(str.__ne__, a, b)) for a, b in combinations(digits, 2)) >= 2
