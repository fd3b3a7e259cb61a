"""Whole races through the pages, as the people in the hall play them."""

import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.screens.hall import bid, button, sees, shown, tap, taps, unfold
from tests.screens.tour import Tour
from tests.served import COLOURS


def scan(picture, tmp_path):
    expect(picture).to_have_js_property("complete", True)
    picture.screenshot(path=tmp_path / "code.png")
    return zxingcpp.read_barcode(Image.open(tmp_path / "code.png")).text


def open_team(tablet, word):
    tablet.locator(".plate", has_text=word).click()


def test_a_race_with_five_phones_and_a_projector(hall, server, tmp_path):
    tablet = hall.tablet()
    unfold(tablet)
    tablet.get_by_role("switch", name="Each team has a die setter").click()
    tap(tablet, "Start the race")
    sees(tablet, "Turn 1. Make your bids!")
    assert not tablet.evaluate("isSecureContext")
    expect(tablet.get_by_role("img", name="QR code")).to_have_count(0)

    tap(tablet, "Codes")
    screens = {}
    for name in (*COLOURS, "projector"):
        tablet.locator(".invitations button", has_text=name).click()
        link = scan(tablet.get_by_role("img", name=name), tmp_path)
        page, key = link.removeprefix(f"{server.url}/").split("#")
        screens[name] = hall.open(page, key)
    expect(tablet.get_by_text("1 connected")).to_have_count(6)
    tap(tablet, "Close")
    projector = screens.pop("projector")
    red, yellow, blue, green, purple = screens.values()

    def bids(faces):
        for phone, face in zip(screens.values(), faces.split(), strict=True):
            bid(phone, face)

    taps(tablet)
    bids("3 5 5 7 X")
    expect(tablet.locator(".bidder [aria-pressed=true]")).to_have_count(0)
    tap(tablet, "Reveal")
    sees(projector, "Yellow and Blue clash on 5 and stay.")
    tap(purple, "Play X as 4", "Lock in 4")
    sees(tablet, "Red moves 3. Hat 5 leads.", "First 6 people run, then the head alone.")
    sees(tablet, "Purple: hat 2 to the left post, hat 3 to the right. Hat 4 gives the orders.")
    tap(purple, "Swing the goal", "Right post stays")
    purple.get_by_role("slider").fill("-45")
    tap(purple, "Give the order")
    sees(tablet, "Right post, stay! Left post, swing 45 degrees anticlockwise!")
    sees(projector, "Right post, stay!")
    expect(projector.get_by_role("img", name="turned by -45 degrees")).to_be_visible()
    tap(tablet, "Next turn")
    sees(tablet, "Turn 2. Make your bids!")
    assert taps(tablet) == 2
    expect(button(green, "Bid 7")).to_be_disabled()
    sees(green, "Not twice in a row")

    bid(yellow, "6")
    tap(yellow, "Vote")
    for voter in (1, 2):
        sees(yellow, "Who is voting?")
        tap(yellow, f"Hat {voter}")
        yellow.get_by_role("button", name="Hat 6").click()
        sees(tablet, f"Hat 6: {voter}/4")
    open_team(tablet, "Yellow")
    tap(tablet, "Show of hands")
    tablet.get_by_role("button", name="Hat 6 2 of 4").click()
    tap(tablet, "3", "4", "Record 2 votes")
    sees(tablet, "Yellow has a new setter: hat 6.", "Waiting for 5 bids")
    sees(yellow, "Hat 6 has the die", "The new setter bids now.")

    bids("3 4 5 6 3")
    tap(tablet, "Reveal")
    tap(tablet, "Undo The reveal. All bids are cleared.")
    sees(tablet, "Waiting for 5 bids")
    sees(blue, "Pick a face")
    bids("7 4 5 6 3")
    tap(tablet, "Reveal")
    taps(tablet)
    tap(tablet, "Wins: Blue", "Blue wins")
    for screen in (tablet, projector, red, blue):
        sees(screen, "Blue wins!")
    assert taps(tablet) == 2
    assert server.view()["pad"][-1]["moved"] == {"purple": 3, "yellow": 4, "blue": 5}
    assert scan(projector.get_by_role("img", name="QR code"), tmp_path) == projector.url

    tap(tablet, "Rematch")
    sees(red, "Race 2", "Pick a face")
    sees(projector, "Race 2 · Turn 1")
    assert taps(tablet) == 1


