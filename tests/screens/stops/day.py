"""The tablet's screens for a day that changes: the roster, the schedule and the results."""

from tests.screens.hall import TABLETS, visit
from tests.screens.stops.last_turn import last_turn


def changes(tour):
    server, say = tour.server, tour.say
    tour.form(73)
    server.send("configure", courses=2, minutes=20)
    server.send("add_people", people=[{"name": f"Kim {n}", "class": "4b"} for n in range(9)])
    tablet = tour.hall.tablet()

    def row(index):
        tablet.locator(".fixture").nth(index).click()

    def run(fixture):
        server.send("start_fixture", fixture=fixture)
        server.send("win", worm="red", by_decision=True)

    visit(tablet, "schedule")
    yield from tour.at("league", tablet, TABLETS, "fixture.add")
    tour.tap(tablet, "late")
    tablet.locator(".late li").first.wait_for()
    yield from tour.at("late-teams", tablet, TABLETS)
    races = tablet.locator(".fixture").count()
    tablet.locator("dialog .go").click()
    tablet.locator("dialog").wait_for(state="hidden")
    tablet.locator(".fixture").nth(races).wait_for()
    row(1)
    yield from tour.at("fixture", tablet, TABLETS, "fixture.change")
    tour.tap(tablet, "fixture.change")
    yield from tour.sheet("line-up", tablet, "lineup.pick")
    visit(tablet, "teams")
    tablet.locator(".hats button").first.click()
    yield from tour.at("teams-held", tablet, TABLETS, "hat.more")
    tour.tap(tablet, "hat.more")
    yield from tour.sheet("hat", tablet, "hat.close_up")
    add = say("team.add", team=server.day()["board"]["teams"]["1"]["name"])
    tablet.get_by_role("button", name=add).first.click()
    tablet.locator("dialog [name=name]").fill(server.day()["people"][0]["name"])
    yield from tour.sheet("who-is-it", tablet, "someone.listed")
    tablet.locator(".squad h3").first.click()
    yield from tour.sheet("team-of-the-day", tablet, "team.leave")
    visit(tablet, "start")
    yield from tour.at("start-planned", tablet, TABLETS, "start.other_teams")
    tablet.locator(".main button").click()
    tablet.locator(".bar h1 button").click()
    yield from tour.sheet("race-under-way", tablet, "race.cancel")
    yield from last_turn(tour, tablet)
    visit(tablet, "standings")
    yield from tour.at("results", tablet, TABLETS, "standings.classes")
    tour.tap(tablet, "competition.rename")
    yield from tour.sheet("rename", tablet, "competition.name")
    row(0)
    yield from tour.sheet("past-race", tablet, "fixture.open")
    tour.tap(tablet, "projector")
    yield from tour.sheet("projectors", tablet, "projector.of", track=2)

    server.send("form_teams", teams=[{"members": [0] * 7}] * 8, heats=[[0, 1, 2, 3], [4, 5, 6, 7]])
    run(1)
    run(2)
    visit(tablet, "schedule")
    tour.tap(tablet.locator(".main"), "fixture.start", race=say("stage.final"))
    yield from tour.sheet("free-lanes", tablet, "fillers", n=3)
    heat = server.view()["race"]
    server.send("start_fixture", fixture=3)
    tour.tap(tablet.locator(".bar"), "stage.final")
    server.send("undo", race=heat)
    server.send("win", race=heat, worm="blue", by_decision=True)
    yield from tour.at("void", tablet, TABLETS, "fixture.again", race=say("stage.final"))
