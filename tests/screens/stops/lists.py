"""The People page: a list's question, its preview, and the people by class and group."""

from tests.day.people.lists.workbooks import xlsx
from tests.screens.hall import TABLETS, visit

HEADINGS = "Order|First Name|Last Name|Email|Date of birth|Height|Ticket|Status|Group|Fees|Notes"


def shop(surname, last_status="Paid"):
    rows = [
        f"1|Nora|{surname}|nora@example.org|1988-03-24|168|Adult|Paid|Falk|0.5|",
        "1|Ole|Falk|nora@example.org|2021-01-20||Child|Paid|Falk|0.5|No nuts",
        "2|Piet|Roy|piet@example.org|1970-01-30|190|Adult|Refunded||0.5|",
        "3|Dr. Sina|Uhl|sina@example.org|1991-07-14|175ish|Adult|Paid|none|0.5|",
        f"4|Ravi|Sen|ravi@example.org|1995-10-19|5'11|Adult|{last_status}||0.5|",
    ]
    return xlsx(Attendees=[row.split("|") for row in (HEADINGS, *rows)], Notes=[["Bring hats"]])


def upload(tablet, content):
    file = {"name": "list", "mimeType": "application/octet-stream", "buffer": content}
    tablet.locator("input[type=file]").set_input_files(file)


def lists(tour, surname):
    tablet = tour.hall.tablet()
    visit(tablet, "people")
    tablet.get_by_role("textbox").fill(f"Falk;Pia;2a\n{surname};Emil;2a\nYildiz;Can;2b")
    tour.tap(tablet, "people.read")
    yield from tour.at("list-question", tablet, TABLETS, "lists.ask.names")
    tour.tap(tablet, "lists.answer.first_name", value="Pia")
    yield from tour.at("list-class", tablet, TABLETS, "people.understood", n=3)
    tour.tap(tablet, "people.save", n=3)
    upload(tablet, shop(surname))
    yield from tour.at("list-shop", tablet, TABLETS, "people.understood", n=4)
    tour.tap(tablet, "list.unused", n=3)
    tour.tap(tablet, "list.only.marked", n=1)
    yield from tour.at("list-marked", tablet, TABLETS)
    tour.tap(tablet, "people.save", n=4)
    yield from tour.at("people-grouped", tablet, TABLETS, "people.count", n=7)
    upload(tablet, shop(surname, "Refunded"))
    yield from tour.at("list-newer", tablet, TABLETS, "list.remove.one")
    tour.tap(tablet, "cancel")
    tablet.locator(".person", has_text="Ole Falk").click()
    yield from tour.sheet("person-child", tablet, "person.called")