def test_a_race_on_cards_alone(hall, server):
    tablet = hall.tablet()
    tap(tablet, "Start the race")
    assert taps(tablet) == 1
    turns = (("3 5 5 7 X", 4), ("6 6 4 X 6", 7), ("7 7 3 7 X", 5), ("X 4 X 7 4", None))
    for turn, (faces, number) in enumerate(turns, 1):
        sees(tablet, f"Turn {turn}. Make your bids!")
        for colour, face in zip(COLOURS, faces.split(), strict=True):
            tap(tablet, f"{colour.title()} {face}")
        tap(tablet, "Reveal", *([f"Play X as {number}"] if number else []), "Next turn")
        assert taps(tablet) == 7 + bool(number)
    tap(tablet, "Red 5", "Yellow X", "Blue 6", "Green 7, Not again", "Purple 3", "Reveal")
    sees(tablet, "Green may not bid 7 again and stays.")
    tap(tablet, "Play X as 4")
    die = tablet.get_by_role("row", name="Has die").get_by_role("cell")
    expect(die).to_have_text(["7", "4", "2", "2", "3"])
    tap(tablet, "Wins: Red", "Red wins")
    sees(tablet, "Red wins!")
    assert server.view()["winner"] == "red"


def test_a_turn_by_keyboard(hall, server):
    tablet = hall.tablet()
    for keys, ready in (("n", "Start the race"), ("3557x", "Red 3"), ("n", "Reveal")):
        expect(button(tablet, ready)).to_be_enabled()
        tablet.keyboard.type(keys)
    for key, ready in (("4", "Play X as 4"), ("u", "Undo X's number"), ("6", "Play X as 6")):
        expect(button(tablet, ready)).to_be_enabled()
        tablet.keyboard.type(key)
    sees(tablet, "Purple plays X and moves 6.")
    expect(tablet.get_by_role("status")).to_contain_text("Purple plays X and moves 6.")


def test_a_double_tap_on_the_main_button_acts_once(hall, server):
    server.begin()
    for worm, face in zip(COLOURS, "34567", strict=True):
        server.send("bid", worm=worm, face=face)
    tablet = hall.tablet()
    # The clock stands still, so the second tap is a double tap however slow this machine is.
    sees(tablet, "Reveal")
    tablet.clock.install(time=0)
    tablet.clock.pause_at(3600)
    box = button(tablet, "Reveal").bounding_box()
    for _ in range(2):
        tablet.mouse.click(box["x"] + 20, box["y"] + 20)
        sees(tablet, "Next turn")
    tap(tablet, "Stuck: Red", "1")
    sees(tablet, "Red gets stuck and moves 1 of 3.")
    assert server.view()["turn"] == 1


def test_a_double_tap_does_not_fall_through_a_sheet_onto_the_grid(hall, server):
    server.begin()
    tablet = hall.tablet()
    open_team(tablet, "Blue")
    box = button(tablet, "Hat 3 is the head").bounding_box()
    # All further taps seem simultaneous, however slow this machine is.
    tablet.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
    spot = [box["x"] + 20, box["y"] + 20]
    tablet.mouse.click(*spot)
    expect(tablet.locator("dialog")).to_be_hidden()
    assert tablet.evaluate("([x, y]) => document.elementFromPoint(x, y).ariaLabel", spot)
    tablet.mouse.click(*spot)
    tap(tablet, "Purple X")
    sees(tablet, "Waiting for 4 bids")
    assert server.view()["worms"]["purple"]["bid"] == "X"


def test_a_misread_card_is_corrected_and_a_team_switches_to_cards(hall, server):
    server.begin()
    tablet, phone = hall.tablet(), hall.phone("red")
    bid(phone, "3")
    tap(tablet, "Red 4", "Replace it with 4")
    sees(phone, "The referee has your card")
    open_team(tablet, "Red")
    tap(tablet, "Hand back to the phones")
    bid(phone, "6")
    tap(tablet, "Close phones")
    sees(phone, "Phones are closed", "Locked in")
    open_team(tablet, "Purple")
    tap(tablet, "Pass", "Yellow 6", "Blue 4", "Green 5", "Reveal")
    sees(tablet, "Red and Yellow clash on 6", "Purple passes and stays.")
    open_team(tablet, "Yellow")
    tap(tablet, "7")
    sees(phone, "Red moves 6.")


