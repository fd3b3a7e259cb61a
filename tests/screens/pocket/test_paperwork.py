"""Lists, PDFs, exports and the games of one device, and an event that moves between editions."""

import io
import json

import openpyxl
import pypdfium2
from playwright.sync_api import expect

from tests.screens.hall import button, downloaded, sees, tap, unfold, visit
from tests.served import Server

# Notes each part that the page reads.
PARTS = """
  window.parts = [];
  const find = document.getElementById.bind(document);
  document.getElementById = (id) => (parts.push(id), find(id));"""


def upload(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": data})


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_workbook_becomes_a_kit_with_code_that_loads_only_then(hall):
    tablet = hall.tablet(script=PARTS)
    expect(button(tablet, "Start the race")).to_be_visible()
    assert not {"part-lists", "part-paper", "part-pictures"} & set(tablet.evaluate("parts"))
    visit(tablet, "people")
    rows = [("Name", "Height"), ("Jürgen Groß", 181), ("שרה", 160)]
    rows += [(f"Kim {letter}", 170) for letter in "ABCDEFGHIJKL"]
    upload(tablet, "Open a file", "list.xlsx", workbook(rows))
    tap(tablet, "Add 14 people", "Next: teams", "Make teams")
    assert "part-paper" not in tablet.evaluate("parts")

    visit(tablet, "print")
    expect(tablet.get_by_role("img", name="Sample page").first).to_be_visible()
    sees(tablet, "is in a script that cannot be printed here")
    kit = pypdfium2.PdfDocument(downloaded(tablet, "Download the PDF").read_bytes())
    assert any("Jürgen" in page.get_textpage().get_text_range() for page in kit)


def test_an_event_moves_from_a_laptop_and_back(hall, tmp_path):
    with Server(tmp_path / "laptop.sqlite") as laptop:
        laptop.send("add_people", people=[{"name": "Maria"}])
        laptop.begin()
        laptop.turn("3 5 5 7 6")
        laptop.send("next_turn")
        backup = laptop.request("GET", "/api/backup")[2]

    tablet = hall.tablet()
    visit(tablet, "records")
    tap(tablet, "Restore a backup")
    upload(tablet, "Choose a file", "notes.txt", b"Not an event. " * 100)
    tap(tablet.locator("dialog"), "Restore")
    sees(tablet, "not a backup of an event")
    upload(tablet, "Choose a file", "wuermeln-backup.sqlite", backup)
    tap(tablet.locator("dialog"), "Restore")
    tablet.locator("dialog .go", has_not_text="Restore").click()
    expect(tablet.get_by_text("The address has changed")).to_have_count(0)
    tablet.keyboard.press("m")
    sees(tablet, "Race 1 · Turn 2")
    tap(tablet, "Red 7", "Yellow 3", "Blue 4", "Green 5", "Purple 4", "Reveal", "Next turn")
    visit(tablet, "records")
    unfold(tablet)
    exported = json.loads(downloaded(tablet, "JSON").read_bytes())
    moved = tmp_path / "tablet.sqlite"
    moved.write_bytes(downloaded(tablet, "Download a backup").read_bytes())

    with Server(moved) as laptop:
        assert laptop.view()["turn"] == 3
        assert laptop.view()["url"] == laptop.url
        assert laptop.day()["settings"]["stale_url"] == ""
        assert laptop.json("GET", "/api/export?format=json") == exported


def test_a_start_a_check_in_and_results_to_share(hall):
    tablet = hall.tablet()
    visit(tablet, "people")
    tablet.get_by_label("List of people").fill("\n".join(f"Kim {letter}" for letter in "ABCDEFG"))
    tap(tablet, "Check the list", "Add 7 people", *(f"Here: Kim {letter}" for letter in "ABCDEF"))
    tap(tablet, "Next: teams", "Title and start")
    tablet.get_by_label("Title", exact=True).fill("Worm Con")
    tablet.get_by_label("The briefing begins").fill("2031-05-17T14:00")
    tablet.get_by_label("Time zone").select_option("Asia/Tokyo")
    tap(tablet, "Save")
    sees(tablet, "6 people are checked in", "2 teams of 3")
    tap(tablet, "Make teams")
    visit(tablet, "schedule")
    sees(tablet, "May 17, about 2:05 PM")
    visit(tablet, "records")
    tap(tablet, "Share the results")
    assert "<h1>Worm Con</h1>" in downloaded(tablet, "Download the page").read_text()
