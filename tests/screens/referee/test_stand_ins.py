"""A name that is typed for a hat makes no second person unless the referee says so."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap

NAMES = ("Ada", "Bo", "Cy", "Di", "Zoë Falk", "Fay", "Gil", "Hal", "Spare")


def test_someone_from_another_worm_is_found_by_name(hall, server):
    def hats(team):
        return [member["id"] for member in server.day()["teams"][str(team)]["members"]]

    def open_red():
        expect(tablet.locator("dialog")).to_be_hidden()
        tablet.get_by_role("button", name="Red").first.click()

    server.send("add_people", people=[{"name": name} for name in NAMES])
    teams = [{"members": [1, 2, 3, 0]}, {"members": [4, 5, 6, 7, 8]}]
    server.send("form_teams", teams=teams, heats=[[0, 1]])
    server.send("start_fixture", fixture=1)
    tablet = hall.tablet()
    open_red()
    tap(tablet, "Substitute for hat 2")
    sees(tablet, "Spare")
    tablet.get_by_label("Someone new").fill("falk, zoe")
    sees(tablet, "already on the list")
    tablet.keyboard.press("Enter")
    expect(button(tablet, "Put them in")).to_be_disabled()
    tap(tablet, "Zoë Falk Yellow, Hat 2")

    open_red()
    assert (hats(1), hats(2)) == ([1, 5, 3, None], [4, 6, 7, 8])
    tablet.get_by_role("listitem").get_by_role("textbox").last.fill("Hal")
    tablet.keyboard.press("Enter")
    tap(tablet, "Hal Yellow, Hat 5")

    open_red()
    assert (hats(1), hats(2)) == ([1, 5, 3, 8], [4, 6, 7])
    assert len(server.day()["people"]) == len(NAMES)
    tap(tablet, "Late arrival")
    tablet.get_by_label("Someone new").fill("Fay")
    tap(tablet, "A different Fay")
    expect(tablet.locator("dialog")).to_be_hidden()
    assert (hats(1), hats(2)) == ([1, 5, 3, 8, 10], [4, 6, 7])
