"""A referee overrules the guesses about a list, loads it again and corrects a person."""

from playwright.sync_api import expect

from tests.screens.hall import button, sees, tap, visit
from tests.screens.stops.lists import shop, upload


def people(server, *fields):
    return [tuple(person[field] for field in fields) for person in server.day()["people"]]


def test_from_a_shops_export_to_a_newer_one(hall, server):
    tablet = hall.tablet()
    visit(tablet, "people")
    upload(tablet, shop("Falk"))
    sees(tablet, "4 people found", "One child", "Status: “Refunded”", "“175ish” is not a length")
    tablet.get_by_label("Sheet").select_option(label="Sheet: Notes")
    sees(tablet, "Bring hats")
    tablet.get_by_label("Sheet").select_option(label="Sheet: Attendees")
    tablet.get_by_label("Row 6: Ravi Sen").uncheck()
    tablet.get_by_label("Called, row 2").fill("Nono")
    tablet.keyboard.press("Enter")
    expect(button(tablet, "Add 3 people")).to_be_visible()
    # What is still being typed counts too.
    tablet.get_by_label("Height, row 5").fill("176")
    tap(tablet, "Add 3 people")
    expect(tablet.get_by_role("group", name="Falk").get_by_role("button")).to_have_count(2)
    assert people(server, "name", "shown", "height_cm", "group") == [
        ("Nora Falk", "Nono", 168, "Falk"),
        ("Ole Falk", "Ole", None, "Falk"),
        ("Dr. Sina Uhl", "Sina", 176, ""),
    ]

    tap(tablet, "Dr. Sina Uhl")
    tablet.get_by_label("Name", exact=True).fill("Sina Uhlig")
    tablet.get_by_label("Called in the hall").fill("Sini")
    tap(tablet, "Save")
    expect(button(tablet, "Sina Uhlig")).to_be_visible()
    upload(tablet, shop("Falk"))
    sees(tablet, "One new person", "3 already here")
    tap(tablet, "Add this person")
    sees(tablet, "4 people")
    assert people(server, "shown") == [("Nono",), ("Ole",), ("Sini",), ("Ravi",)]
    stored = b"".join(
        path.read_bytes() for path in server.event.parent.glob("*.sqlite*") if path.is_file()
    )
    assert b"Uhlig" in stored
    assert b"example.org" not in stored
    assert b"2021-01-20" not in stored


def test_columns_are_assigned_and_a_corrected_height_takes_effect(hall, server):
    server.send("add_people", people=[{"name": "Udo", "span_cm": 150, "class": "Staff"}])
    tablet = hall.tablet()
    visit(tablet, "people")
    tablet.get_by_role("textbox").fill("\n".join(f"Falk;Kid{n};Red" for n in range(130)))
    tap(tablet, "Check the list")
    expect(button(tablet, "Answer the question first")).to_be_disabled()
    for column, field in {"A": "Surname", "B": "First name", "C": "Class or club"}.items():
        tablet.get_by_label(f"Column {column}").select_option(label=field)
    tap(tablet, "Show more (30 to go)")
    sees(tablet, "Kid129")
    tap(tablet, "Add 130 people")
    sees(tablet, "131 people")
    tap(tablet, "Udo")
    tablet.get_by_label("Height (cm)").fill("181")
    tap(tablet, "Save")
    expect(tablet.locator("dialog")).to_be_hidden()
    udo, first, *_ = people(server, "name", "stretch_cm", "class")
    assert (udo, first) == (("Udo", 181, "Staff"), ("Kid0 Falk", 170, "Red"))

    upload(tablet, b"Klassenliste 3b\nName\nIda Falk\nBen Roth\nKlasse 4a\nMei Lin")
    sees(tablet, "3 children · 2 in class 3b · 1 in class 4a")
