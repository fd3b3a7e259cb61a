"""Making, finding and deleting events on a host."""

import re
from urllib.parse import urljoin

import pytest

from tests.hosted import Host
from tests.served import Refused, Server, run
from tests.web.clients import open_websocket


def status(server, method, path, body=None, key=None):
    return server.request(method, path, body, key)[0]


def test_an_event_is_made_played_and_still_there_after_a_kill(host):
    event, link = host.create(title="Spring  fair"), host.link
    assert re.fullmatch("[BCDFGHJKMNPQRSTVWXZ]{6}", event.code)
    event.begin(worms=[{"colour": "red", "size": 4}, {"colour": "blue", "size": 4}])
    before = event.turn("3 5")
    host.restart()
    assert host.link == link == f"{host.url}/new#{host.key}"
    assert event.view()["step"] == before["step"]
    day = event.day()
    assert (day["settings"]["title"], day["settings"]["url"]) == ("Spring fair", event.url)
    assert (day["hosted"], day["file"]) == ({"code": event.code, "expires": None}, "")


def test_only_the_invitation_makes_events_and_it_opens_none(host):
    event = host.create()
    for key in ("", "wrong", "wröng", event.key):
        assert status(host, "POST", "/api/events", "{}", key) == 401
    assert status(event, "GET", "/api/view", key=host.key) == 401


@pytest.mark.parametrize("body", ['{"title": 5}', "[", '{"title": "%s"}' % ("x" * 999), '{"a": 1}'])
def test_bad_input_leaves_no_event(host, body):
    assert status(host, "POST", "/api/events", body) == 400
    assert list((host.data / "events").iterdir()) == []


def test_an_address_may_be_typed_loosely_and_a_wrong_one_is_not_found(host):
    code = host.create().code
    small, event = code.lower(), f"/e/{code}/"
    meant = dict.fromkeys((f"/e/{small}", f"/e/{small}/", f"/E/{code}", f"/{small}"), event)
    meant |= {"/New/": "/new", f"/{small}/watch/": f"{event}watch", f"{event}Team": f"{event}team"}
    for typed, path in meant.items():
        assert urljoin(typed, host.request("GET", typed)[1]["Location"]) == path
    for path in ("/e/ABBBBB/", "/e/ABBBBB/api/view", "/e/../invitation", "/e/%2E%2E/", "/api/view"):
        assert status(host, "GET", path) == 404
    assert len(list((host.data / "events").iterdir())) == 1


def test_only_its_referee_deletes_an_event(host):
    event, other = host.create(), host.create()
    path, watch = f"/api/events/{event.code}", event.day()["tracks"]["1"]["watch"]
    tries = [status(host, "DELETE", path, key=key) for key in (host.key, other.key, watch)]
    assert tries == [401, 401, 403]
    assert status(host, "DELETE", path, key=event.key) == 204
    assert status(event, "GET", "/api/view") == 404
    assert [path.name for path in (host.data / "events").iterdir()] == [other.code]


def test_a_shard_begins_its_codes_and_its_invitation_with_its_letter(tmp_path):
    with Host(tmp_path / "data", "--shard", "k") as host:
        assert {host.create().code[0] for _ in range(3)} == {"K"}
        assert host.key.startswith("K-")


@pytest.mark.parametrize(("option", "word"), [("--open", "--keep-days"), ("--shard=KK", "letter")])
def test_bad_options_are_refused_before_anything_is_made(tmp_path, option, word):
    done = run("host", "--data", tmp_path / "data", "--host", "127.0.0.1", "--port", 0, option)
    assert (done.returncode, word in done.stderr.decode()) == (1, True)
    assert not (tmp_path / "data").exists()


def test_a_host_works_under_a_path_whether_or_not_the_proxy_strips_it(tmp_path):
    with Host(tmp_path / "data", url="https://club.example/worms") as host:
        assert host.link.startswith("https://club.example/worms/new#")
        event = host.create()
        assert event.day()["settings"]["url"] == f"https://club.example/worms/e/{event.code}"
        assert status(host, "GET", f"/worms/e/{event.code}/api/view", key=event.key) == 200
        assert host.request("GET", "/worms")[1]["Location"] == "/worms/"
        with pytest.raises(Refused, match="404"):
            host.json("GET", "/wormsapi/health")


def test_serve_works_under_a_path_too(tmp_path):
    class UnderAPath(Server):
        def start(self):
            self.url += "/Worms"
            super().start()

    with UnderAPath(tmp_path / "event.sqlite") as server:
        assert server.json("GET", "/Worms/api/event")["settings"]["url"] == server.url
        origin = server.url.removesuffix("/Worms")
        for base in ("/Worms", ""):
            open_websocket(server.port, base=base, origin=origin).close()
            assert status(server, "GET", f"{base}/team") == 200
