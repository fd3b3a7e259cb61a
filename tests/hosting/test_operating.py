"""The operator's commands, each while the host is serving."""

from concurrent.futures import ThreadPoolExecutor

from tests.hosted import Host, HostedEvent
from tests.served import run
from tests.web.clients import Seat, eventually, status_of


def operate(host, *arguments):
    done = run("hosted", *arguments, "--data", host.data, input=b"")
    return done.returncode, (done.stdout + done.stderr).decode()


def test_health_the_list_and_a_lost_link(host):
    assert host.json("GET", "/api/health", key="") == {"ok": True}
    event = host.create(title="Spring fair")
    event.send("add_people", people=[{"name": "Maria"}])
    status, listed = operate(host, "list")
    headings, row = (line.split("\t") for line in listed.splitlines())
    found = dict(zip(headings, row, strict=True))
    assert [found[name] for name in ("code", "people", "title")] == [event.code, "1", "Spring fair"]
    assert status == 0
    assert event.key not in listed
    assert operate(host, "link", event.code.lower()) == (0, f"{event.url}/referee#{event.key}\n")
    assert operate(host, "link", "../x")[0] == 1


def test_a_backup_made_during_a_race_can_be_served_and_names_what_it_lacks(host, tmp_path):
    event, damaged = host.create(), host.data / "events" / "ABBBBB"
    damaged.mkdir()
    (damaged / "event.sqlite").write_bytes(b"x" * 600)
    race = event.begin()["race"]
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(operate, host, "backup", tmp_path / "copy")
        while not backup.done():
            event.send("bid", worm="red", face="3")
            event.send("bid", worm="red", face="4")
    status, said = backup.result()
    assert (status, "one event" in said, "ABBBBB" in said) == (1, True, True)
    assert "not an event file" in operate(host, "list")[1].splitlines()[1]
    assert "not empty" in operate(host, "backup", tmp_path / "copy")[1]
    with Host(tmp_path / "copy") as restored:
        assert restored.key == host.key
        assert HostedEvent(restored, event.code, event.key).view()["race"] == race


def test_deleting_asks_first_and_then_ends_an_event_that_is_in_use(host):
    event = host.create()
    with Seat(host.port, event.key, base=f"/e/{event.code}") as tablet:
        assert operate(host, "delete", event.code)[0] == 1
        assert status_of(event.begin)[0] == 200
        assert operate(host, "delete", event.code, "--yes") == (0, "")
        assert status_of(event.send, "bid", worm="red", face="3")[0] in (404, 507)
        eventually(lambda: tablet.ended)
    assert status_of(event.view)[0] == 404
    assert list((host.data / "events").iterdir()) == []
