"""A name that is typed for a hat makes no second person unless the referee says so."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit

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


def test_a_name_typed_over_another_is_a_stand_in_or_a_correction(hall, server):
    def type_over(old, new, answer):
        tablet.locator(".hats button", has_text=old).click()
        tablet.get_by_label("Name", exact=True).fill(new)
        tablet.keyboard.press("Enter")
        tablet.get_by_role("button", name=answer).click()
        expect(tablet.locator(".hats button", has_text=new)).to_be_visible()

    def own(person):
        me = server.view(server.day()["people"][person - 1]["key"])["me"]
        return me["name"], me["hat"], len(me["results"])

    server.send("add_people", people=[{"name": name} for name in NAMES[:6]])
    teams = [{"members": [1, 2, 3]}, {"members": [4, 5, 6]}]
    server.send("form_teams", teams=teams, heats=[[0, 1]], races=2)
    server.send("start_fixture", fixture=1)
    server.send("win", worm="red", by_decision=True)
    tablet = hall.tablet()
    visit(tablet, "teams")
    type_over("Ada", "Late Lou", "Late Lou takes over")
    type_over("Cy", "Cyra", "Same person")
    assert [own(1), own(7), own(3)] == [("Ada", None, 1), ("Late Lou", 1, 0), ("Cyra", 3, 1)]
