"""What each screen does when the network, the laptop or a person lets it down."""

import re

import pytest
from playwright.sync_api import expect

from tests.proxy import Proxy
from tests.screens.hall import bid, button, sees, shown, tap, visit
from tests.served import Server


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as running:
        yield running


def test_a_reload_or_a_restart_in_any_phase_loses_nothing(hall, server):
    server.begin()
    screens = tablet, phone, _ = hall.tablet(), hall.phone("purple"), hall.projector()

    def survives(*texts):
        server.kill()
        for screen in screens:
            sees(screen, "No connection")
        sees(tablet, texts[0])
        server.start()
        for screen, text in zip(screens, texts, strict=True):
            expect(screen.get_by_text("No connection")).to_have_count(0)
            sees(screen, text)
            screen.reload()
            sees(screen, text)

    bid(phone, "X")
    survives("Waiting for 4 bids", "Locked in", "Make your bids!")
    tap(tablet, "Red 3", "Yellow 5", "Blue 5", "Green 7", "Reveal")
    sees(tablet, "only X")
    survives("Purple has the only X.", "How far?", "Race 1")
    tap(phone, "Play X as 6", "Lock in 6")
    sees(tablet, "Next turn")
    survives("Purple plays X and moves 6.", "Purple plays X and moves 6.", "#1")
    server.send("win", worm="red")
    sees(tablet, "Rematch")
    survives("Red wins!", "Red wins!", "Red wins!")


def test_every_screen_warns_when_packets_vanish_and_then_catches_up(hall, server, proxy):
    server.begin()
    through = {"url": proxy.url}
    screens = hall.tablet(**through), hall.phone("red", **through), hall.projector(**through)
    for screen in screens:
        sees(screen, "Turn 1")
    with proxy.black_hole():
        tap(screens[1], "Bid 6", "Lock in 6")
        for screen in screens:
            sees(screen, "No connection")
        sees(screens[1], "Not confirmed yet. Still trying")
        expect(screens[1].get_by_text("Locked in")).to_have_count(0)
        server.turn("3 4 5 6 7")
        server.send("next_turn")
    for screen in screens:
        sees(screen, "Turn 2")
        expect(screen.get_by_text("No connection")).to_have_count(0)
    assert not server.view()["worms"]["red"]["ready"]


def test_the_warning_takes_less_than_five_seconds_of_silence(hall, server, proxy):
    server.begin()
    phone = hall.open("join", "")
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)
    phone.goto(f"{proxy.url}/team#{server.view()['keys']['red']}")
    sees(phone, "Pick a face")
    with proxy.black_hole():
        phone.clock.run_for(4900)
        sees(phone, "No connection. Tell the referee")


def test_a_command_whose_answer_is_lost_is_sent_again_and_acts_once(hall, server):
    server.begin()
    server.turn("3 4 5 6 7")
    server.send("short", worm="red", moved=1)
    server.send("short", worm="blue", moved=2)
    tablet, sent = hall.tablet(), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        server.request("POST", "/api/commands", sent[-1])
        route.abort() if len(sent) == 1 else route.continue_()

    tablet.route("**/api/commands", lose_the_first_answer)
    with tablet.expect_response("**/api/commands"):
        tap(tablet, "Undo How far the stuck worm got")
    assert sent == [sent[0]] * 2
    sees(tablet, "Blue moves 5.", "Red gets stuck and moves 1 of 3.")


def test_a_bid_that_comes_too_late_is_refused_and_its_sender_is_told(hall, server):
    server.begin()
    phone = hall.phone("red")

    def dawdle(route):
        if server.view()["turn"] == 1:
            server.turn("3 4 5 6 7")
            server.send("next_turn")
        route.continue_()

    phone.route("**/api/commands", dawdle)
    tap(phone, "Bid 6", "Lock in 6")
    expect(phone.locator(".notice")).to_have_text(re.compile("too late", re.IGNORECASE))
    sees(phone, "Turn 2", "Pick a face")


