"""A day that runs over."""

from playwright.sync_api import expect

from tests.screens.hall import TABLETS, at_sizes, sees, tap
from tests.screens.test_every_screen import AXE, FLAWS, VIOLATIONS, WCAG


def flaws(tablet):
    for script in (FLAWS, AXE):
        tablet.evaluate(f"() => {{ {script.read_text()} }}")
    cut = [flaw for _ in at_sizes("", tablet, TABLETS) for flaw in tablet.evaluate("flaws('?!')")]
    return cut + tablet.evaluate(VIOLATIONS, WCAG)


def test_a_day_that_runs_over_gets_a_last_turn_and_a_winner_by_decision(hall, server):
    server.send("configure", minutes=30)
    server.send("form_teams", **server.json("GET", "/api/proposal?count=70&races_each=2"))
    server.send("start_fixture", fixture=1)
    hall.options["bypass_csp"] = True
    tablet, projector = hall.tablet(), hall.projector()
    offer = tablet.get_by_role("button", name="Last turn")
    expect(offer).to_contain_text("min over")
    assert flaws(tablet) == []
    offer.click()
    tap(tablet, "Play on")
    offer.click()
    sees(projector, "Last turn!")
    server.turn("3 4 7 6 5")
    tap(tablet, "Name the winner")
    expect(tablet.locator(".decision").first).to_contain_text("Blue wins")
    assert flaws(tablet) == []
    tap(tablet, "Blue wins 7 steps")
    sees(projector, "Blue wins")
