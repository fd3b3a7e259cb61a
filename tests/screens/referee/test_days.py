"""Whole days, run and bent from the tablet alone: nothing here talks to the server.

pocket/test_same_days.py runs them in the pocket edition too.
"""

from playwright.sync_api import expect

from tests.screens.hall import button, pick_game, sees, tap, taps, unfold, visit

NAMES = [f"{first} {last}" for last in "ABCDE" for first in "Ida Ben Mei Tom Ava Leo Zoe".split()]  # noqa: SIM905


def main(tablet, *names):
    tap(tablet.locator(".main"), *names)


def to_the_results(hall, tablet, champion):
    """The pocket edition knows that no projector is open, and shows the podium itself."""
    main(tablet, "Show the podium")
    if hall.server:
        main(tablet, "Next: the results")
    else:
        expect(tablet.locator(".podium .champion")).to_contain_text(champion)
        tap(tablet, "Close")


def wins(tablet, race, colour):
    sees(tablet, f"{race} · Turn 1")
    tablet.locator(".plate", has_text=colour).click()
    tap(tablet, "Wins by decision", f"{colour} wins")


def row(tablet, title):
    return tablet.locator(".fixture").filter(has=tablet.get_by_text(title, exact=True))


def squad(tablet, title):
    return tablet.locator(".squad").filter(has=tablet.get_by_role("heading", name=title))


def hats(tablet, title):
    return squad(tablet, title).locator(".hats button")


def test_one_path_leads_from_a_list_through_the_practice_to_a_series_and_its_podium(hall):
    tablet = hall.tablet()
    tap(tablet, "Plan fair teams first")
    typed = "\n".join([*NAMES, "Spare One"])
    tablet.get_by_role("textbox").fill(typed)
    tablet.reload()
    expect(tablet.get_by_role("textbox")).to_have_value(typed)
    main(tablet, "Check the list", "Add 36 people", "Next: teams", "Make teams")
    tap(tablet, "Undo Making teams")
    main(tablet, "Make teams")

    # One no-show's worm closes up, the assistant fills in for another, and someone comes late.
    spare = tablet.locator(".person").inner_text()
    hats(tablet, "Red").first.click()
    tap(tablet, "Not here, or another name", "The worm closes up")
    expect(hats(tablet, "Red")).to_have_count(6)
    hats(tablet, "Blue").first.click()
    tap(tablet, "Not here, or another name")
    tap(tablet.locator("dialog"), spare)
    expect(hats(tablet, "Blue").first).to_contain_text(spare)
    expect(tablet.locator(".person")).to_have_count(0)
    tap(tablet, "Undo Moving a person")
    expect(tablet.locator(".person")).to_have_text([spare])
    expect(hats(tablet, "Blue").first).not_to_contain_text(spare)
    hats(tablet, "Blue").first.click()
    tap(tablet, "Not here, or another name")
    tap(tablet.locator("dialog"), spare)
    tap(tablet, "Add someone to Green")
    tablet.get_by_label("Someone new").fill("Late Lou")
    tap(tablet, "Joins")
    expect(hats(tablet, "Green").last).to_contain_text("Late Lou")

    main(tablet, "Next: the course", "Next: printing")
    tablet.go_back()
    sees(tablet, "Mark out the course")
    tablet.reload()
    main(tablet, "Next: printing", f"Next: {'phones' if hall.server else 'sound'} and practice")
    expect(tablet.get_by_text("course 2")).to_have_count(0)
    main(tablet, "Play a practice turn")
    tap(tablet, "Red 7", "Yellow 3", "Blue 4", "Green 5", "Purple 6")
    main(tablet, "Reveal", "End the practice")
    tap(tablet.get_by_role("group", name="Races in the series"), "2")
    tap(tablet, "Projector")
    sees(tablet.locator("dialog"), "Standings")
    expect(button(tablet, "Podium")).to_have_count(0)
    tap(tablet, "Close")

    # New game starts the planned race, and a start can be taken back.
    visit(tablet, "start")
    main(tablet, "Start Race 1")
    sees(tablet, f"Hat 1, {spare.split()[0]}")
    tap(tablet, "Undo Start of Race 1", "Take back the start")
    main(tablet, "Start Race 1")
    wins(tablet, "Race 1", "Blue")
    main(tablet, "Start Race 2")
    wins(tablet, "Race 2", "Blue")
    to_the_results(hall, tablet, "Blue")
    expect(tablet.locator("tbody tr").first).to_have_text("1Blue22–")
    expect(tablet.get_by_role("group", name="Competitions")).to_have_count(0)
    for _ in range(tablet.evaluate("history.length")):
        tablet.evaluate("new Promise((done) => (history.back(), setTimeout(done, 50)))")
    expect(tablet.locator(".bar")).to_be_visible()


