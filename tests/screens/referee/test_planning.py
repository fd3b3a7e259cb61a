"""Planning by the clock, and the course's measures."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit


def enter(tablet, label, value):
    tablet.get_by_label(label).fill(value)
    tablet.keyboard.press("Enter")


def highlighted(tablet):
    return tablet.locator(".plans [aria-pressed=true]")


def test_the_highlighted_plan_is_made_and_its_course_follows_the_room(hall, server):
    tablet = hall.tablet()
    visit(tablet, "teams")
    enter(tablet, "People, without you", "1e21")
    sees(tablet, "at most 1000")
    enter(tablet, "People, without you", "52")
    expect(highlighted(tablet)).to_contain_text("League: 2 races each, and a final")
    server.send("add_people", people=[{"name": "Maria"}])
    sees(tablet, "One person is on the list")
    expect(tablet.get_by_label("People, without you")).to_have_value("52")
    tablet.get_by_label("Minutes you have").fill("45")
    expect(highlighted(tablet)).to_contain_text("5 teams of 9")
    sees(tablet, "42 min · nobody waits", "Estimated from 5 minutes of briefing")

    tablet.get_by_role("button", name="7 teams of 6").click()
    tap(tablet, "3")
    expect(highlighted(tablet)).to_contain_text("min too long")
    expect(highlighted(tablet)).to_contain_text("7 teams of 6")
    tap(tablet, "Make teams")
    expect(button(tablet, "Make teams")).to_be_hidden()
    schedule = server.json("GET", "/api/schedule")
    assert len(schedule["standings"]) == 7
    assert sum(len(fixture["teams"]) for fixture in schedule["fixtures"]) == 21

    tablet.reload()
    tap(tablet, "Plan again")
    expect(tablet.get_by_label("People, without you")).to_have_value("52")
    visit(tablet, "course")
    sees(tablet, "3 m of rope", "2 m from one worm", "10.2 m from the back wall")
    enter(tablet, "Room's width in metres", "6")
    sees(tablet, "1.2 m from one worm", "0.6 m from the side")
    enter(tablet, "Room's width in metres", "4")
    sees(tablet, "The room is too narrow")

    server.send("show", screen="next")
    expect(hall.projector().locator(".match").last).to_contain_text("about")


def test_the_head_count_holds_until_the_list_has_reached_it(server):
    def after(kind, **fields):
        server.send(kind, **fields)
        return server.day()["head_count"]

    people = [{"name": f"Kim {n}"} for n in range(9)]
    assert after("configure", head_count=8) == 8
    assert after("add_people", people=people[:3]) == 8
    assert after("remove_people", people=[1]) == 8
    assert after("add_people", people=people[3:]) == 8
    assert after("remove_people", people=[2]) == 7
    assert after("revert") == 8
