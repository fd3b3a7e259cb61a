"""A person's own page, from the sign-up to the results."""

from playwright.sync_api import expect

from tests.screens.checks import CAPITALS
from tests.screens.hall import OLD_PROJECTOR, bid, button, sees, tap, visit


def sign_up(phone, name):
    phone.get_by_label("Your name").fill(name)
    tap(phone, "Sign up")


def listed(server):
    return {person["name"]: person for person in server.day()["people"]}


def three_teams(server, size=3):
    server.send("add_people", people=[{"name": f"Kid{n}"} for n in range(1, 3 * size + 1)])
    teams = [{"members": [*range(n, n + size)]} for n in range(1, 3 * size, size)]
    server.send("form_teams", teams=teams, heats=[[0, 1, 2]], races=2)


def test_a_phone_signs_up_once_and_its_name_waits_for_the_referee(hall, server):
    server.send("add_people", people=[{"name": "Anna Weber"}])
    form = f"{server.url}/join#{server.day()['signup']}"
    phone, tablet = hall.open("join", server.day()["signup"]), hall.tablet()
    sees(phone, "Sign-up is closed")
    server.send("configure", signup_open=True)
    sign_up(phone, "anna weber")
    tap(phone, "That is me")
    sees(phone, "ask the referee to show you your own code")
    tap(phone, "Change the name")
    expect(phone.get_by_label("Your name")).to_have_value("anna weber")
    tap(phone, "Sign up", "I am a different anna weber")
    sees(phone, "You are in, anna!", "once the referee has approved it")
    phone.reload()
    sees(phone, "You are in, anna!")
    phone = phone.context.new_page()
    phone.goto(form)
    sees(phone, "You are in, anna!")
    assert phone.url.endswith(f"/me#{listed(server)['anna weber']['key']}")
    assert len(listed(server)) == 2

    sees(tablet, "A name from a phone waits for you")
    tap(tablet, "Approve")
    expect(phone.get_by_text("once the referee has approved it")).to_have_count(0)
    expect(tablet.get_by_text("A name from a phone waits for you")).to_have_count(0)
    visit(tablet, "people")
    expect(button(tablet, "anna weber")).to_have_count(1)
    tap(tablet, "anna weber", "Show their code", "Make a new code")
    sees(tablet, "The old link")
    tap(tablet, "Make a new code")
    sees(phone, "This link no longer works")
    expect(tablet.locator("dialog a")).to_contain_text(listed(server)["anna weber"]["key"])
    phone.goto(tablet.locator("dialog a").inner_text())
    sees(phone, "You are in, anna!")

    server.send("new_event")
    server.send("configure", signup_open=True)
    phone.goto(f"{server.url}/join#{server.day()['signup']}")
    sign_up(phone, "Ben")
    sees(phone, "You are in, Ben!")


def test_one_phone_takes_two_children_through_a_race(hall, server):
    three_teams(server)
    keys = {name: person["key"] for name, person in listed(server).items()}
    phone = hall.open("me", keys["Kid1"])
    sees(phone, "Red, hat 1", "Race 1", "about", "Get ready!", "You are the head!", "Hat 2, Kid2")
    phone.goto(f"{server.url}/me#{keys['Kid5']}")
    sees(phone, "Yellow, hat 2", "Hat 1, Kid4", "Hat 3, Kid6")
    server.send("swap_places", first={"team": 2, "hat": 1}, second={"team": 2, "hat": 2})
    sees(phone, "Yellow, hat 1")

    server.send("start_fixture", fixture=1)
    tap(phone, "Bid 7")
    first = phone.locator("h1").inner_text()
    tap(phone, "Lock in 7")
    expect(phone.locator("h1")).not_to_have_text(first)
    bid(phone, 6)
    bids = {
        name: server.view(keys[name])["worms"][worm]["bid"]
        for name, worm in (("Kid1", "red"), ("Kid5", "yellow"))
    }
    assert bids.pop(first) == "7"
    assert [*bids.values()] == ["6"]
    server.send("bid", worm="blue", face="5")
    server.send("reveal")
    server.restart()
    sees(phone, "Your worm after this turn")

    server.send("substitute", worm="red", hat=1, name="New")
    server.send("win", worm="yellow", by_decision=True)
    if phone.locator("h1").inner_text() != "Kid5":
        tap(phone, "Kid5")
    sees(phone, "You won!", "Your team is in place 1 of 3 so far.", "Race 2")
    tap(phone, "Kid1")
    sees(phone, "Kid1, you are in no worm right now")
    tap(phone, "Take Kid1 off this phone", "Take off")
    sees(phone, "You won!")
    phone.reload()
    sees(phone, "You won!")
    expect(button(phone, "Kid1")).to_have_count(0)


def test_the_expected_time_moves_on_without_a_word_from_the_server(hall, server):
    three_teams(server)
    phone = hall.open("me", "")
    phone.clock.install()
    phone.goto(f"{server.url}/me#{listed(server)['Kid1']['key']}")
    before = phone.get_by_text("about").inner_text()
    server.kill()
    phone.clock.fast_forward("10:00")
    expect(phone.get_by_text("about")).not_to_have_text(before)


def test_the_line_ups_read_from_the_back_of_the_hall(hall, server):
    three_teams(server, size=10)
    server.send("show", screen="lineups")
    projector = hall.projector(OLD_PROJECTOR)
    sees(projector, "Kid10")
    projector.evaluate("document.fonts.ready")
    essentials = projector.locator(".lineups :is(h1, h2, li b, li .name)").all()
    assert len(essentials) == 22
    assert min(element.evaluate(CAPITALS) for element in essentials) >= 0.06
    assert max((box := e.bounding_box())["y"] + box["height"] for e in essentials) <= 768
    sees(projector, "Kid11")
