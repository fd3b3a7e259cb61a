"""Slips of the thumb and changes on the floor in mid-race, and what the screens make readable."""

from playwright.sync_api import expect

from tests.screens.checks import FLAWS
from tests.screens.hall import (
    PHONE,
    PHONES,
    SIDEWAYS,
    SMALL_PHONE,
    TABLETS,
    at_sizes,
    bid,
    button,
    sees,
    tap,
    unfold,
    visit,
)
from tests.served import COLOURS

LARGEST_TEXTS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) {
        const { data, parentElement } = texts.currentNode;
        const size = parseFloat(getComputedStyle(parentElement).fontSize);
        if (data.trim() && parentElement.checkVisibility()) found.push([size, data.trim()]);
    }
    const largest = Math.max(...found.map(([size]) => size));
    return found.filter(([size]) => size === largest).map(([, text]) => text);
}"""
# How far the clash's star keeps from the team's word, at the closest moment of its animation.
STAR_GAP = """() => {
    const card = document.querySelector(".card.clashed"), gaps = [];
    const word = card.parentElement.querySelector(".who").getBoundingClientRect();
    const animations = card.getAnimations({ subtree: true });
    for (let ms = 0; ms < 1600; ms += 20) {
        for (const animation of animations) {
            animation.pause();
            animation.currentTime = ms;
        }
        const star = getComputedStyle(card, "::before");
        const grown = (new DOMMatrix(star.transform).a - 1) * parseFloat(star.transformOrigin);
        gaps.push(card.getBoundingClientRect().left + parseFloat(star.left) - grown - word.right);
    }
    return Math.min(...gaps);
}"""


def flaws(page, sizes):
    page.evaluate(f"() => {{ {FLAWS.read_text()} }}")
    looks = at_sizes("", page, sizes)
    return [flaw for _ in looks for flaw in page.evaluate("flaws('no name is that long')")]


def red_bid(server):
    return server.view(server.view()["keys"]["red"])["worms"]["red"].get("bid")


def test_an_offline_phone_looks_the_same_whatever_it_has_bid(hall, server):
    server.begin()
    looks = []
    for face in "46":
        phone = hall.phone("red")
        phone.route("**/api/commands", lambda route: route.abort())
        tap(phone, f"Bid {face}", f"Lock in {face}")
        sees(phone, "Your bid is not confirmed yet. Use your card.")
        # The tapped face rests for half a second.
        expect(button(phone, f"Bid {face}")).to_be_enabled()
        looks.append(phone.locator("main").aria_snapshot())
        tap(phone, "Peek")
        expect(phone.locator(".cover")).to_have_text(face)
    assert looks[0] == looks[1]
    assert "Locked in" not in looks[0]


def test_no_stray_tap_or_lost_network_costs_a_locked_bid(hall, server):
    server.begin()
    tablet, phone = hall.tablet(), hall.phone("red")
    bid(phone, "5")
    sees(tablet, "Waiting for 4 bids")
    tap(tablet, "Red 4", "Cancel", "Blue 6", "Close phones", "Reopen phones")
    sees(tablet, "Blue's card will be taken off the grid.")
    tap(tablet, "Clear and reopen")
    tap(phone, "Bid 3")
    for _ in at_sizes("", phone, (*PHONES, *SIDEWAYS)):
        for name in ("Lock in 3", "Keep it", "Bid X"):
            expect(button(phone, name)).to_be_in_viewport(ratio=0.9)
    tap(phone, "Keep it")
    sees(phone, "Locked in")

    phone.route("**/api/commands", lambda route: route.abort())
    tap(phone, "Bid 4", "Lock in 4")
    sees(phone, "Not confirmed yet. Until it is, your earlier bid still stands.")
    assert red_bid(server) == "5"
    phone.unroute("**/api/commands")
    sees(phone, "Locked in")
    assert red_bid(server) == "4"

    tap(phone, "My hat", "I am hat 3")
    server.send("close")
    sees(phone, "Your team's bid is in.")
    expect(button(phone, "Peek")).to_have_count(0)
    server.send("reopen")
    server.send("head", worm="red", hat=3)
    for change in ("leave", "substitute"):
        sees(phone, "You have the die!")
        server.send(change, worm="red", hat=3)
        sees(phone, "You are no longer hat 3")
        expect(phone.locator("main button")).to_have_count(0)
        server.send("undo")
    server.send("rename", team=1, hat=3, name="Maria")
    server.send("close")
    sees(phone, "Phones are closed", "Locked in")


def test_a_name_field_that_has_been_left_shows_only_what_is_saved(hall, server):
    server.begin()
    tablet = hall.tablet()
    tablet.locator(".plate").first.click()
    field = tablet.get_by_role("textbox", name="Team name")
    tablet.route("**/api/commands", lambda route: route.abort())
    field.fill("Wrigglers")
    field.blur()
    expect(field).to_have_value("")
    tablet.unroute("**/api/commands")
    expect(field).to_have_value("Wrigglers")


def test_settings_say_which_face_a_race_of_four_blocks(hall, server):
    tablet = hall.tablet()
    visit(tablet, "settings")
    unfold(tablet)
    tap(tablet.get_by_role("group", name="Blocked with 4 worms or fewer"), "4")
    second = tablet.get_by_role("group", name="Also blocked with 3 or fewer")
    expect(second.get_by_role("button", pressed=True)).to_have_text("3")
    assert server.day()["settings"]["blocked"] == ["4", "3"]


def test_a_player_with_one_worm_withdrawn_bids_for_the_other(hall, server):
    server.begin(format="two_player")
    server.send("withdraw", worm="yellow")
    phone = hall.phone("red")
    bid(phone, "5")
    expect(phone.get_by_text("Withdrawn")).to_have_count(0)


def test_a_race_is_copied_from_paper_corrected_and_replayed(hall, server):
    server.begin()
    server.turn("3 5 5 7 X", 4)
    server.send("gate", pivot="left", degrees=45)
    server.send("next_turn")
    tablet = hall.tablet()
    tap(tablet, "Correct an earlier turn", "Turn 1, Blue 5")
    tap(tablet.get_by_role("group", name="What did Blue bid in turn 1?"), "6")
    assert flaws(tablet, TABLETS) == []
    tap(tablet, "Save the correction")
    sees(tablet, "Yellow would have moved 5 instead of staying.", "Everyone stays where they stand")
    tap(tablet, "Back to the race", "Type in turns from paper")
    tablet.keyboard.type("33445345")
    sees(tablet, "Add 2 turns")
    tablet.reload()
    tap(tablet, "Type in turns from paper", "Turn 3, Green")
    tablet.keyboard.type("66")
    tap(tablet, "Yellow", "Add 2 turns: Yellow wins")
    tap(tablet, "Undo 2 turns from paper", "Type in turns from paper", "Add 2 turns: Yellow wins")
    sees(tablet, "Yellow wins!")
    rows = tablet.locator(".pad tbody tr")
    expect(rows.last.locator(".made")).to_have_text(["3", "4"])
    expect(rows.last.locator("td").nth(2)).to_have_text("5→0")
    expect(rows.first).to_contain_text("↻45°")

    server.send("show", screen="replay")
    projector = hall.projector()
    for degrees in (0, 45):
        expect(projector.get_by_role("img", name=f"turned by {degrees} degrees")).to_be_visible()
    expect(projector.locator(".lane", has_text="Green")).to_contain_text("#2")


def test_a_mistapped_die_is_corrected_without_bidding_again(hall, server):
    server.begin(worms=[{"colour": c} for c in COLOURS[:4]], extra_dice="after", dice="real")
    for worm, face in zip(COLOURS, "3456", strict=False):
        server.send("bid", worm=worm, face=face)
    server.send("reveal", faces=["3"])
    tablet = hall.tablet()
    tap(tablet, "Correct the dice", "4", "Save the correction")
    sees(tablet, "Red moves 3.", "Yellow bid a blocked 4 and stays.")


def test_the_running_order_is_largest_and_no_first_name_is_cut_off(hall, server):
    server.begin(worms=[{"colour": colour, "size": 10, "setter": True} for colour in COLOURS])
    for hat in range(1, 12):
        server.send("rename", team=1, hat=hat, name="Maximiliane")
    server.send("show_of_hands", worm="red", nominee=10, voters=[1, 2, 3])
    tablet, phone = hall.tablet(), hall.phone("red", SMALL_PHONE)
    sees(tablet, "Hat 10: 3/6")
    assert flaws(tablet, TABLETS) == []
    for tab in ("Vote", "My hat", "Turn 1"):
        tap(phone, tab)
        assert flaws(phone, PHONES) == []
    server.turn("X 4 5 6 7")
    server.send("gate", pivot="left", degrees=45)
    sees(tablet, "Left post, stay!")
    order = ["Red plays X and moves 3.", "Yellow moves 4.", "Blue moves 5.", "Green moves 6."]
    assert tablet.evaluate(LARGEST_TEXTS) == [*order, "Purple moves 7."]
    expect(tablet.locator(".is-move").last).to_be_in_viewport(ratio=1)

    server.send("correct", worm="blue", face="4")
    projector = hall.projector(reduced_motion="no-preference")
    projector.locator(".card.clashed").first.wait_for()
    projector.evaluate("document.body.append(document.querySelector('.stage'))")
    assert projector.evaluate(STAR_GAP) >= 0


def test_on_a_phone_the_calls_and_the_next_bids_open_at_the_top(hall, server):
    server.begin()
    phone = hall.tablet(PHONE)
    tap(phone, "Red 3", "Yellow 4", "Blue 5", "Green 6", "Purple 7")
    assert phone.locator("main").evaluate("box => box.scrollTop") > 0
    tap(phone, "Reveal")
    expect(phone.locator(".is-move").first).to_be_in_viewport(ratio=1)
    phone.locator(".is-move").last.scroll_into_view_if_needed()
    tap(phone, "Next turn")
    expect(button(phone, "Red 3")).to_be_in_viewport(ratio=1)


def test_a_decision_and_a_withdrawal_ask_first(hall, server):
    before = server.begin()
    tablet = hall.tablet()
    questions = {
        "Team withdraws": "Does Blue withdraw?",
        "Wins by decision": "Does Blue win by decision?",
    }
    for label, question in questions.items():
        tablet.locator(".plate", has_text="Blue").click()
        button(tablet, label).dblclick()
        sees(tablet, question)
        tap(tablet, "Cancel")
    assert [server.view()[part] for part in ("worms", "winner")] == [before["worms"], None]