def test_a_knock_out_takes_late_teams_a_last_chance_and_a_changed_result(hall):
    tablet = hall.tablet()
    visit(tablet, "teams")
    tablet.get_by_label("People, without you").fill("70")
    tablet.get_by_role("button", name="Knock-out").first.click()
    main(tablet, "Make teams")
    sees(tablet, "Team 1")
    visit(tablet, "schedule")
    main(tablet, "Start Heat 1")
    wins(tablet, "Heat 1", "Red")
    tap(tablet, "Schedule")
    taps(tablet)
    tap(tablet, "Teams of latecomers")
    tablet.get_by_label("How many came late?").fill("21")
    tap(tablet, "Add 3 teams")
    expect(row(tablet, "Heat 3")).to_contain_text("Team 13")
    assert taps(tablet) <= 3

    row(tablet, "Heat 3").click()
    tap(tablet, "Run next", "Close")
    main(tablet, "Start Heat 3")
    tap(tablet, "Heat 3 · Turn 1", "Cancel the race", "Cancel the race")
    main(tablet, "Start Heat 3")
    wins(tablet, "Heat 3", "Yellow")
    visit(tablet, "teams")
    tap(tablet, "Heat 2")
    squad(tablet, "Team 10").get_by_role("heading").click()
    sees(tablet, "A team that has gone keeps its results")
    expect(tablet.locator("dialog")).not_to_contain_text("running race")
    tap(tablet, "The team has gone")
    main(tablet, "Start Heat 2")
    expect(tablet.locator(".plate")).to_have_count(4)
    tap(tablet, "Heat 2 · Turn 1", "Who is in the teams")
    squad(tablet, "Team 9").get_by_role("heading").click()
    sees(tablet, "To take it out of the running race too")
    tap(tablet, "Close")
    tablet.go_back()
    wins(tablet, "Heat 2", "Blue")
    tap(tablet, "Schedule", "Last-chance race", "Team 2", "Team 3", "Add the race")
    main(tablet, "Start Last chance 1")
    wins(tablet, "Last chance 1", "Yellow")
    main(tablet, "Start Final")
    sees(tablet, "The final has a free lane")
    # The lot picks the filler. Were it Heat 3's new winner, the final's teams would be the same.
    successor = "Blue" if "Team 11" in tablet.locator("dialog").inner_text() else "Red"
    tap(tablet, "Start with 5 teams")
    expect(tablet.locator(".plate")).to_have_count(5)

    # Heat 3's winner changes under the running final.
    tap(tablet, "Menu", "Show 2 earlier races")
    row(tablet, "Heat 3").click()
    tap(tablet, "Open the race", "Undo Yellow's win")
    tablet.locator(".plate", has_text=successor).click()
    tap(tablet, "Wins by decision")
    button(tablet, f"{successor} wins").click()
    tap(tablet, "Do it anyway")
    main(tablet, "Run again: Final")
    wins(tablet, "Final", "Red")
    to_the_results(hall, tablet, "Team")
    expect(tablet.locator("tbody tr").first).to_contain_text("Champion")
    expect(tablet.locator(".fixture", has_text="does not count")).to_have_count(2)


