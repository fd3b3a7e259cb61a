"""What one team's phone notices of an undo for another."""

from playwright.sync_api import expect

from tests.screens.hall import bid, button, sees, tap


def test_a_picked_face_and_a_bid_on_its_way_outlive_it(hall, server):
    server.begin()
    blue = hall.phone("blue")
    for _ in range(2):
        server.send("arrive", worm="red")
    tap(blue, "Bid 5")
    server.send("undo")
    server.send("bid", worm="green", face="3")
    expect(blue.locator(".readiness .ready")).to_have_count(1)
    expect(button(blue, "Bid 5")).to_have_attribute("aria-pressed", "true")

    def overtaken(route):
        server.send("undo")
        route.continue_()

    blue.route("**/api/commands", overtaken, times=1)
    tap(blue, "Lock in 5")
    sees(blue, "Locked in")
    assert server.view()["undo"] is None
    assert server.view(server.view()["keys"]["blue"])["worms"]["blue"]["bid"] == "5"


def test_a_team_is_told_when_an_undone_vote_takes_its_bid(hall, server):
    server.begin(worms=[{"colour": colour, "setter": True} for colour in ("red", "blue")])
    server.send("show_of_hands", worm="red", nominee=1, voters=[1, 2, 3, 4])
    red = hall.phone("red")
    bid(red, "6")
    server.send("undo")
    sees(red, "Red, bid again!", "Pick a face")
