"""A stand with the single file alone."""

from playwright.sync_api import expect

from tests.screens.hall import sees, tap


def test_one_crowd_follows_another(hall):
    tablet = hall.tablet()
    tablet.get_by_label("Taped course in metres").fill("23")
    sees(tablet, "about 5 turns")
    tap(tablet, "17", "Start the race")
    tablet.locator(".plate", has_text="Blue").click()
    tap(tablet, "Wins by decision", "Blue wins", "Next crowd")
    sees(tablet, "17 people in one race", "Blue: one win")
    expect(tablet.get_by_label("Taped course in metres")).to_have_value("23")
    tap(tablet, "12", "Start the race")
    sees(tablet, "Race 2 · Turn 1", "Waiting for 4 bids")
