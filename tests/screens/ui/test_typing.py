"""Nothing that can be typed on a screen brings up a programmer's message."""

import re

from playwright.sync_api import expect

from tests.screens.hall import pick_game, sees, tap, visit

# 101 characters once it is normalised.
GROWS = "a" * 99 + "\u095b"
NUMBERS = ["18.5", "-1", "1e21", "9" * 30, "0", ""]
HALF_AN_EMOJI = """(field, text) => {
    field.value = text + "\\ud83d";
    field.dispatchEvent(new Event("change"));
}"""
PROGRAMMERS = re.compile(r'`|\$\.|Expected|JSON|^[„"][a-z_.]+["“]')


def refusals_seen_by(page):
    messages = []

    def note(response):
        if "/api/" in response.url and not response.ok:
            messages.append(response.json()["message"])

    page.on("response", note)
    return messages


def test_the_gardens_distances_say_what_is_allowed_in_the_screens_language(hall, server):
    tablet = hall.tablet(locale="de")
    pick_game(tablet, "Da ist der Wurm drin")
    for typed in ("18.5", "18,5", "-1", "9" * 400, "weit"):
        tablet.get_by_label("Gänseblümchen").fill(typed)
        with tablet.expect_response("**/api/commands"):
            tablet.locator(".actions .main button").click()
        expect(tablet.locator(".notice")).to_have_text(
            "Abstand zu den Gänseblümchen: Das muss eine ganze Zahl von 1 bis 999 sein."
        )
    assert server.view()["race"] is None


def test_awkward_names_and_numbers_get_plain_words(hall, server):
    server.send("configure", signup_open=True)
    server.begin(game="wurm_drin")
    tablet, phone = hall.tablet(), hall.open("join", server.day()["signup"])
    seen = [refusals_seen_by(tablet), refusals_seen_by(phone)]

    for name, height in ((GROWS, ""), (" ", ""), ("Ben", "9" * 20), ("Ben", "1e999")):
        phone.locator("[name=name]").fill(name)
        phone.locator("[name=height]").fill(height)
        with phone.expect_response("**/api/commands") as answer:
            phone.locator("form .go").click()
        assert not answer.value.ok

    tap(tablet, "Names")
    field = tablet.get_by_label("Who plays Stripy Toni?")
    field.fill(GROWS)
    field.blur()
    sees(tablet.get_by_role("dialog"), "100")
    with tablet.expect_response("**/api/commands"):
        field.evaluate(HALF_AN_EMOJI, "Ben")
    assert server.view()["teams"]["toni"]["name"] == "Ben"

    tap(tablet, "Done")
    visit(tablet, "teams")
    fields = tablet.get_by_role("spinbutton")
    expect(fields).to_have_count(5)
    for field in fields.all():
        for typed in NUMBERS:
            field.fill(typed)
            field.blur()
            tablet.wait_for_timeout(50)

    visit(tablet, "print")
    tablet.locator(".offers button").nth(2).click()
    with tablet.expect_request(lambda request: '"ssid":"Hall"' in (request.post_data or "")):
        tablet.get_by_label("Wi-Fi name").evaluate(HALF_AN_EMOJI, "Hall")

    assert all(seen)
    assert [message for each in seen for message in each if PROGRAMMERS.search(message)] == []