def test_side_games_keep_their_players_and_each_has_its_own_results(hall):
    tablet = hall.tablet()
    main(tablet, "Start the race")
    tap(tablet, "Race 1 · Turn 1", "Who is in the teams")
    hats(tablet, "Red").first.click()
    tablet.get_by_label("Name", exact=True).fill("Maria")
    tap(tablet, "Close")
    squad(tablet, "Red").get_by_role("heading").click()
    tablet.get_by_label("Team name").fill("Wrigglers")
    tap(tablet, "Close")
    squad(tablet, "Blue").get_by_role("heading").click()
    expect(tablet.get_by_label("Team name")).to_have_value("")
    tap(tablet, "Close")
    tablet.keyboard.press("m")
    wins(tablet, "Race 1", "Red")
    visit(tablet, "start")
    tap(tablet, "12")
    unfold(tablet)
    tablet.get_by_role("switch", name="The same players").click()
    main(tablet, "Start the race")
    sees(tablet, "Hat 1, Maria")

    visit(tablet, "start")
    pick_game(tablet, "A small group")
    tap(tablet, "Two players")
    main(tablet, "Start the game")
    wins(tablet, "Race 1", "Green")
    visit(tablet, "standings")
    expect(tablet.locator("tbody tr").first).to_have_text("1Blue and Green11")
    expect(tablet.locator(".fixture .tag")).to_have_text(["Red and Yellow", "Blue and Green"])
    tap(tablet, "Rename")
    tablet.get_by_label("Name of the competition").fill("Duel")
    tap(tablet, "Save", "Live game 2")
    tablet.locator(".fixture", has_text="not finished").click()
    tap(tablet, "Discard the race", "Discard the race")
    competitions = tablet.get_by_role("group", name="Competitions").get_by_role("button")
    expect(competitions).to_have_text(["Duel", "Live game"])
    tap(tablet, "Undo Discarding the race")
    expect(competitions).to_have_count(3)

    # Once teams are planned, New game leads with them, and a race beside them has its own tab.
    visit(tablet, "teams")
    tablet.get_by_label("People, without you").fill("35")
    main(tablet, "Make teams")
    sees(tablet, "Plan again")
    visit(tablet, "start")
    tap(tablet, "A race outside the schedule")
    main(tablet, "Start the race")
    tap(tablet, "Race 3 · Turn 1", "Who is in the teams")
    expect(tablet.locator(".tabs [aria-pressed=true]")).to_have_text("Live game 3")
    tap(tablet, "Add someone to Red", "Joins")
    expect(hats(tablet, "Red")).to_have_count(8)
    main(tablet, "Back to the race")

    # A race that has had its rematch leads on, and offers none that would be refused.
    wins(tablet, "Race 3", "Red")
    main(tablet, "Rematch")
    sees(tablet, "Race 4 · Turn 1")
    visit(tablet, "standings")
    tablet.locator(".fixture", has_text="Race 3").click()
    tap(tablet, "Open the race")
    expect(tablet.locator(".main button")).to_have_text("Start Race 1")


def test_two_courses_share_a_league_and_a_race_moves_between_them(hall):
    tablet = hall.tablet()
    visit(tablet, "teams")
    tablet.get_by_label("People, without you").fill("70")
    tap(tablet.get_by_role("group", name="Courses"), "2")
    main(tablet, "Make teams")
    visit(tablet, "check")
    tap(tablet, "QR code: Tablet, course 2")
    second = hall.open("referee", tablet.get_by_role("link").inner_text().split("#")[1])
    tap(tablet, "Close", "Start Race 1", "Race 1 · Turn 1", "Move to course 2")
    sees(second, "Race 1 · Turn 1")
    expect(row(tablet, "Race 1")).to_contain_text("under waycourse 2")

    row(tablet, "Race 4").click()
    tap(tablet, "Remove the race", "Remove the race")
    expect(row(tablet, "Race 4")).to_have_count(0)
    tap(tablet, "Undo Changing the schedule")
    row(tablet, "Race 2").click()
    tap(tablet, "Change the teams", "Team 10", "Save")
    main(tablet, "Start Race 2")
    expect(tablet.locator(".plate")).to_have_count(4)

    visit(tablet, "records")
    tap(tablet, "Start a new event")
    sees(tablet, "Course 2 is still in Race 1, which will end.")
    tap(tablet.locator("dialog"), "Start a new event")
    for each in (tablet, second):
        expect(button(each, "Start the race")).to_be_visible()
