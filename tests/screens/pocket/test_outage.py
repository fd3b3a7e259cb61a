"""A hosted tablet goes through two outages, a reload and a kill. Loopback counts as secure."""

import gzip
import secrets
from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

from tests.hosted import Host
from tests.proxy import Proxy
from tests.screens.checks import AXE, FLAWS, VIOLATIONS, WCAG
from tests.screens.hall import PHONE, TABLETS, at_sizes, button, sees, tap, visit
from tests.screens.pocket.devices import play_turn
from tests.web.clients import eventually

# No part of it occurs twice, so compression leaves it readable.
NAME = "Qzjxwvk"
REISSUE = '{"id": "1", "type": "reissue", "role": "referee", "number": 1}'
# The blocks of the tablet's copy, each gzipped by itself. The lock lets a wipe finish first.
COPY = """([own, steal]) => navigator.locks.request(
  `${own}.writer`, steal ? { steal } : { signal: AbortSignal.timeout(30_000) }, async () => {
  const done = (asked) => new Promise((resolve) => asked.onsuccess = () => resolve(asked.result));
  const found = [];
  for (const { name } of (await indexedDB.databases()).filter((db) => db.name.startsWith(own))) {
    const db = await done(indexedDB.open(name));
    found.push(...await done(db.transaction("blocks").objectStore("blocks").getAll()));
    db.close();
  }
  return found.filter((bytes) => bytes[0] === 0x1f).map((bytes) => [...bytes]);
})"""


@contextmanager
def outage(proxy):
    proxy.loss = 1
    proxy.cut()
    yield
    proxy.loss = 0


def blocks(tablet, steal=False):
    own = "wuermeln" + urlsplit(urljoin(tablet.url, ".")).path
    return [bytes(block) for block in tablet.evaluate(COPY, [own, steal])]


def copy_has(tablet, text):
    return any(text.encode() in gzip.decompress(block) for block in blocks(tablet))


def followed(tablet, event, kind, key=None, **fields):
    """Sends a command from elsewhere, and waits until the tablet's copy has it."""
    event.send(kind, key, id=(command := secrets.token_hex(8)), **fields)
    eventually(lambda: copy_has(tablet, command))


def flaws(tablet):
    tablet.evaluate(f"() => {{ {FLAWS.read_text()} }}")
    tablet.evaluate(f"() => {{ {AXE.read_text()} }}")
    sizes = at_sizes("", tablet, (*TABLETS, PHONE))
    found = [flaw for _, page in sizes for flaw in page.evaluate("flaws('no long name')")]
    return found + tablet.evaluate(VIOLATIONS, WCAG)


def cards(tablet):
    return tablet.locator(".status.ready")


def test_the_race_goes_on_through_two_outages(device, tmp_path):
    with Host(tmp_path / "host") as host, Proxy(host.port) as proxy:
        event, other = host.create(), host.create()
        link, other_link = (
            f"http://127.0.0.1:{proxy.port}/e/{each.code}/referee#{each.key}"
            for each in (event, other)
        )
        event.send("add_people", people=[{"name": NAME}])
        tablet = device.open(link)
        sees(tablet, "can carry on with cards if the internet fails")
        assert flaws(tablet) == []
        tap(tablet, "Get ready")
        sees(tablet, "This tablet keeps a copy")
        tap(tablet, "Understood", "Start the race")
        play_turn(tablet)
        tap(tablet, "Next turn")
        keys, links = event.view()["keys"], event.day()["tracks"]
        followed(tablet, event, "bid", keys["red"], worm="red", face="3")
        # The referee's view does not change when a sealed bid does, but the copy must.
        followed(tablet, event, "bid", keys["red"], worm="red", face="4")
        expect(tablet.locator(".warning")).to_have_count(0)

        with outage(proxy):
            expect(button(tablet, "Carry on with cards")).to_be_visible()
            assert flaws(tablet) == []
            tap(tablet, "Carry on with cards")
            tablet.wait_for_url("**/pocket#*")
            expect(cards(tablet)).to_have_count(1)
            expect(button(tablet, "Red 4")).to_have_attribute("aria-pressed", "false")
            tap(tablet, "Yellow 5", "Blue 6")
            expect(cards(tablet)).to_have_count(3)
            device.kill()
            tablet = device.open(link)
            expect(cards(tablet)).to_have_count(3)
            tap(tablet, "Green 7", "Purple 3", "Reveal")
            sees(tablet, "Red moves 4")
            tap(tablet, "Next turn")

        # Another event in the same browser has a storage, a lock and a worker of its own.
        second = device.open(other_link)
        tap(second, "Get ready")
        sees(second, "This tablet keeps a copy")
        assert len(second.evaluate("caches.keys()")) == 2 and not copy_has(second, NAME)
        # A link that is replaced loses its copy, and the new link gets one.
        headers = other.request("POST", "/api/commands", REISSUE)[1]
        eventually(lambda: not blocks(second))
        second.goto(other_link.replace(other.key, headers["New-Key"]))
        visit(second, "check")
        sees(second, "This tablet keeps a copy")
        tap(second, "Remove the copy from this tablet")
        expect(button(second, "Get ready")).to_be_visible()
        assert (blocks(second), len(second.evaluate("caches.keys()"))) == ([], 1)
        second.close()
        visit(tablet, "records")
        tap(tablet, "Start a new event")
        tap(tablet.locator("dialog"), "Start a new event")
        sees(tablet, "Bring this event back to the host before")
        tap(tablet, "Close", "Race 1")
        sees(tablet, "The connection is back")
        assert flaws(tablet) == []
        tap(tablet, "Bring the event back")
        tablet.wait_for_url("**/referee#*")
        assert (event.view(keys["red"])["turn"], event.day()["tracks"]) == (3, links)
        sees(tablet, "Turn 3")

        # This time nobody is told, and a phone still reaches the host.
        tablet.on("dialog", lambda dialog: dialog.accept())
        with proxy.black_hole():
            event.send("bid", keys["blue"], worm="blue", face="7")
            tablet.reload()
            sees(tablet, "No connection to the host")
            assert flaws(tablet) == []
            tap(tablet, "Carry on with cards")
            play_turn(tablet)
            sees(tablet, "Red moves 7")
            tap(tablet, "Next turn")
            proxy.cut()
        tap(tablet, "Bring the event back")
        sees(tablet, "the host got 1 bid or other tap from a phone.")
        assert flaws(tablet) == [] and event.view()["turn"] == 3
        tap(tablet, "Use this tablet's version")
        tablet.wait_for_url("**/referee#*")
        sees(tablet, "Turn 4")

        assert copy_has(tablet, NAME)
        followed(tablet, event, "erase_names")
        visit(tablet, "check")
        sees(tablet, "This tablet keeps a copy")
        assert not copy_has(tablet, NAME)
        device.kill()
        assert device.holds(NAME) == []

        assert host.request("DELETE", f"/api/events/{event.code}", key=event.key)[0] == 204
        tablet = device.open(link)
        tablet.on("dialog", lambda dialog: dialog.accept())
        sees(tablet, "The host no longer has this event")
        tap(tablet, "Remove the copy from this tablet")
        sees(tablet, "This tablet has no copy")
        # The pocket edition's page may keep the writer's lock, even once it has been left.
        tablet.goto(link.partition("referee#")[0] + "watch")
        assert (blocks(tablet, steal=True), tablet.evaluate("caches.keys()")) == ([], [])
    assert "Traceback" not in host.log.read_text()
