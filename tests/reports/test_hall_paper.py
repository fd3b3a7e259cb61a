"""What the paper in the hall says of names, and of a worm that has closed up."""

import re

import pytest

from referee.reports import jobs
from referee.reports.print_order import PrintOrder
from tests.day.event import Event
from tests.printables.pages import codes_of, read, text_of

WITH_NAMES = ("hats", "labels", "lineups", "roster", "tickets")


@pytest.fixture
def event(tmp_path):
    with Event(tmp_path / "event.sqlite") as event:
        yield event


def printed(event, *parts, **fields):
    return read(jobs.printout(PrintOrder(parts, **fields), event.event).pdf)


@pytest.fixture
def signed_up(event):
    """Person 7 runs and person 8 helps. Both typed their own names."""
    event.people(6)
    event.send("configure", signup_open=True)
    for name in ("Zora Quill", "Yann Vole"):
        event.send("sign_up", event.key_of("signup"), name=name, group="Xenon")
    event.send("form_teams", teams=[{"members": [1, 2, 3]}, {"members": [4, 5, 7]}], heats=[[0, 1]])
    return event


def test_no_sheet_has_a_name_before_it_is_approved(signed_up):
    pages = printed(signed_up, *WITH_NAMES, "essentials", "slips", "cards")
    assert "P4" in text_of(pages)
    assert not re.search("Zora|Quill|Yann|Vole|Xenon", text_of(pages))
    links = codes_of(printed(signed_up, "tickets"))
    assert {link.partition("#")[2] for link in links} == {
        signed_up.key_of("person", person) for person in range(1, 7)
    }


@pytest.mark.parametrize("part", WITH_NAMES)
def test_whoever_signed_up_is_printed_by_first_name_alone(signed_up, part):
    signed_up.send("approve_names", people=[7, 8])
    text = text_of(printed(signed_up, part))
    assert "Zora" in text and "Yann" in text and not re.search("Quill|Vole", text)
    assert ("Family" in text) == (part not in ("hats", "labels"))


def test_a_hat_has_the_name_that_its_wearer_is_called_by(event):
    people = [{"name": "Margaret Quill", "called": "Peggy"}, {"name": "Vole, Yann"}]
    event.send("add_people", people=people)
    event.people(4)
    event.send("form_teams", teams=[{"members": [1, 2, 3]}, {"members": [4, 5, 6]}], heats=[[0, 1]])
    hat = printed(event, "hats")[0].text
    assert "Peggy" in hat and "hat 2, Yann" in hat and not re.search("Margaret|Quill|Vole", hat)


def test_no_badge_or_hat_is_printed_for_a_hat_that_is_gone(event):
    event.begin()
    event.send("leave", worm="red", hat=3)
    badges = text_of(printed(event, "badges", team="red"))
    assert re.findall(r"(\d) Red", badges) == list("124567")
    assert len(printed(event, "hats", team="red", one_set=True)) == 6
    offered = jobs.preview(PrintOrder(("pad",), samples=0), event.event).one_set.hats
    assert (offered["red"], offered["blue"]) == ((1, 2, 4, 5, 6, 7), (1, 2, 3, 4, 5, 6, 7))


def test_a_set_that_is_passed_on_has_the_hats_of_whoever_may_wear_it_in_the_final(event):
    event.send(
        "form_teams", teams=event.formations(3) + event.formations(1, 4), heats=[[0, 1], [2, 3]]
    )
    assert re.findall(r"(\d) Red", text_of(printed(event, "badges"))) == list("1234")


@pytest.mark.parametrize("move", "34567")
def test_the_rule_card_has_the_line_that_the_tablet_calls(event, move):
    event.begin()
    event.send("leave", worm="red", hat=3)
    card = printed(event, "rules")[0].text
    event.turn(f"{move} X X X X")
    event.send("next_turn")
    assert "Hats 1, 2, 4, 5, 6, 7 afterwards" in card and "A worm of" not in card
    row = move + "".join(map(str, event.line("red")))
    assert row in card.partition("afterwards")[2].replace(" ", "")


def test_the_pad_counts_people_and_not_hat_numbers(event):
    assert "count the move off from the tail, person by person" in text_of(printed(event, "pad"))


def test_a_certificate_has_no_name_before_it_is_approved(signed_up):
    signed_up.run(1, 2)
    text = text_of(printed(signed_up, "certificates"))
    assert "P4 Family" in text and "Zora" not in text
    signed_up.send("approve_names", people=[7])
    assert "Zora" in text_of(printed(signed_up, "certificates"))
