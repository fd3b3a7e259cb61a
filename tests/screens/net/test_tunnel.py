"""A race over HTTPS, through a stand-in for a tunnel that carries no event stream."""

import time

import pytest
from playwright.sync_api import expect

from tests.cloudflared import StandIn
from tests.screens.hall import bid, sees, tap, visit
from tests.served import HALL, Server, free_port

# A headless browser has no screen to keep awake.
WAKE_LOCK = """window.locks = 0;
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    locks += 1;
    return { released: false, release() { this.released = true; locks -= 1; } };
}"""


@pytest.fixture
def stand_in(tmp_path):
    (folder := tmp_path / "bin").mkdir()
    return StandIn(folder, HALL, free_port())


@pytest.fixture
def server(stand_in, tmp_path):
    with Server(tmp_path / "event.sqlite", env=stand_in.env) as running:
        yield running
    assert running.log.read_text() == ""


def test_use_the_internet(hall, server, stand_in):
    tablet = hall.tablet()
    visit(tablet, "check")
    tap(tablet, "Use the internet")
    sees(tablet, "pass through Cloudflare")
    tap(tablet.locator("dialog"), "Use the internet")
    sees(tablet, "Install cloudflared")
    stand_in.install()
    tap(tablet.locator("dialog"), "Use the internet")
    sees(tablet, "Opening the tunnel")
    stand_in.connect()
    sees(tablet, stand_in.url, "mobile data will do")

    server.begin()
    afar = {"url": stand_in.url, "ignore_https_errors": True, "script": WAKE_LOCK}
    phone, projector = hall.phone("red", **afar), hall.projector(**afar)
    bid(phone, 7)
    sees(projector, "Turn 1")
    asked = "performance.getEntriesByType('resource').find(({name}) => name.includes('/poll'))"
    assert (
        projector.evaluate(f"{asked}.startTime - performance.getEntries()[0].loadEventEnd") < 3000
    )
    server.turn("7 5 5 3 6")
    server.send("next_turn")
    sees(projector, "Turn 2")
    time.sleep(5)
    expect(projector.locator(".cut-off p")).to_have_count(0)
    assert [page.evaluate("locks") for page in (phone, projector)] == [1, 1]
    server.turn("4 5 5 3 6")
    server.send("win", worm="red")
    phone.wait_for_function("() => locks === 0")

    server.send("reissue", role="watch")
    sees(projector, "This link does not work")
    stand_in.process().kill()
    visit(tablet, "check")
    sees(tablet, "The tunnel has ended", "Phones have to be on the same network")
