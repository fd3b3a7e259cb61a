"""Printing from a real server's event: on the command line and through the two routes."""

import base64
import io
import json
from itertools import chain

import pytest
from click.testing import CliRunner
from PIL import Image

from printables import PARTS
from referee.cli import main
from referee.reports.print_order import ON_OFFER, SHORT_KIT
from tests.printables.fonts import font_with
from tests.printables.pages import codes_of, read, text_of
from tests.served import Refused, Server


def command(server, arguments):
    out = server.event.with_name("kit.pdf")
    words = ["print", "--event", str(server.event), "--out", str(out), *arguments.split()]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    return out.read_bytes() if result.exit_code == 0 else result.stderr


def pages(server, arguments):
    made = command(server, arguments)
    assert isinstance(made, bytes), made
    return read(made)


def team_links(server, view):
    return [f"{server.url}/team#{view['keys'][worm]}" for worm in view["worms"]]


def form_teams(server, names, heats):
    """Teams of three, two to a heat. Names that are left over are in no team."""
    server.send("add_people", people=[{"name": name} for name in names])
    teams = [{"members": [3 * n + 1, 3 * n + 2, 3 * n + 3]} for n in range(2 * heats)]
    server.send("form_teams", teams=teams, heats=[[2 * n, 2 * n + 1] for n in range(heats)])


def preview(server, **order):
    return server.json("POST", "/api/preview", json.dumps(order))


def test_slips_hold_the_links_while_the_server_runs_and_after_it_stops(server):
    assert len(pages(server, "slips")) == 1, "before there are teams, the poster alone"
    view = server.begin()
    links = [*team_links(server, view), f"{server.url}/watch#{view['keys']['watch']}"]
    assert codes_of(pages(server, "slips")) == links
    assert codes_of(pages(server, "slips --team blue")) == [links[2]]
    server.kill()
    wifi = "WIFI:T:WPA;S:Hall;P:worms;;"
    stopped = pages(server, "slips --wifi Hall --wifi-password worms")
    assert codes_of(stopped) == [*links[:5], wifi, links[5]]


def test_the_referees_key_is_in_no_text_code_or_byte_of_any_part(server):
    view = server.begin(worms=[{"colour": "red", "size": 3}, {"colour": "blue", "size": 3}])
    server.send("win", worm="red", by_decision=True)
    pdf = command(server, " ".join(PARTS))
    everything = read(pdf)
    found = " ".join([text_of(everything), *codes_of(everything), pdf.decode("latin-1")])
    assert view["keys"]["red"] in found
    assert server.key not in found and "/referee" not in found


def test_the_tablet_is_offered_every_part_once():
    offered = chain(ON_OFFER.usual, *ON_OFFER.others.values())
    assert sorted(offered) == sorted((*PARTS, SHORT_KIT))


def test_reprints_follow_the_heats_into_the_final(server):
    form_teams(server, [f"Person{n}x" for n in range(1, 20)], heats=3)
    first = server.send("start_fixture", fixture=1)
    winner, beaten = team_links(server, first)
    server.send("win", worm="red", by_decision=True)
    slips = codes_of(pages(server, "slips"))
    assert winner in slips and beaten not in slips and len(slips) == 5 + 1
    second = text_of(pages(server, "hats --heat 2"))
    assert "Heat 2" in second and "Person7x" in second and "Heat 3" not in second
    assert "Choose from: 2, 3, 4" in command(server, "--heat 1")

    server.send("start_fixture", fixture=2)
    server.send("substitute", worm="red", hat=2, person=19)
    server.send("win", worm="red", by_decision=True)
    # Both winners were Red, so the second needs new hats.
    (hat,) = pages(server, "--heat 4 --team yellow --hat 2")
    assert all(words in hat.text for words in ("Final", "Yellow", "Person19x"))
    helpers = text_of(pages(server, "--team officials"))
    assert "Person19x" not in helpers and "Person8x" in helpers, "they have changed places"
    assert len(pages(server, "certificates")) == 2


