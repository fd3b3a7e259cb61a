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
    expect(tablet.get_by_role("group", name="Falk").locator(".person")).to_have_count(2)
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
    sees(tablet, "0 new people", "3 already here", "1 not ticked last time")
    tablet.get_by_label("Row 6: Ravi Sen").check()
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


def test_typed_lines_are_columns_and_a_heading_among_them_is_asked_about(hall, server):
    tablet = hall.tablet()
    visit(tablet, "people")
    tablet.get_by_role("textbox").fill("Nora Falk, Owls\n172 Piet Roy, Owls\nHelpers:\nUdo Sen")
    tap(tablet, "Check the list")
    sees(tablet, "Do those under “Helpers” take part?")
    tap(tablet, "No, leave them out")
    sees(tablet, "2 people found", "Under “Helpers”")
    tablet.get_by_label("Column I").select_option(label="Fixed team")
    tap(tablet, "Add 2 people")
    sees(tablet, "Team Owls")
    assert people(server, "name", "height_cm", "team") == [
        ("Nora Falk", None, "Owls"),
        ("Piet Roy", 172, "Owls"),
    ]


def test_a_newer_export_on_another_tablet_keeps_the_answers_and_counts_who_cancelled(hall, server):
    rows = ["Name,Sunday?", "Nora Falk,Yes", "Piet Roy,Yes", "Ravi Sen,Yes", "Udo Uhl,No"]
    tablet = hall.tablet()
    visit(tablet, "people")
    upload(tablet, "\n".join(rows).encode())
    tap(tablet, "Only those with yes under “Sunday?”", "Add 3 people")
    sees(tablet, "Ravi Sen")

    other = hall.tablet()
    visit(other, "people")
    rows[2] = "Piet Roy,No"
    upload(other, "\n".join([*rows, "Sina Ott,Yes"]).encode())
    sees(other, "One new person", "One person has cancelled since: Piet Roy")
    tap(other, "Remove this person")
    other.get_by_role("dialog").get_by_role("button", name="Remove this person").click()
    expect(other.get_by_text("has cancelled since")).to_be_hidden()
    tap(other, "Add this person")
    sees(other, "3 people")
    assert people(server, "name") == [("Nora Falk",), ("Ravi Sen",), ("Sina Ott",)]


def test_a_sign_up_with_a_listed_first_name_is_asked_about_and_learns_no_surname(hall, server):
    server.send("add_people", people=[{"name": "Nora Falk"}])
    server.send("configure", signup_open=True)
    phone = hall.open("join", server.day()["signup"])
    phone.get_by_label("Your name").fill("Nora")
    tap(phone, "Sign up")
    sees(phone, "Nora is already on the list")
    assert "Falk" not in phone.content()
    tap(phone, "I am a different Nora")
    expect(phone.get_by_text("already on the list")).to_be_hidden()
    assert people(server, "name") == [("Nora Falk",), ("Nora",)]
