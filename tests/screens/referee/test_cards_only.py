import re

from playwright.sync_api import expect

from tests.screens.hall import PLACES, button, sees, tap, visit

PHONES = re.compile(r"phone|\bcodes?\b|\bscan|Wi-Fi", re.IGNORECASE)


def mentions_of_phones(tablet, pages):
    found = {}
    for page in pages:
        visit(tablet, page)
        expect(tablet.locator(f"main.{page}")).to_be_visible()
        found[page] = PHONES.findall(tablet.locator("body").inner_text())
    return {page: words for page, words in found.items() if words}


def test_cards_only_hides_codes_and_phones_until_it_is_switched_off(hall, server):
    server.begin()
    tablet, projector = hall.tablet(), hall.projector()
    sees(tablet, "No phone")
    visit(tablet, "settings")
    tablet.get_by_role("switch", name="Cards only").click()
    pages = [p for each in PLACES.values() for p in each if p not in ("settings", "schedule")]
    assert mentions_of_phones(tablet, pages) == {}
    visit(tablet, "print")
    tap(tablet, "Reprint one thing")
    sees(tablet, "Number badge")
    for with_a_code in ("Team slip", "Ticket"):
        assert button(tablet, with_a_code).count() == 0

    tap(tablet, "Projector")
    with tablet.context.expect_page() as opened:
        tap(tablet, "Open the projector's window")
    sees(opened.value, "Turn 1")
    tap(tablet, "Close")
    tablet.keyboard.press("m")
    tap(tablet, "Red 7")
    assert PHONES.findall(tablet.locator("body").inner_text()) == []

    server.send("configure", cards_only=False)
    expect(button(tablet, "Codes")).to_be_visible()

    server.send("win", worm="red", by_decision=True)
    expect(projector.locator("img[src*=code]")).to_have_count(1)
    server.send("configure", cards_only=True)
    expect(projector.locator("img[src*=code]")).to_have_count(0)
