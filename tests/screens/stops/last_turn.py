"""A race of a day that runs over: a correction, the last turn, and a winner by decision."""

import json

from tests.screens.hall import PHONES, PROJECTORS, TABLETS, sees


def last_turn(tour, tablet):
    """Ends the race that the tablet is on, with Blue as its winner."""
    server, say = tour.server, tour.say
    phone, projector = tour.hall.phone("red"), tour.hall.projector()
    clash = " ".join("5" for _ in server.view()["worms"])
    server.turn(clash)
    server.send("next_turn")
    server.send("bid", server.view()["keys"]["red"], worm="red", face="7")
    sees(tablet, say("ready"))
    tour.tap(tablet, "amend")
    tablet.locator(".paper td button").first.click()
    tablet.locator(".amending").get_by_role("button", name="7").click()
    tour.tap(tablet, "correction.save")
    yield from tour.sheet("amended", tablet, "call.bid_again", worm=say("worm.red"))
    yield from tour.at("overtime", tablet, TABLETS, "clock.last_turn")
    tablet.locator(".overtime").click()
    yield from tour.at("tablet-last-turn", tablet, TABLETS, "clock.play_on")
    sees(phone, say("call.bid_again", worm=say("worm.red")))
    for stop in tour.at("phone-last-turn", phone, PHONES, "call.last_turn"):
        yield stop
        faces, latch = (phone.locator(part).bounding_box() for part in (".faces", ".latch"))
        assert faces["y"] + faces["height"] <= latch["y"]
    server.turn(clash)
    server.send("correct", worm="blue", face="6")
    view = server.view()
    point = json.dumps({"step": view["step"], "call": len(view["calls"]) - 1})
    server.json("POST", "/api/point", point)
    projector.locator(".headline.is-last_turn").wait_for()
    yield from tour.at("projector-last-turn", projector, PROJECTORS[:2])
    sees(tablet, say("call.move", worm=say("worm.blue"), n=6))
    tour.tap(tablet, "clock.decide")
    yield from tour.at("decision", tablet, TABLETS, "clock.decide.hint")
    tablet.locator(".decision").first.click()
    tablet.locator(".victory").wait_for()
