"""Restoring a backup from Records."""

from playwright.sync_api import expect

from tests.screens.hall import sees, tap, visit
from tests.web.clients import eventually


def test_a_volunteer_goes_back_to_a_backup_and_returns_by_a_downloaded_one(hall, tmp_path):
    server = hall.server
    server.begin()
    server.send("win", worm="blue", by_decision=True)
    eventually(lambda: server.day()["backups"])
    server.begin()
    server.turn("3 4 5 6 7")
    (download := tmp_path / "noon.sqlite").write_bytes(server.request("GET", "/api/backup")[2])
    (notes := tmp_path / "notes.txt").write_text("Ann\n" * 200)
    tablet = hall.tablet()
    visit(tablet, "records")
    tap(tablet, "Restore a backup")
    sees(tablet, "0 people, 1 race")
    tablet.get_by_role("button", name="Restore: After Blue won").click()
    sees(tablet, "Go back to this backup?")
    with tablet.expect_request("**/api/restore?*") as sent:
        tap(tablet, "Restore")
    sees(tablet, "The event is back at “After Blue won")
    tap(tablet, "Go on")
    restored = server.view()
    assert restored["winner"] == "blue"
    # As the browser would send it again if the answer were lost.
    assert server.json("POST", sent.value.url.removeprefix(server.url)) == restored
    tap(tablet, "Restore a backup")
    # After a refusal another can be chosen at once.
    for file, answer in ((notes, "not a backup"), (download, "back at “noon.sqlite”")):
        tablet.get_by_label("Choose a file").set_input_files(file)
        sees(tablet, f"People, teams and races go back to “{file.name}”")
        expect(tablet.locator("dialog")).not_to_contain_text("both courses")
        tap(tablet, "Restore")
        sees(tablet, answer)
    tap(tablet, "Go on")
    expect(tablet.locator("dialog")).to_be_hidden()
    assert (server.view()["race"], server.view()["phase"]) == (2, "moving")


def test_turns_typed_from_paper_outlive_a_restart_but_not_a_restore(hall, server):
    server.begin()
    backup = server.request("GET", "/api/backup")[2]
    tablet = hall.tablet()
    tap(tablet, "Type in turns from paper")
    tablet.locator(".keypad").wait_for()
    tablet.keyboard.type("3456734567")
    sees(tablet, "Add 2 turns")
    server.restart()
    tablet.reload()
    tap(tablet, "Type in turns from paper")
    sees(tablet, "Add 2 turns")
    server.json("POST", "/api/restore", backup)
    expect(tablet.locator("dialog")).to_be_hidden()
    tap(tablet, "Type in turns from paper")
    expect(tablet.locator("dialog .go")).to_be_disabled()
