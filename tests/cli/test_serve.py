"""`wuermeln serve`: its link, its file, its address and its end."""

import json
import os
import re
import resource
import signal
import subprocess
from contextlib import ExitStack

import pytest

from referee.errors import Malformed
from referee.web.server import addresses
from referee.web.server.addresses import Address, Endpoint, best_first, checked_public_url
from tests.served import WUERMELN, Server, run
from tests.web.clients import Seat, Stream, ask_for_stream, dial, eventually, read_to_end


def test_the_link_is_printed_once_the_server_answers_and_the_default_event_is_resumed(tmp_path):
    home = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    command = [WUERMELN, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    keys = set()
    for _ in range(2):
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=home) as process:
            try:
                line = process.stdout.readline().decode()
                port, key = re.search(r"http://127.0.0.1:(\d+)/referee#([\w-]+)$", line).groups()
                with dial(int(port)) as sock:
                    sock.sendall(
                        f"GET /api/view HTTP/1.0\nAuthorization: Bearer {key}\n\n".encode()
                    )
                    assert b'"role":"referee"' in read_to_end(sock)
            finally:
                process.terminate()
            assert "█" in process.stdout.read().decode()
        keys.add(key)
    assert len(keys) == len(list(tmp_path.rglob("event.sqlite"))) == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_with_screens_connected_is_quiet_and_leaves_one_whole_file(server, stop):
    view = server.begin()
    with (
        Seat(server.port, server.key) as seat,
        Stream(server.port, view["keys"]["watch"]) as stream,
    ):
        view = server.turn("3 4 5 6 7")
        eventually(lambda: seat.views and stream.views)
        server.process.send_signal(stop)
        server.process.communicate()
    assert (server.process.returncode, server.log.read_text()) == (0, "")
    assert not list(server.event.parent.glob("*-wal"))
    server.start()
    assert server.view() == view


def test_export_and_backup_work_while_the_server_runs(server, tmp_path):
    server.begin()
    view = server.turn("3 4 5 6 7")
    exported = run("export", "--event", server.event, "--format", "json").stdout
    assert json.loads(exported)["races"][0]["pad"] == view["pad"]
    assert server.request("GET", "/api/export?format=json")[2] == exported
    (copy := tmp_path / "copy.sqlite").write_bytes(server.request("GET", "/api/backup")[2])
    with Server(copy) as spare:
        assert (spare.key, spare.view() | {"url": server.url}) == (server.key, view)


def test_a_low_limit_on_open_files_is_raised(tmp_path):
    def as_on_macos():
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, hard))

    with Server(tmp_path / "event.sqlite", preexec_fn=as_on_macos) as server, ExitStack() as stack:
        watch = server.begin()["keys"]["watch"]
        socks = [stack.enter_context(ask_for_stream(server.port, watch)) for _ in range(100)]
        assert {sock.recv(12) for sock in socks} == {b"HTTP/1.1 200"}


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Worms.example/", "https://worms.example"),
        ("https://worms.example:443", "https://worms.example"),
        ("https://Club.example/Worms/", "https://club.example/Worms"),
        ("http://[fd00::1]:8080", "http://[fd00::1]:8080"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(given, origin):
    assert checked_public_url(given) == origin


@pytest.mark.parametrize(
    "url",
    ["worms.example", "ftp://a", "http://a/b?c", "http://a/../b", "http://[", "http://a:99999"],
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(Malformed):
        checked_public_url(url)


HALL, CABLE = Address("192.168.1.20", "wlan0"), Address("10.0.0.5", "eth0")
OTHERS = [
    Address("127.0.0.1", "lo"),
    Address("10.8.0.2", "tun0"),
    Address("172.17.0.1", "docker0"),
    Address("100.64.0.7", "Tailscale"),
    Address("169.254.3.3", "eth1"),
]


def test_the_halls_address_is_preferred_to_loopback_and_tunnels():
    assert best_first([*OTHERS, CABLE, HALL])[:2] == [HALL, CABLE]


@pytest.mark.parametrize(
    "in_order",
    [
        {"Local Area Connection* 10": "192.168.137.1", "Wi-Fi": "192.168.1.20"},
        {"LAN-Verbindung* 2": "192.168.137.1", "WLAN": "10.1.2.3", "Ethernet 2": "192.168.56.1"},
        {"Ethernet": "141.20.1.2", "Ethernet 3": "192.168.56.1"},
        {"Wi-Fi": "192.168.1.20", "vEthernet (NAT)": "192.168.137.1"},
        {"bridge100": "192.168.2.1", "en0": "192.168.1.20"},
        {"en5": "10.0.0.5", "bridge100": "192.168.64.1"},
        {"en0": "192.168.1.20", "bridge100": "10.211.55.2"},
        {"wlp2s0": "10.42.0.1", "wlx00c0ca": "192.168.1.20"},
    ],
)
def test_the_laptops_own_hotspot_wins_and_virtual_machines_lose(in_order):
    expected = [Address(address, name) for name, address in in_order.items()]
    assert best_first(expected[::-1]) == expected


def test_this_machines_loopback_is_offered_last():
    assert addresses.on_this_machine()[-1].address.startswith("127.")


def test_another_address_can_be_picked_while_it_exists(monkeypatch):
    monkeypatch.setattr(addresses, "on_this_machine", lambda: [HALL, CABLE])
    where = Endpoint("0.0.0.0", 8035, None)
    assert where.url("10.0.0.5") == "http://10.0.0.5:8035"
    assert where.url("") == where.url("10.9.9.9") == "http://192.168.1.20:8035"
    assert Endpoint("::1", 8035, None).url("10.0.0.5") == "http://[::1]:8035"


def test_a_change_of_address_warns_that_codes_are_stale(server):
    server.begin()
    old, server.url = server.url, "https://worms.example"
    assert server.day()["settings"]["stale_url"] == ""
    server.restart()
    settings = server.day()["settings"]
    assert (settings["url"], settings["stale_url"]) == (server.url, old)
