"""The tablet's Print page."""

from playwright.sync_api import expect

from tests.printables.fonts import font_with
from tests.printables.pages import codes_of, read, text_of
from tests.screens.hall import button, downloaded, sees, tap, visit
from tests.screens.tour import crowd


def pdf_from(page, name="Download the PDF"):
    return read(downloaded(page, name).read_bytes())


def test_from_the_essentials_to_one_hat_and_a_slip_of_a_heat_that_ends(hall, server):
    server.send("add_people", people=list(crowd(70)))
    teams = [{"members": [*range(n, n + 7)]} for n in range(1, 70, 7)]
    server.send("form_teams", teams=teams, heats=[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]])
    tablet = hall.tablet()
    visit(tablet, "print")
    sees(tablet, "12 sheets")
    expect(tablet.get_by_role("img", name="Sample page")).to_have_count(12)
    expect(tablet.get_by_text("font")).to_have_count(0)
    tap(tablet, "Letter")
    tablet.reload()
    visit(tablet, "print")
    tablet.get_by_role("button", name="Hats").click()
    sees(tablet, "48 sheets")
    pages = pdf_from(tablet)
    assert len(pages) == 48 and round(pages[0].width) == 216

    tap(tablet, "Reprint one thing", "Hat", "Blue")
    sees(tablet, "7 sheets")
    assert all(f"Blue {hat}" in page.text for hat, page in enumerate(pdf_from(tablet), 1))
    tap(tablet, "4")
    sees(tablet, "One sheet")
    (hat,) = pdf_from(tablet)
    assert "Blue 4" in hat.text
    tap(tablet, "Sticky label")
    (label,) = pdf_from(tablet)
    assert "Heat 1" in label.text and label.text.count("Blue") == 1
    tap(tablet, "Bid dial")
    (dial,) = pdf_from(tablet)
    assert "Blue" in dial.text and "split pin" in dial.text
    tap(tablet, "Team slip")
    races = tablet.get_by_role("combobox", name="Next race")
    races.select_option("Heat 2")
    keys = server.send("start_fixture", fixture=2)["keys"]
    assert codes_of(pdf_from(tablet)) == [f"{server.url}/team#{keys['blue']}"]
    server.send("win", worm="red", by_decision=True)
    expect(races.get_by_role("option")).to_have_text(["Heat 1", "Final"])
    expect(button(tablet, "Download the PDF")).to_be_enabled()
    assert "Heat 1" in text_of(pdf_from(tablet))


def test_a_name_that_the_font_lacks_is_told_and_stops_nothing(hall, server, tmp_path):
    server.begin()
    server.send("rename", team=1, hat=3, name="李明")
    server.send("rename", team=1, hat=4, name="Maria")
    tablet = hall.tablet()
    visit(tablet, "print")
    tap(tablet, "More to print", "Certificates")
    sees(tablet, "Write this name in by hand", "Red, hat 3", "None of these teams has won")
    server.send("win", worm="red", by_decision=True)
    visit(tablet, "records")
    assert "__ · Maria" in text_of(pdf_from(tablet, "Certificates (PDF)"))
    sees(tablet.locator("dialog"), "李明")
    tap(tablet, "Close")
    visit(tablet, "print")
    (font := tmp_path / "chinese.ttf").write_bytes(b"no font")
    tablet.get_by_label("Use a TrueType font").set_input_files(font)
    sees(tablet, "This font cannot be used.", "the font lacks letters")
    expect(tablet.get_by_role("switch", name="My own font")).to_have_count(0)
    font.write_bytes(font_with("李明"))
    tablet.get_by_label("Use a TrueType font").set_input_files(font)
    expect(tablet.get_by_text("the font lacks letters")).to_have_count(0)
    assert "李明 · Maria" in text_of(pdf_from(tablet))
