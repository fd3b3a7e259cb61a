"""A screen with no camera opens the bare address, and the referee types its digits."""

from playwright.sync_api import expect

from tests.screens.hall import PHONE, PROJECTOR, Hall, bid, sees, tap, visit
from tests.web.clients import status_of


def connect(tablet, digits, becomes):
    tablet.get_by_label("The four digits").fill(digits)
    tablet.locator("dialog").get_by_role("button", name=becomes).click()


def test_a_projector_is_connected_after_a_reload_and_a_typing_slip(hall, server):
    screen, tablet = hall.open("", "", PROJECTOR), hall.tablet()
    digits = screen.locator(".digits").inner_text()
    screen.reload()
    expect(screen.locator(".digits")).to_have_text(digits)
    visit(tablet, "check")
    tap(tablet, "Connect a screen")
    wrong = f"{digits[:3]}{(int(digits[3]) + 1) % 10}"
    connect(tablet, wrong, "Projector and audience")
    sees(tablet, f"No screen is showing {wrong}")
    connect(tablet, digits, "Projector and audience")
    expect(screen).to_have_url(f"{server.url}/watch#{server.day()['tracks']['1']['watch']}")
    expect(tablet.locator("dialog")).to_be_hidden()
    expect(tablet.locator(".roll .connected.yes")).to_have_count(2)


def test_a_phone_gets_new_digits_after_a_restart_and_becomes_a_team_in_mid_race(hall, server):
    server.begin()
    phone = hall.open("", "", PHONE)
    phone.locator(".digits").wait_for()
    with phone.expect_response("**/api/pairings"):
        server.restart()
    tablet = hall.tablet()
    tap(tablet, "Codes", "Connect a screen")
    connect(tablet, phone.locator(".digits").inner_text(), "Blue")
    bid(phone, 5)
    assert server.view()["worms"]["blue"]["ready"]


def test_on_a_host_the_events_code_leads_to_digits_for_that_event_alone(browser, host):
    event, other = host.create(), host.create()
    hall = Hall(browser, event)
    screen = hall.open("", "", PROJECTOR, url=host.url)
    screen.get_by_label("The event's code").fill(event.code.lower())
    tap(screen, "Connect this screen")
    digits = screen.locator(".digits").inner_text()
    assert status_of(other.send, "pair", digits=digits, role="referee")[0] == 409
    event.begin()
    tablet = hall.tablet()
    tap(tablet, "Codes", "Connect a screen")
    sees(tablet, f"{event.url}/")
    connect(tablet, digits, "Projector and audience")
    expect(screen).to_have_url(f"{event.url}/watch#{event.view()['keys']['watch']}")
    sees(screen, "Make your bids!")
    hall.close()
    assert hall.problems == []
