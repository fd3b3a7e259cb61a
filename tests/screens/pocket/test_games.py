"""The games that are played on one device."""

import json

from playwright.sync_api import expect

from tests.screens.checks import PICTURES
from tests.screens.hall import button, downloaded, pick_game, sees, tap, unfold, visit


def test_the_board_has_its_bots_and_the_garden_its_pictures(hall):
    tablet = hall.tablet()
    pick_game(tablet, "On this screen")
    tablet.get_by_label("Name for Red").fill("Mila Weber")
    tap(tablet, "2", "Start the game", "Race 1 · Turn 1", "Stop and name the winner")
    tap(tablet, "Mila Weber (Red) wins 0 steps")
    sees(tablet, "Mila Weber wins!")
    for setting, champion in (("First names", "Mila"), ("No names", "Red")):
        visit(tablet, "settings")
        tap(tablet, setting)
        expect(button(tablet, setting)).to_have_attribute("aria-pressed", "true")
        visit(tablet, "standings")
        tap(tablet, "Show the podium")
        expect(tablet.locator(".champion")).to_have_text(champion)
        tap(tablet, "Close")
    tap(tablet, "Race 1", "Rematch")
    sees(tablet, "Race 2 · Turn 1")
    # A key presses at once, and a press that comes too soon is ignored.
    for number in range(3000):
        if button(tablet, "Rematch").count():
            break
        tablet.keyboard.press("7N6N5NXN"[number % 8])
        tablet.wait_for_timeout(30)
    visit(tablet, "records")
    unfold(tablet)
    _, race = json.loads(downloaded(tablet, "JSON").read_bytes())["races"]
    assert race["winner"] in race["pad"][-1]["moved"]
    # Nobody bids for Yellow but its bot.
    assert all(set(turn["bids"]) == {"red", "yellow"} for turn in race["pad"])

    visit(tablet, "start")
    pick_game(tablet, "Da ist der Wurm drin")
    tablet.locator(".main .go").click()
    sees(tablet, "Little Gritty")
    expect(tablet.get_by_role("img", name="Little Gritty:")).to_be_visible()
    drawn = tablet.evaluate(PICTURES)
    assert drawn and all(drawn)
