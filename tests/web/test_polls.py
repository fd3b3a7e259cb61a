"""The watchers' stream in pieces."""

import json

from referee.web.push import polls
from tests.web.clients import eventually


def views(piece):
    events = piece.decode().split("\n\n")
    return [json.loads(each[6:]) for each in events if each.startswith("data: ")]


def test_a_poll_gets_each_view_until_its_key_is_reissued(shared):
    key = shared.begin()["keys"]["watch"]
    status, headers, first = shared.request("GET", "/api/poll", key=key)
    assert (status, views(first)) == (200, [shared.view(key)])
    again = f"/api/poll?name={headers['Poll']}"
    assert shared.request("GET", again, key=shared.day()["tracks"]["2"]["watch"])[0] == 404
    shared.turn("3 5 5 7 6")
    eventually(lambda: shared.view(key) in views(shared.request("GET", again, key=key)[2]))
    shared.send("reissue", role="watch")
    assert shared.request("GET", again, key=key)[0] == 401


def test_polls_are_limited_and_one_that_is_left_makes_room(local, monkeypatch):
    monkeypatch.setattr(polls, "MAX_POLLS", 2)
    monkeypatch.setattr(polls, "GONE_SECONDS", 0.5)

    def begin():
        return local.request("GET", "/api/poll", key=local.key_of("watch"))[0]

    assert [begin() for _ in range(3)] == [200, 200, 429]
    polls.gevent.sleep(0.6)
    assert begin() == 200
