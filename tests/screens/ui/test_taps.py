"""A second tap never acts twice: not when it is quick, and not when the laptop is slow."""

import json

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit


def with_the_clock_stopped(page):
    """A second tap is then always too soon. Gives the types of the commands that the page sends."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    sent = []

    def note(request):
        if request.url.endswith("/api/commands"):
            sent.append(request.post_data_json["type"])

    page.on("request", note)
    return sent


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_second_tap_misses_and_other_buttons_stay_ready(hall, server):
    server.begin()
    tablet = hall.tablet()
    spot = middle(button(tablet, "Close phones"))
    sent = with_the_clock_stopped(tablet)

    # The answer is slow, so the button changes long after the first tap.
    held = []
    tablet.route("**/api/commands", lambda route: held.append(route), times=1)
    with tablet.expect_request("**/api/commands"):
        tablet.mouse.click(*spot)
    tablet.clock.run_for(900)
    held[0].continue_()
    expect(tablet.locator(".beside button")).to_contain_text("Reopen")
    tablet.mouse.click(*spot)

    tap(tablet, "Red 3", "Yellow 4")
    for key in "556":
        tablet.keyboard.press(key)
    expect(button(tablet, "Reveal")).to_be_enabled()
    tablet.keyboard.press("n")
    expect(button(tablet, "Next turn")).to_be_disabled()
    for key in "nn":
        tablet.keyboard.press(key)
    tablet.clock.run_for(600)
    tablet.keyboard.press("n")
    sees(tablet, "Turn 2")
    assert sent == ["close", *["bid"] * 5, "reveal", "next_turn"]

    # What a sheet puts under the finger, and what it uncovers on closing.
    under_the_finger = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.ariaDisabled"
    tap(tablet, "Codes")
    spot = middle(button(tablet, "Make a new code"))
    tablet.clock.run_for(600)
    tablet.mouse.click(*spot)
    tablet.mouse.click(*spot)
    expect(button(tablet, "Cancel")).to_be_visible()
    tablet.clock.run_for(600)
    spot = middle(button(tablet, "Cancel"))
    tablet.mouse.click(*spot)
    expect(tablet.get_by_role("dialog")).to_be_hidden()
    assert tablet.evaluate(under_the_finger, spot) == "true"
    tablet.mouse.click(*spot)
    assert sent[8:] == []


def test_a_double_tap_ticks_a_box_once(hall, server):
    server.send("configure", signup_open=True)
    phone = hall.open("join", server.day()["signup"])
    box = phone.get_by_role("checkbox")
    spots = {True: middle(box), False: middle(phone.locator(".tick"))}
    with_the_clock_stopped(phone)
    for ticked, spot in spots.items():
        phone.mouse.dblclick(*spot)
        expect(box).to_be_checked(checked=ticked)
        phone.clock.run_for(600)


def lose_answers(page, server):
    """Commands are saved, and the page hears nothing. Gives the ids that it has sent."""
    ids = []

    def lose(route):
        ids.append(json.loads(route.request.post_data)["id"])
        key = route.request.headers["authorization"].split()[1]
        server.request("POST", "/api/commands", route.request.post_data, key=key)
        route.abort()

    page.route("**/api/commands", lose)
    return ids


def names(server):
    return [person["name"] for person in server.day()["people"]]


def test_a_list_without_an_answer_is_not_confirmed_yet_and_is_added_once(hall, server):
    tablet = hall.tablet()
    visit(tablet, "people")
    ids = lose_answers(tablet, server)
    tablet.get_by_role("textbox").fill("Anna")
    tablet.locator(".actions .main button").click()
    tap(tablet, "Add this person")
    sees(tablet, "Not confirmed yet")
    with tablet.expect_event("requestfailed"):
        tablet.mouse.click(*middle(button(tablet, "Add this person")))
    tablet.unroute("**/api/commands")
    expect(tablet.get_by_text("Not confirmed yet")).to_have_count(0)
    expect(tablet.get_by_role("textbox")).to_be_empty()
    assert (len(ids) > 1, len(set(ids)), names(server)) == (True, 1, ["Anna"])


def test_a_sign_up_counts_once_even_if_it_is_typed_again_after_a_reload(hall, server):
    server.send("configure", signup_open=True)
    phone = hall.open("join", server.day()["signup"])

    def sign_up():
        phone.locator("[name=name]").fill("Ben")
        phone.locator("form .go").click()

    lose_answers(phone, server)
    sign_up()
    sees(phone, "Not confirmed yet")
    phone.route("**/api/view", lambda route: route.abort(), times=1)
    phone.reload()
    phone.unroute("**/api/commands")
    sign_up()
    expect(phone.get_by_role("main").get_by_role("status")).to_contain_text("Ben")
    assert names(server) == ["Ben"]


def test_dropped_reads_are_asked_again(hall, server):
    tablet = hall.tablet()
    for path in ("event", "plans*"):
        tablet.route(f"**/api/{path}", lambda route: route.abort(), times=2)
    tablet.reload()
    visit(tablet, "teams")
    tap(tablet, "Make teams")
    expect(button(tablet, "Make teams")).to_have_count(0)
    assert len(server.day()["teams"]) == 5

    for path in ("list*", "backup", "restore*"):
        tablet.route(f"**/api/{path}", lambda route: route.abort(), times=1)
    visit(tablet, "people")
    tablet.get_by_role("textbox").fill("Anna")
    tablet.locator(".actions .main button").click()
    sees(tablet, "One person found")
    tap(tablet, "Cancel")
    visit(tablet, "records")
    with tablet.expect_download() as download:
        tap(tablet, "Download a backup")
    tap(tablet, "Restore a backup")
    tablet.get_by_label("Choose a file").set_input_files(download.value.path())
    for answer in ("Not confirmed", "The event is back"):
        tap(tablet, "Restore")
        sees(tablet, answer)


def test_the_replay_gives_way_when_the_win_is_undone(hall, server):
    server.begin()
    server.turn("3 4 5 6 7")
    server.send("win", worm="purple")
    server.send("show", screen="replay")
    projector = hall.projector()
    sees(projector, "Replay")
    server.send("undo")
    server.send("show", screen="replay")
    server.send("next_turn")
    sees(projector, "Race 1 · Turn 2", "Make your bids!")
