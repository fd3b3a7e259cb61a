"""`serve --tunnel` and its switch, against a stand-in for `cloudflared`."""

import json
import time

import gevent
import pytest

from referee.web.server import tunnel
from referee.web.server.addresses import Endpoint
from tests.cloudflared import StandIn
from tests.hosted import Host
from tests.served import HALL, Refused, Server, free_port, run
from tests.web.clients import eventually, status_of


@pytest.fixture
def stand_in(tmp_path):
    (folder := tmp_path / "bin").mkdir()
    return StandIn(folder, HALL, free_port())


def state(server):
    return server.json("GET", "/api/tunnel")["state"]


def switch(server, on):
    return server.json("POST", "/api/tunnel", json.dumps({"on": on}))["state"]


def url(server):
    return server.day()["settings"]["url"]


def test_the_codes_switch_when_it_is_ready_and_back_when_it_ends(stand_in, tmp_path):
    stand_in.install()
    with Server(tmp_path / "e.sqlite", command=("serve", "--tunnel"), env=stand_in.env) as server:
        assert "names" in server.log.read_text() and "Cloudflare" in server.log.read_text()
        eventually(stand_in.process)
        time.sleep(2 * tunnel.CHECK_SECONDS)
        assert (state(server), url(server)) == ("connecting", server.url)
        stand_in.connect()
        eventually(lambda: url(server) == stand_in.url)
        link = f"{stand_in.url}/referee#{server.key}".encode()
        assert any(link in line for line in server.process.stdout)

        stand_in.process().kill()
        eventually(lambda: state(server) == "failed")
        assert url(server) == server.url

        assert switch(server, True) == "connecting"
        switch(server, True)
        eventually(lambda: url(server) == stand_in.url)
        assert (switch(server, False), url(server), stand_in.process()) == ("off", server.url, None)


def test_only_an_address_that_has_stopped_working_is_called_stale(stand_in, tmp_path):
    stand_in.install()
    stand_in.connect()
    with Server(tmp_path / "e.sqlite", env=stand_in.env) as server:
        server.send("add_people", people=[{"name": "Maria"}])
        backup = server.request("GET", "/api/backup")[2]
        switch(server, True)
        eventually(lambda: url(server) == stand_in.url)
        assert server.day()["settings"]["stale_url"] == ""
        server.json("POST", "/api/restore", backup)
        assert server.day()["settings"]["stale_url"] == ""
        switch(server, False)
        assert server.day()["settings"]["stale_url"] == stand_in.url


@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_no_tunnel_outlives_its_server(stand_in, tmp_path, end):
    stand_in.install()
    with Server(tmp_path / "e.sqlite", command=("serve", "--tunnel"), env=stand_in.env) as server:
        eventually(stand_in.process)
        getattr(server.process, end)()
        eventually(lambda: not stand_in.process())
    assert "Traceback" not in server.log.read_text()


def test_without_the_program_it_says_how_to_get_it(stand_in, tmp_path):
    event, where = tmp_path / "e.sqlite", ("--host", "127.0.0.1", "--port", 0, "--no-browser")
    done = run("serve", "--tunnel", "--event", event, *where, env=stand_in.env)
    assert (done.returncode, event.exists()) == (1, False)
    assert b"Install cloudflared" in done.stderr
    with Server(event, env=stand_in.env) as server:
        with pytest.raises(Refused, match="Install cloudflared"):
            switch(server, True)
        assert state(server) == "off"
        stand_in.install(offline=True)
        switch(server, True)
        eventually(lambda: state(server) == "failed")


def test_only_the_referee_of_a_laptop_has_the_switch(stand_in, tmp_path):
    with Server(tmp_path / "e.sqlite", env=stand_in.env) as server:
        keys = server.begin()["keys"]
        for key, status in ((keys["red"], 403), (keys["watch"], 403), ("", 401), (None, 400)):
            assert status_of(server.json, "POST", "/api/tunnel", '{"on": 1}', key)[0] == status
    with Host(tmp_path / "data", env=stand_in.env) as host:
        assert status_of(switch, host.create(), True)[0] == 404


def test_it_gives_up_a_start_and_waits_out_a_gap(stand_in, monkeypatch):
    def until(wanted):
        with gevent.Timeout(20):
            while own.state != wanted:
                gevent.sleep(0.01)

    stand_in.install()
    monkeypatch.setenv("PATH", stand_in.env["PATH"])
    monkeypatch.setattr(tunnel, "GAP_SECONDS", 0.5)
    own = tunnel.QuickTunnel()
    where = Endpoint("127.0.0.1", free_port(), None)
    with monkeypatch.context() as hurried:
        hurried.setattr(tunnel, "START_SECONDS", 0.5)
        own.start(where)
        until("failed")
    assert not stand_in.process()
    stand_in.connect()
    own.start(where)
    until("on")
    stand_in.connect(False)
    until("connecting")
    assert own.url == ""
    stand_in.connect()
    until("on")
    assert own.url == stand_in.url
    own.stop()
