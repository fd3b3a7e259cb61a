"""Signing up, a family's own pages through a day, approving names, and the line-ups."""

from tests.screens.hall import PHONES, PROJECTORS, TABLETS, visit


def own_page(tour, name, people):
    server, hall = tour.server, tour.hall
    server.send("add_people", people=people)
    phone, tablet = hall.open("join", server.day()["signup"]), hall.tablet()
    yield from tour.at("join-closed", phone, PHONES, "join.closed.more")
    server.send("configure", signup_open=True, courses=2)
    phone.locator("[name=name]").fill(people[0]["name"])
    tour.tap(phone, "join.send")
    yield from tour.at("join-listed", phone, PHONES, "join.listed.same")
    tour.tap(phone, "join.listed.edit")
    phone.locator("[name=name]").fill(name)
    tour.tap(phone, "join.send")
    yield from tour.at("me-welcome", phone, PHONES, "own.welcome.more")
    tour.tap(phone, "own.another")
    phone.locator("[name=name]").fill("Pia")
    tour.tap(phone, "join.send")
    yield from tour.at("approval-banner", tablet, TABLETS, "approval.waiting", n=2)
    visit(tablet, "people")
    yield from tour.at("approval", tablet, TABLETS, "approval.hint")
    tour.tap(tablet, "approval.all")
    tablet.locator(".parties .person", has_text="Pia").click()
    tour.tap(tablet, "person.code")
    yield from tour.sheet("code-person", tablet, "codes.hint.person")

    *ids, first, second = [person["id"] for person in server.day()["people"]]
    teams = [{"members": ids[n : n + 7]} for n in range(0, 42, 7)]
    teams[0]["setter"] = ids[-1]
    teams[1]["members"][3], teams[4]["members"][0] = second, first
    server.send("form_teams", teams=teams, heats=[[0, 1, 2], [3, 4, 5]])
    yield from tour.at("me-ready", phone, PHONES, "own.ready")
    projector = hall.projector()
    server.send("show", screen="lineups")
    yield from tour.at("lineups", projector, PROJECTORS, "lineups.setter")
    server.send("start_fixture", fixture=1)
    tour.tap(phone, "hat", hat=4)
    yield from tour.at("me-place", phone, PHONES, "own.line")
    server.send("win", worm="yellow", by_decision=True)
    phone.locator(".family button").last.click()
    yield from tour.at("me-won", phone, PHONES, "own.won")
    server.send("start_fixture", fixture=2)
    yield from tour.at("me-die", phone, PHONES, "duty.die")
    server.send("win", worm="yellow", by_decision=True)
    yield from tour.at("me-swap", phone, PHONES, "own.won")
    server.send("reissue", role="person", number=first)
    yield from tour.at("me-ended", phone, PHONES, "own.ended")
