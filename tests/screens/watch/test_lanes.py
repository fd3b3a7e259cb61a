"""The projector's lanes, and the size of the tablet's calls."""

import json

from playwright.sync_api import expect

from tests.screens.checks import CAPITALS
from tests.screens.hall import PROJECTORS, at_sizes, sees
from tests.screens.tour import Tour

WORDS = ["Red", "Yellow", "Blue", "Green", "Purple"]
# Time stands still, so that the headline stays on a turn's first call.
STOPPED = "performance.now = () => 1000"
SIZE = "(element) => parseFloat(getComputedStyle(element).fontSize)"


def test_while_teams_bid_each_lane_has_its_part_of_the_pad(hall, server):
    server.begin()
    for bids, number in (("3 5 5 7 X", 4), ("6 6 4 X 6", 7), ("7 7 3 7 X", 5), ("X 4 X 7 4", 0)):
        server.turn(bids, number)
        server.send("next_turn")
    projector = hall.projector()
    green = projector.locator(".lane", has_text="Green")
    expect(green.locator(".bid")).to_have_text(["X", "7clashed", "7"])
    expect(projector.locator(".not-again b")).to_have_text(["7"])
    expect(green.locator(".not-again b")).to_have_text("7")
    expect(projector.locator(".holder b")).to_have_text(list("15217"))
    expect(projector.locator(".who b")).to_have_text(WORDS)
    for _ in at_sizes("", projector, PROJECTORS[:2]):
        for part in (".bid", ".not-again b", ".holder b", ".ground b"):
            assert green.locator(part).first.evaluate(CAPITALS) >= 0.06
    code = projector.get_by_alt_text("QR code for spectators")
    expect(code).to_have_count(0)
    server.send("win", worm="red", by_decision=True)
    expect(code).to_be_visible()


def test_the_widest_lane_fits_an_old_projector(hall, server):
    tour = Tour(hall, long_names=True)
    tour.form(70)
    server.send("start_fixture", fixture=1)
    for _ in range(3):
        server.send("arrive", worm="red")
    server.turn("3 4 5 6 6")
    server.send("next_turn")
    server.send("head", worm="red", hat=10)
    server.send("progress", worm="green", ground=9)
    projector = hall.projector(PROJECTORS[1])
    die, place = (projector.locator(part).first for part in (".holder b", ".ground b"))
    expect(die).to_have_text("10")
    expect(place).to_have_text("#4")
    projector.evaluate("document.fonts.ready")
    assert die.bounding_box()["x"] + die.bounding_box()["width"] <= place.bounding_box()["x"]


def test_a_worm_moves_when_it_is_called(hall, server):
    server.begin()
    step = server.turn("3 5 5 7 4")["step"]
    projector = hall.projector(script=STOPPED)
    places, heads = projector.locator(".ground b"), projector.locator(".body i:first-child")
    sees(projector, "clash on 5")
    expect(places).to_have_text([""] * 5)
    expect(heads).to_have_text(list("11111"))
    for call, text, expected in (
        (1, "Red moves 3.", ["#1", "", "", "", ""]),
        (2, "Purple moves 4.", ["#2", "", "", "", "#1"]),
        (1, "Red moves 3.", ["#2", "", "", "", "#1"]),
        (3, "Green moves 7.", ["#3", "", "", "#1", "#2"]),
    ):
        server.json("POST", "/api/point", json.dumps({"step": step, "call": call}))
        sees(projector, text)
        expect(places).to_have_text(expected)
    expect(heads).to_have_text(list("51114"))


def test_the_tablets_second_lines_grow_while_every_call_stays_in_sight(hall, server):
    server.begin()
    server.turn("3 5 5 6 6")
    tablet = hall.tablet()
    sees(tablet, "Red moves 3.")
    detail = tablet.locator(".is-move small").first
    roomy = detail.evaluate(SIZE)
    server.send("next_turn")
    server.turn("X 4 5 6 7")
    sees(tablet, "Purple moves 7.")
    assert roomy > detail.evaluate(SIZE) >= 17
    expect(tablet.locator(".is-move").last).to_be_in_viewport(ratio=1)
