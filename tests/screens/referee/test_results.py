"""From a lot, a tie or a changed winner to a champion, on the tablet and in the hall."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit


def teams(count):
    return [{"members": [0] * 3}] * count


def run(server, fixture, worm="red"):
    worms = server.send("start_fixture", fixture=fixture)["worms"]
    server.send("win", worm=worm if worm in worms else min(worms), by_decision=True)


def test_a_tie_is_settled_from_the_main_button(hall, server):
    server.send("form_teams", teams=teams(3), heats=[[0, 1, 2]], races=2)
    tablet, projector = hall.tablet(), hall.projector()
    server.send("show", screen="standings")
    expect(projector.locator(".standings li > b")).to_have_text(["–"] * 3)
    run(server, 1)
    run(server, 2, "blue")
    phones = [hall.phone(worm) for worm in ("red", "yellow")]
    sees(phones[0], "You are level at the top with another team.")
    tap(tablet, "Settle the tie", "Share the title")
    sees(phones[0], "You are the champions!")
    sees(phones[1], "Your team finished in place 3 of 3.")
    server.send("show", screen="podium")
    expect(projector.locator(".step-1 .block small")).to_have_text("Shared title")
    expect(tablet.locator("tbody small")).to_have_text(["Shared title"] * 2)
    tap(tablet, "Undo Sharing the title", "Settle the tie", "Run a deciding race")
    tap(tablet, "Start Deciding race")
    expect(tablet.locator(".bidder")).to_have_count(2)
    server.send("win", worm="blue", by_decision=True)
    tap(tablet, "Show the podium")
    expect(projector.locator(".champion")).to_have_text("Blue")


def test_a_lot_is_on_every_screen_until_it_is_raced_for(hall, server):
    server.send("form_teams", teams=teams(6), races_each=1)
    run(server, 1)
    run(server, 2)
    day = server.day()
    drawn = day["board"]["fixtures"][-1]["by_lot"][0]
    tablet, projector = hall.tablet(), hall.projector()
    sees(hall.open("team", day["teams"][str(drawn)]["key"]), "A lot has put you into the final.")
    server.send("show", screen="next")
    expect(projector.get_by_text("by lot")).to_have_count(3)
    tap(tablet, "Start Final")
    sees(tablet, "4 teams are level for the final's last 3 lanes.")
    tap(tablet, "Race for it instead", "Start Play-off")
    expect(tablet.locator(".bidder")).to_have_count(4)


def test_another_winner_of_a_heat_voids_the_final_only_after_a_question(hall, server):
    server.send("form_teams", teams=teams(4), heats=[[0, 1], [2, 3]])
    server.send("start_fixture", fixture=1)
    server.turn("5 6")
    server.send("win", worm="red")
    run(server, 2)
    run(server, 3)
    server.send("follow", race=1)
    tablet = hall.tablet()
    tablet.locator("button.undo").click()
    for answer, champion in (("Leave it as it is", 1), ("Do it anyway", None)):
        tablet.locator(".call", has_text="Yellow moves").get_by_role("button").last.click()
        tablet.locator("dialog button.go").click()
        sees(tablet, "Final would have had other teams.")
        tap(tablet, answer)
        expect(tablet.locator("dialog")).to_be_hidden()
        assert server.day()["board"]["champion"] == champion
    expect(button(tablet, "Run again: Final")).to_be_visible()


def test_the_tablet_says_when_the_projector_is_not_on_the_race(hall, server):
    server.begin()
    server.send("show", screen="standings")
    tablet, projector = hall.tablet(), hall.projector()
    tap(tablet, "Show the race")
    sees(projector, "Turn 1")
    expect(button(tablet, "Show the race")).to_have_count(0)


def test_a_knockout_of_twelve_and_its_name(hall, server):
    tablet = hall.tablet()
    visit(tablet, "teams")
    tablet.get_by_label("People, without you").fill("60")
    tablet.get_by_role("spinbutton", name="Teams").fill("12")
    tap(tablet, "Knock-out")
    expect(tablet.locator(".plans button").first).to_contain_text("Knock-out")
    expect(tablet.locator(".plans button").first).to_contain_text("12 teams of 5")
    tap(tablet, "Make teams")
    tablet.locator(".squads").wait_for()
    server.send("name_competition", competition=1, name="Cup")
    visit(tablet, "standings")
    expect(tablet.locator("h2.name")).to_have_text("Cup")
    tablet.locator(".heading button").click()
    tap(tablet, "Save")
    board = server.day()["board"]
    assert (board["style"], len(board["teams"]), board["title"]["en"]) == ("knockout", 12, "Cup")
