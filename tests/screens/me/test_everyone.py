"""Asking for a job, and a person's own page by keyboard and accessibility tree alone."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit
from tests.screens.me.test_own_page import listed, sign_up, three_teams

# Notes each change to a live region that was already in the page, as a screen reader would say it.
LISTEN = """() => {
  window.heard = [];
  const regions = () => [...document.querySelectorAll("[aria-live], [role=status], [role=alert]")];
  const texts = () => new Map(regions().map((each) => [each, each.textContent.trim()]));
  let before = texts();
  new MutationObserver(() => {
    const now = texts();
    for (const [each, text] of now)
      if (text && before.has(each) && before.get(each) !== text) heard.push(text);
    before = now;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def hears(page, *texts):
    for text in texts:
        page.wait_for_function("(text) => heard.some((each) => each.includes(text))", arg=text)
    return page.evaluate("heard.splice(0)")


def press(page, name):
    wanted = button(page, name)
    expect(wanted).to_be_enabled()
    for _ in range(20):
        if wanted.evaluate("(each) => each === document.activeElement"):
            break
        page.keyboard.press("Tab")
    expect(wanted).to_be_focused()
    page.keyboard.press("Enter")


def test_a_turn_is_played_by_ear_and_keyboard(hall, server):
    three_teams(server, 4)
    server.send("configure", extra_dice="none", walking=True)
    phone = hall.open("me", listed(server)["Kid1"]["key"])
    sees(phone, "Red, hat 1")
    phone.evaluate(LISTEN)
    server.send("start_fixture", fixture=1)
    hears(phone, "You have the die!", "We walk.")
    press(phone, "Bid 6")
    press(phone, "Lock in 6")
    assert "6" not in "".join(hears(phone, "Your team's bid is in."))
    expect(phone.get_by_role("heading", name="You have the die!")).to_be_focused()
    tree = phone.get_by_role("main").aria_snapshot()
    assert (
        "Locked in" in tree and "[pressed]" not in tree and tree.count('"6"') == tree.count('"5"')
    )
    press(phone, "Peek")
    assert hears(phone, "6") == ["6"]

    server.send("bid", worm="yellow", face="4")
    server.send("bid", worm="blue", face="4")
    server.send("reveal")
    hears(
        phone,
        "Walk to the front!",
        "In front of you: Hat 4, Kid4; behind you: Hat 2, Kid2",
        "Red moves 6.",
    )
    view = server.send("next_turn")
    expect(phone.get_by_role("main")).to_contain_text(view["calls"][0]["text"]["en"])
    server.send("win", worm="red", by_decision=True)
    hears(phone, "You won!")


def test_a_job_and_a_note_leave_room_for_the_name(hall, server):
    server.send("add_people", people=[{"name": "Wanda Oberholzer", "job": "setter", "note": "x"}])
    tablet = hall.tablet()
    visit(tablet, "people")
    assert tablet.locator(".person .name").evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_a_job_and_a_note_go_from_the_sign_up_to_the_referee(hall, server):
    server.send("configure", signup_open=True)
    phone, tablet = hall.open("join", server.day()["signup"]), hall.tablet()
    phone.get_by_text("I cannot run").click()
    phone.get_by_label("My part").select_option("setter")
    phone.get_by_label("A note").fill("Needs a ramp")
    sign_up(phone, "Ida")
    sees(phone, "You are in, Ida!")
    tap(tablet, "Approve")
    visit(tablet, "people")
    expect(tablet.get_by_text("Needs a ramp")).to_have_count(0)
    tap(tablet, "Ida Die setter note")
    expect(tablet.get_by_label("Note, for referees only")).to_have_value("Needs a ramp")
    tablet.get_by_label("Job without running").select_option("posts")
    tap(tablet, "Save")
    sees(tablet, "At the posts")
    ida = listed(server)["Ida"]
    assert (ida["job"], ida["note"]) == ("posts", "Needs a ramp")
