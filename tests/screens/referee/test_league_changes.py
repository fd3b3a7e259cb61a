"""What the tablet points out when a league changes."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit


def test_a_correction_leaves_the_final_alone_and_latecomers_are_in_sight(hall, server):
    server.send("form_teams", teams=[{"members": [0] * 3}] * 10, races_each=1)
    for fixture in (1, 2):
        server.send("start_fixture", fixture=fixture)
        server.turn("3 4 5 6 7")
        server.send("next_turn")
        server.send("win", worm="purple", by_decision=True)
    server.send("start_fixture", fixture=3)
    server.send("win", worm="red", by_decision=True)
    server.send("follow", race=1)
    tablet = hall.tablet()
    tap(tablet, "Correct an earlier turn")
    tablet.locator("dialog tbody button").nth(3).click()
    tap(tablet.locator(".amending"), "3", "Save the correction")
    tap(tablet, "Back to the race")
    expect(button(tablet, "Show the podium")).to_be_visible()

    server.send("add_people", people=[{"name": f"Late {letter}"} for letter in "ABCD"])
    visit(tablet, "standings")
    expect(tablet.locator("tbody tr").last).to_contain_text("43")
    for page in ("schedule", "teams"):
        visit(tablet, page)
        sees(tablet, "4 people are in no team")
        expect(button(tablet, "Teams of latecomers")).to_be_in_viewport()


def test_teams_of_classes_go_by_their_names_on_the_tablet_and_the_projector(hall, server):
    classes = ["4a", "3b"] * 12
    server.send("add_people", people=[{"name": "Ida", "class": label} for label in classes])
    teams = [
        {"members": [first, first + 2, first + 4], "name": f"{classes[first - 1]}-{first // 6 + 1}"}
        for first in (1, 2, 7, 8, 13, 14, 19, 20)
    ]
    server.send("form_teams", teams=teams, races_each=1)
    tablet = hall.tablet()
    visit(tablet, "teams")
    expect(tablet.locator(".tabs button")).to_have_text(["3b", "4a"])
    expect(tablet.locator(".squad h3 .name")).to_have_text(["3b-1", "3b-2", "3b-3", "3b-4"])
    tap(tablet, "Teams of latecomers")
    tablet.get_by_label("How many came late?").fill("6")
    sees(tablet, "a printed schedule will be out of date")

    server.send("start_fixture", fixture=1)
    projector = hall.projector()
    sees(projector, "4a-1")
    expect(projector.locator(".team-number")).to_have_count(0)


def test_a_series_is_said_to_become_a_league_only_if_it_will(hall, server):
    server.send("form_teams", teams=[{"members": [0] * 3}] * 5, heats=[[0, 1, 2, 3, 4]], races=2)
    tablet = hall.tablet()
    visit(tablet, "schedule")
    tap(tablet, "Teams of latecomers")
    tablet.get_by_label("How many came late?").fill("3")
    warning = tablet.get_by_text("the series goes on as a league")
    expect(warning).to_be_visible()
    server.send("mark_away", team=2, away=True)
    expect(warning).to_have_count(0)
    tablet.locator("dialog button.go").click()
    expect(tablet.locator("dialog")).to_be_hidden()
    board = server.day()["board"]
    assert (board["style"], len(board["teams"])) == ("series", 6)
