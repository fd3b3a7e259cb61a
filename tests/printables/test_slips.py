from dataclasses import replace

import pytest

from printables import PARTS, Poster, PrintedTeam
from tests.printables.pages import codes_of, printed, text_of
from tests.printables.samples import POSTER, event, kit, teams


@pytest.mark.parametrize(("paper", "mono"), [("a4", False), ("letter", True)])
def test_each_teams_code_is_its_link_and_40_mm_wide(paper, mono):
    entered = teams(7)
    pages = printed(kit(teams=entered, paper=paper, mono=mono), "slips")
    assert codes_of(pages) == [team.link for team in entered]
    assert [len(page.codes()) for page in pages] == [5, 2]
    assert min(width for page in pages for width in page.codes().values()) >= 40


@pytest.mark.parametrize(
    "link", ["http://a/team#k", f"https://{'worms.' * 20}test/team#{'k' * 32}"]
)
def test_short_and_long_links_scan(link):
    (page,) = printed(kit(teams=(PrintedTeam("red", link=link),)), "slips")
    assert page.codes(8) == {link: pytest.approx(40.5, abs=0.5)}


def test_the_flap_covers_the_written_key_and_leaves_the_team_in_sight():
    (team,) = teams(1)
    (page,) = printed(kit(teams=(team,)), "slips")
    ((key, _),), ((word, _),) = page.places(team.link.split("#")[1]), page.places("Red")
    third = 190 / 3
    assert word - 10 < third < key - 10 < 2 * third


@pytest.mark.parametrize(
    ("poster", "wifi"),
    [
        (Poster(POSTER.link), []),
        (Poster(POSTER.link, "Turnhalle Süd"), ["WIFI:T:nopass;S:Turnhalle Süd;;"]),
        (POSTER, [r"WIFI:T:WPA;S:Hall\; 2;P:wo\:rm\"s\\\,1;;"]),
    ],
)
def test_the_poster_has_the_watchers_link_and_the_wifi_if_given(poster, wifi):
    (page,) = printed(kit(poster=poster), "slips")
    assert list(page.codes()) == [*wifi, POSTER.link]
    assert "no internet" in page.text


def test_nothing_that_is_kept_holds_an_address():
    whole = event()
    kept = printed(
        replace(whole, teams=whole.teams[:1]), *(p for p in PARTS if p not in ("slips", "tickets"))
    )
    assert "192.168" not in text_of(kept)
    assert not any(page.codes(2) for page in kept)
