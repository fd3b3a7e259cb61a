"""What a person sees who mistypes an address."""

import json

import pytest

from tests.screens.hall import sees


@pytest.mark.parametrize(
    ("locale", "words"), [("en", "scan your code again"), ("de", "scanne deinen Code")]
)
def test_a_mistyped_address_says_what_to_do(hall, locale, words):
    phone = hall.open("tema", "", (320, 568), locale=locale)
    sees(phone, words)
    assert "{" not in phone.inner_text("body")
    assert phone.evaluate("document.documentElement.lang") == locale
    assert phone.evaluate("getComputedStyle(document.body).fontSize") == "20px"


@pytest.mark.parametrize("typed", ["Team", "team/", "TEAM/?from=slip"])
def test_capitals_and_a_last_slash_lead_to_the_page(hall, server, typed):
    phone = hall.open(typed, server.begin()["keys"]["red"], (320, 568))
    sees(phone, "Pick a face")
    assert phone.evaluate("location.search.slice(1)") == typed.partition("?")[2]


@pytest.mark.parametrize("accept", ["*/*", "application/json", "text/html, */*; q=.2"])
def test_a_program_still_gets_json(server, accept):
    status, _, body = server.request("GET", "/api/veiw", headers={"Accept": accept})
    assert (status, json.loads(body)["error"]) == (404, "not_found")