def test_two_phones_of_one_team_agree_and_twenty_reloads_are_one_device(hall, server):
    server.begin()
    tablet, first, second = hall.tablet(), hall.phone("red"), hall.phone("red")
    bid(first, "4")
    bid(second, "5")
    for _ in range(20):
        first.reload()
    tap(first, "Peek")
    expect(first.locator(".cover")).to_have_text("5")
    tap(tablet, "Codes")
    expect(tablet.locator(".invitations button").first).to_contain_text("2 connected")


def test_a_page_from_before_an_upgrade_reloads_itself(hall, server):
    key = server.begin()["keys"]["red"]
    phone = hall.open("join", "")
    upgrades = iter([r'"version":"newer"'])

    def announce_one_upgrade(line):
        def forward(message):
            line.send(re.sub(r'"version":"\w+"', lambda found: next(upgrades, found[0]), message))

        line.connect_to_server().on_message(forward)

    phone.route_web_socket("**/socket.io/**", announce_one_upgrade)
    phone.goto(f"{server.url}/team#{key}", wait_until="commit")
    sees(phone, "Pick a face")
    phone.wait_for_function("() => performance.getEntriesByType('navigation')[0].type == 'reload'")
    bid(phone, "6")


def test_a_new_code_cuts_off_the_old_link_but_not_the_referee_who_asked(hall, server):
    server.begin()
    tablet, phone, projector = hall.tablet(), hall.phone("red"), hall.projector()
    sees(phone, "Pick a face")
    sees(projector, "Make your bids!")
    server.send("reissue", role="watch")
    tap(tablet, "Codes", "Make a new code", "Make a new code")
    for screen in (phone, projector):
        sees(screen, "This link does not work")
    tap(tablet, "Close")
    visit(tablet, "check")
    tap(tablet, "QR code: Referee's tablet", "Make a new code")
    tap(tablet, "Make a new code")
    expect(tablet).not_to_have_url(re.compile(server.key))
    server.key = tablet.url.split("#")[1]
    tap(tablet, "Close", "Race 1")
    server.send("bid", worm="red", face="3")
    sees(tablet, "Waiting for 4 bids")


def test_an_open_code_never_turns_into_somebody_elses(hall, server):
    tablet = hall.tablet()
    visit(tablet, "check")
    tap(tablet, "QR code: Projector and audience")
    watch = server.day()["tracks"]["1"]["watch"]
    server.begin()
    expect(tablet.locator(".roll li")).to_have_count(8)
    expect(tablet.get_by_role("link")).to_contain_text(f"/watch#{watch}")

    tap(tablet, "Close", "QR code: Purple")
    expect(tablet.get_by_role("link")).to_contain_text(server.view()["keys"]["purple"])
    server.send("new_event")
    expect(tablet.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize("page", ["referee", "team", "watch"])
def test_a_link_of_the_wrong_kind_says_so(hall, server, page):
    keys = server.begin()["keys"]
    for key in ("", "nonsense", keys["watch" if page == "team" else "red"]):
        sees(hall.open(page, key), "This link does not work")


def test_a_change_of_address_warns_that_printed_codes_are_stale(hall, server):
    server.begin()
    server.kill()
    with Server(server.event) as moved:
        tablet = hall.open("referee", moved.key, url=moved.url)
        warning = shown(tablet, f"changed from {server.url} to {moved.url}")
        expect(warning).to_be_visible()
        tap(tablet, "Understood")
        expect(warning).to_have_count(0)
        expect(button(tablet, "Red 3")).to_be_visible()


def test_a_projector_that_runs_all_day_does_not_grow(hall, server):
    server.begin()
    projector = hall.projector(reduced_motion="no-preference")
    devtools = projector.context.new_cdp_session(projector)

    def held_after(races):
        for _ in range(races):
            server.turn("3 5 5 7 X", 4)
            server.send("win", worm="red")
            sees(projector, "Red wins!")
            sees(projector, f"Race {server.send('rematch')['race']} · Turn 1")
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["nodes"]

    early = held_after(2)
    assert held_after(12) < 2 * early
