"""A tablet's copy follows the event, and what is played on it comes back without a loss."""

import gzip
import json
from contextlib import contextmanager

import pytest

from referee.store import backups, standby
from tests.served import Refused
from tests.web.local import Local

NAME, OTHER_NAME = "Qzjxwvk", "Vbgfpyh"


class Tablet:
    def __init__(self, host):
        self.host, self.copy, self.mark = host, b"", ""
        self.folder = host.event.parent / "tablet"
        self.follow()

    def follow(self):
        """Gives the number of bytes that it took."""
        return self._keep(*self.host.request("GET", f"/api/standby?since={self.mark}"))

    @contextmanager
    def carrying_on(self):
        self.folder.mkdir(exist_ok=True)
        (self.folder / "event.sqlite").unlink(missing_ok=True)
        (self.folder / "copy").write_bytes(self.copy)
        standby.unpack(self.folder / "copy", self.folder / "event.sqlite")
        with Local(self.folder / "event.sqlite") as pocket:
            yield pocket

    def offer(self, pocket, use=""):
        path = f"/api/standby?since={self.mark}&use={use}"
        return self.host.request("POST", path, backups.snapshot(pocket.event))

    def bring_back(self, pocket, use=""):
        self._keep(*self.offer(pocket, use))

    def _keep(self, status, headers, body):
        if status > 204:
            raise Refused(status, json.loads(body))
        if body:
            self.copy = (b"" if "Whole" in headers else self.copy) + body
            self.mark = headers["Mark"]
        return len(body)


def state(local):
    return local.ledger.day, local.ledger.file.whole_log()


def restore(local, title):
    (found,) = (b for b in local.json("GET", "/api/backups")["backups"] if title in str(b["title"]))
    return local.json("POST", f"/api/restore?backup={found['name']}", b"")


def holders(folder, name):
    files = (path for path in folder.rglob("event*") if path.is_file())
    every = {*files, *folder.glob("*.backups/*")}
    return [
        path for path in every if "tablet" not in path.parts and name.encode() in path.read_bytes()
    ]


def test_the_copy_equals_the_event_after_each_kind_of_change_and_a_turn_costs_little(local):
    tablet = Tablet(local)
    steps = [
        lambda: local.send("add_people", people=[{"name": NAME}, {"name": OTHER_NAME}]),
        lambda: local.send("remove_people", people=[2]),
        local.begin,
        lambda: local.turn("7 3 4 5 6"),
        lambda: local.send("undo"),
        lambda: local.send("reissue", role="team", number=1),
        local.restart,
        lambda: local.send("erase_names"),
        lambda: local.json("POST", "/api/restore", backups.snapshot(local.event)),
        lambda: local.send("new_event"),
        local.begin,
    ]
    for step in steps:
        step()
        tablet.follow()
        assert tablet.follow() == 0
        with tablet.carrying_on() as pocket:
            assert state(pocket) == state(local)
    local.turn("7 3 4 5 6")
    assert 0 < tablet.follow() < 1000


def test_it_comes_back_with_the_same_links_and_a_lost_answer_does_no_harm(local):
    keys = local.begin()["keys"]
    local.send("bid", keys["red"], worm="red", face="7")
    tablet, links = Tablet(local), local.ledger.day.keys
    with tablet.carrying_on() as pocket:
        for worm, face in zip(("yellow", "blue", "green", "purple"), "3456", strict=True):
            pocket.send("bid", worm=worm, face=face)
        pocket.send("reveal")
        pocket.send("next_turn")
        assert tablet.offer(pocket)[0] == 200
        pocket.turn("3 4 5 6 7")
        pocket.send("next_turn")
        assert tablet.offer(pocket)[0] == 200
        local.send("bid", keys["red"], worm="red", face="4")
        before = state(local)
        tablet.bring_back(pocket)
    assert state(local) == before
    assert (local.view()["turn"], local.ledger.day.keys) == (3, links)
    assert local.day()["settings"]["stale_url"] == ""


@pytest.mark.parametrize("use", ["tablet", "host"])
def test_if_both_have_moved_on_it_says_so_and_keeps_both(local, use):
    keys = local.begin()["keys"]
    tablet = Tablet(local)
    local.send("bid", keys["red"], worm="red", face="7")
    local.send("bid", keys["blue"], worm="blue", face="5")
    before = state(local)
    with tablet.carrying_on() as pocket:
        pocket.turn("7 3 4 5 6")
        pocket.send("next_turn")
        with pytest.raises(Refused) as refused:
            tablet.bring_back(pocket)
        assert refused.value.code == "moved_on"
        assert refused.value.message.endswith("the host got 2 bids or other taps from phones.")
        assert state(local) == before
        tablet.bring_back(pocket, use)
    turns, other = ((2, 1), "host") if use == "tablet" else ((1, 2), "tablet")
    assert (local.view()["turn"], restore(local, f"The {other}'s version")["turn"]) == turns


def test_a_tablet_that_did_nothing_leaves_the_host_as_it_is(local):
    local.begin()
    tablet = Tablet(local)
    local.send("new_event")
    before = state(local)
    with tablet.carrying_on() as pocket:
        tablet.bring_back(pocket)
    assert state(local) == before


@pytest.mark.parametrize("use", ["tablet", "host"])
@pytest.mark.parametrize("erased_on", ["tablet", "host"])
def test_names_that_one_side_erased_leave_both(local, erased_on, use):
    local.send("add_people", people=[{"name": NAME}])
    tablet = Tablet(local)
    assert NAME.encode() in gzip.decompress(tablet.copy)
    local.begin()
    assert holders(local.event.parent, NAME)
    with tablet.carrying_on() as pocket:
        pocket.begin()
        (pocket if erased_on == "tablet" else local).send("erase_names")
        tablet.bring_back(pocket, use)
    assert holders(local.event.parent, NAME) == []
    assert NAME.encode() not in gzip.decompress(tablet.copy)
    assert any("version" in path.name for path in backups.listed(local.event))


def test_bad_requests_change_nothing(local):
    keys = local.begin()["keys"]
    mark, file, before = Tablet(local).mark, backups.snapshot(local.event), state(local)
    asked = [
        ("GET", "", None, keys["red"], 403),
        ("POST", f"since={mark}", file, keys["red"], 403),
        ("GET", "since=soon", None, None, 400),
        ("POST", "since=3_nan_", file, None, 400),
        ("POST", f"since={mark}&use=both", file, None, 400),
        ("POST", f"since={mark}", file[:5000], None, 409),
    ]
    for method, query, body, key, status in asked:
        assert local.request(method, f"/api/standby?{query}", body, key)[0] == status, query
    assert state(local) == before
