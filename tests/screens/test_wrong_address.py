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


@pytest.mark.parametrize("accept", ["*/*", "application/json", "text/html, */*; q=.2"])
def test_a_program_still_gets_json(server, accept):
    status, _, body = server.request("GET", "/api/veiw", headers={"Accept": accept})
    assert (status, json.loads(body)["error"]) == (404, "not_found")