def test_slips_tell_the_reds_of_two_open_races_apart(server):
    server.begin()
    server.begin()
    first, second, _ = pages(server, "slips")
    assert first.text.count("Race 1") == second.text.count("2: Race 1") == 5
    assert "no heat" in command(server, "slips --heat 1")
    form_teams(server, [f"Person{n}x" for n in range(6)], heats=1)
    assert len(codes_of(pages(server, "slips --heat 1"))) == 2


def test_results_hold_what_was_revealed_and_no_sealed_bid(server):
    assert "nothing to print" in command(server, "results")
    view = server.begin()
    server.turn("3 5 5 7 X", 4)
    server.send("next_turn")
    before = text_of(pages(server, "results"))
    assert "3 5, clashed 5, clashed 7 X = 4" in before
    server.send("bid", view["keys"]["red"], worm="red", face="6")
    assert text_of(pages(server, "results")) == before
    server.send("win", worm="green", by_decision=True)
    assert "Grün hat durch Entscheidung" in text_of(pages(server, "results --lang de"))
    assert "Green" in text_of(pages(server, "certificates"))
    assert "nothing to print" in command(server, "certificates --team red")


def test_two_players_get_a_slip_each_and_four_sets_of_cards(server):
    links = team_links(server, server.begin(format="two_player"))
    assert codes_of(pages(server, "slips"))[:-1] == [links[0], links[2]]
    assert len(pages(server, "cards --pocket")) == 4


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hall") / "event.sqlite") as running:
        form_teams(running, ["Jürgen", "李明", "Ada", "Tom", "Bea", "प्रिया"], heats=1)
        running.send("start_fixture", fixture=1)
        yield running
    assert "Traceback" not in running.log.read_text()


def test_the_preview_counts_the_sheets_that_print_gives_and_tells_of_names(hall):
    shown = preview(hall, paper="letter")
    chinese, hindi = shown["unprintable"]
    assert (chinese["who"], chinese["name"], chinese["reason"]) == ("Red, hat 2", "李明", "glyphs")
    assert (hindi["team"], hindi["hat"], hindi["reason"]) == ("yellow", 3, "shaping")
    assert "font" in chinese["remedy"] and "number alone" in hindi["remedy"]
    assert Image.open(io.BytesIO(base64.b64decode(shown["pictures"][0]))).width > 300
    order = json.dumps({"paper": "letter", "numbers_only": True})
    status, headers, pdf = hall.request("POST", "/api/print", order)
    assert (status, headers["Content-Type"]) == (200, "application/pdf")
    assert len(read(pdf)) == shown["sheets"] == shown["pages"]
    assert codes_of(read(pdf)[-2:-1]) == team_links(hall, hall.view())


def test_the_command_line_prints_the_rest_and_says_whose_name_to_write_in(hall, tmp_path):
    out = tmp_path / "short.pdf"
    words = ["print", "essentials", "--event", str(hall.event), "--out", str(out)]
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 0 and "Jürgen" in text_of(read(out.read_bytes()))
    assert "Red, hat 2: “李明” was left out. Write it in by hand." in result.stderr


def test_a_font_travels_in_the_order(hall):
    font = base64.b64encode(font_with("李明")).decode()
    order = json.dumps({"team": "red", "hat": 2, "font": font})
    assert "李明" in text_of(read(hall.request("POST", "/api/print", order)[2]))


@pytest.mark.parametrize(
    ("route", "order", "status", "message"),
    [
        ("print", {"parts": ["hats"]}, 409, "Red, hat 2"),
        ("preview", {"parts": ["certificates"]}, 409, "nothing to print"),
        ("preview", {"font": "AAAA"}, 409, "TrueType"),
        ("print", {"team": "pink"}, 409, "red, yellow"),
        ("print", {"paper": "a3"}, 400, "paper"),
    ],
)
def test_the_routes_refuse_in_words(hall, route, order, status, message):
    with pytest.raises(Refused) as refused:
        hall.json("POST", f"/api/{route}", json.dumps(order))
    assert refused.value.status == status
    assert message in refused.value.message


@pytest.mark.parametrize("route", ["/api/print", "/api/preview"])
def test_only_the_referee_may_print(hall, route):
    keys = hall.view()["keys"]
    statuses = [
        hall.request("POST", route, "{}", key)[0] for key in (keys["red"], keys["watch"], "")
    ]
    assert statuses == [403, 403, 401]