def test_a_locked_bid_is_covered_but_for_a_peek(hall, server):
    server.begin()
    phone = hall.phone("red")
    bid(phone, "6")
    expect(phone.locator("[aria-pressed=true]")).to_have_count(0)
    expect(phone.locator(".cover")).to_have_text("")
    tap(phone, "Peek")
    expect(phone.locator(".cover")).to_have_text("6")
    expect(phone.locator(".cover")).to_have_text("")


def test_a_members_own_phone_buzzes_for_the_die_and_the_posts(hall, server):
    server.begin()
    phone = hall.phone("purple", script="buzzes = 0; navigator.vibrate = () => buzzes++")
    tap(phone, "My hat", "I am hat 2")
    sees(phone, "Hat 1 has the die", "Your team has not bid yet.")
    expect(button(phone, "Bid 6")).to_have_count(0)
    assert phone.evaluate("buzzes") == 0
    server.turn("3 5 5 7 X", 4)
    sees(phone, "go to the posts!")
    server.send("head", worm="purple", hat=2)
    server.send("next_turn")
    sees(phone, "You have the die!")
    assert phone.evaluate("buzzes") == 2
    phone.reload()
    bid(phone, "6")


def test_names_show_as_typed_and_strangers_see_the_first(hall, server):
    server.begin()
    tablet, phone, projector = hall.tablet(), hall.phone("red"), hall.projector()
    open_team(tablet, "Red")
    tablet.get_by_role("textbox", name="Team name").fill("<i>Wrigglers")
    tablet.get_by_role("textbox", name="Name of hat 5").fill("<b>Ann</b> Weber")
    tap(tablet, "Close")
    sees(projector, "<i>Wrigglers")
    server.turn("3 4 5 6 7")
    for screen in (tablet, phone, projector):
        sees(screen, "Hat 5, <b>Ann</b>, leads.")
    assert "Weber" not in projector.content()


def test_changes_in_mid_race_take_three_taps_and_one_to_undo(hall, server):
    server.begin()
    tablet = hall.tablet()
    changes = {
        "substitute": ("Substitute for hat 3", "Put them in"),
        "leaver": ("Hat 1 leaves",),
        "late arrival": ("Late arrival", "Put them in"),
        "withdrawal": ("Team withdraws", "Blue withdraws"),
        "new head": ("Hat 4 is the head",),
    }
    before = server.view()["worms"]
    for label, buttons in changes.items():
        sees(tablet, "Start of Race 1")
        taps(tablet)
        open_team(tablet, "Blue")
        tap(tablet, *buttons)
        assert taps(tablet) <= 3
        tap(tablet, f"Undo Blue's {label}")
        sees(tablet, "Start of Race 1")
        assert server.view()["worms"] == before


def test_the_projector_places_lanes_by_the_referees_estimate(hall, server):
    server.begin()
    server.turn("3 5 5 7 4")
    tablet, projector = hall.tablet(), hall.projector()
    lanes = projector.locator(".lane")
    expect(lanes.filter(has_text="Purple")).to_contain_text("#2")
    open_team(tablet, "Red")
    for ground in (4, 5):
        tap(tablet, "One step further")
        sees(tablet, f"Steps so far: {ground}")
    expect(lanes.filter(has_text="Red")).to_contain_text("#2")
    tops = {lane.locator(".who b").inner_text(): lane.bounding_box()["y"] for lane in lanes.all()}
    assert sorted(tops, key=tops.get) == ["Red", "Yellow", "Blue", "Green", "Purple"]
    expect(shown(projector, re.compile("^Estimated"))).to_be_visible()


@pytest.mark.parametrize("page", ["team", "me"])
def test_a_phones_first_load_is_at_most_55_kb(hall, server, page):
    """In German, whose texts are longer, and with everyone named."""
    Tour(hall, long_names=False).form(35)
    key = server.send("start_fixture", fixture=1)["keys"]["red"]
    if page == "me":
        keys = (person["key"] for person in server.day()["people"])
        key = next(key for key in keys if "bid" in server.view(key)["may"])
    phone = hall.open("join", "", locale="de")
    phone.wait_for_load_state("networkidle")
    network, sizes, messages = phone.context.new_cdp_session(phone), [], []
    network.send("Network.enable")
    network.send("Network.setCacheDisabled", {"cacheDisabled": True})
    network.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: messages.append(len(frame["response"]["payloadData"].encode())),
    )
    phone.goto(f"{server.url}/{page}#{key}")
    expect(phone.locator(".faces button:enabled")).to_have_count(6)
    phone.wait_for_load_state("networkidle")
    assert 20_000 < sum(sizes) <= 55_000
    assert sum(messages) <= 3500
