"""The games that are played on one device."""

import json

from playwright.sync_api import expect

from tests.screens.checks import PICTURES
from tests.screens.hall import button, downloaded, sees, tap, visit


def test_the_board_has_its_bots_and_the_garden_its_pictures(hall):
    tablet = hall.tablet()
    tablet.get_by_role("button", name="On this screen").click()
    tap(tablet, "2", "Start the game")
    # A key presses at once, and a press that comes too soon is ignored.
    for number in range(3000):
        if button(tablet, "Rematch").count():
            break
        tablet.keyboard.press("7N6N5NXN"[number % 8])
        tablet.wait_for_timeout(30)
    visit(tablet, "records")
    [race] = json.loads(downloaded(tablet, "JSON").read_bytes())["races"]
    assert race["winner"] in race["pad"][-1]["moved"]
    # Nobody bids for Yellow but its bot.
    assert all(set(turn["bids"]) == {"red", "yellow"} for turn in race["pad"])

    visit(tablet, "start")
    tablet.get_by_role("button", name="Da ist der Wurm drin").click()
    tablet.locator(".main .go").click()
    sees(tablet, "Little Gritty")
    expect(tablet.get_by_role("img", name="Little Gritty:")).to_be_visible()
    drawn = tablet.evaluate(PICTURES)
    assert drawn and all(drawn)
