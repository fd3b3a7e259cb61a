"""Da ist der Wurm drin on a real server: roles, records, a crash, a rematch and paper."""

import csv
import json

import pytest

from tests.printables.pages import codes_of, read, text_of
from tests.served import Refused, run

WORMS = ["gritty", "toni", "rudy", "silver"]
NEAR = {"daisy": 6, "strawberry": 15, "compost": 24}


def roll(server, colours):
    for colour in colours.split():
        view = server.send("roll", colour=colour)
    return view


def status(server, kind, key=None, **fields):
    with pytest.raises(Refused) as caught:
        server.send(kind, key, **fields)
    return caught.value.status


def export(server, kind):
    done = run("export", "--event", server.event, "--format", kind)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode("utf-8-sig")


@pytest.fixture
def nearly_won(server):
    """Gritty, played by Mila, has 18 cm and needs a red. Toni has 7 cm."""
    view = server.begin(game="wurm_drin", players=2, dice="real", marks=NEAR)
    server.send("rename", team=view["teams"]["gritty"]["id"], name="Mila Berg")
    return roll(server, "red blue  red orange  red yellow")


def test_players_play_a_standard_game_with_their_own_keys(server):
    view = server.begin(game="wurm_drin")
    keys = view["keys"]
    assert list(keys) == [*WORMS, "watch"]
    assert (view["game"], view["phase"], view["to_play"]) == ("wurm_drin", "rolling", "gritty")
    assert view["first"] == {"daisy": None, "strawberry": None}
    while view["phase"] != "finished":
        assert not {"lengths", "pieces"} & view.keys()
        key, step = keys[view["to_play"]], view["step"]
        if view["phase"] == "picking":
            colour = next(c for c, pile in view["supply"].items() if pile["left"] != "none")
            view = server.send("pick", key, colour=colour, step=step)
        else:
            view = server.send("roll", key, step=step)
        assert "keys" not in view
    watched = server.view(keys["watch"])
    assert [worm for worm in WORMS if watched["lengths"][worm] >= 47] == [watched["winner"]]
    assert set(watched["first"].values()) <= set(WORMS)


def test_each_refusal_has_its_status(server):
    for setup in ({"players": 1}, {"players": 5}, {"marks": {"daisy": 30}}, {"marks": {"x": 1}}):
        assert status(server, "start", game="wurm_drin", **setup) == 400
    view = server.begin(game="wurm_drin", players=3)
    gritty, toni, _, watch = view["keys"].values()
    bet = {"token": "daisy", "on": "rudy"}
    assert status(server, "roll", toni) == 403
    assert status(server, "roll", watch) == 403
    assert status(server, "bet", toni, worm="gritty", **bet) == 403
    assert status(server, "bet", toni, worm="toni", **bet) == 409
    assert status(server, "bet", gritty, worm="gritty", token="rose", on="rudy") == 400
    assert status(server, "roll", gritty, colour="red") == 409
    assert status(server, "pick", gritty, colour="red") == 409
    assert status(server, "reveal") == 409
    server.send("roll", gritty)
    assert status(server, "undo", gritty) == 403
    assert status(server, "roll", step=view["step"]) == 409
    server.send("bet", gritty, worm="gritty", **bet)
    assert server.view(watch)["worms"]["gritty"]["bet"] == "rudy"


def test_a_crash_loses_nothing_and_gives_no_reroll(server):
    server.begin(game="wurm_drin")
    server.send("bet", worm="gritty", token="daisy", on="toni")
    rolls = [server.send("roll")["last"] for _ in range(8)]
    for _ in range(7):
        before = server.send("undo")
    server.restart()
    assert server.view() == before
    assert [server.send("roll")["last"] for _ in range(7)] == rolls[1:]


def test_exports_hold_lengths_only_once_the_game_is_over(server, nearly_won):
    (race,) = json.loads(export(server, "json"))["races"]
    assert (race["game"], race["pad"], race["lengths"]) == ("wurm_drin", [], None)
    assert list(csv.DictReader(export(server, "csv").splitlines())) == []
    roll(server, "red")
    (race,) = json.loads(export(server, "json"))["races"]
    assert (race["winner"], race["lengths"]) == ("gritty", {"gritty": 24, "toni": 7})
    rows = csv.DictReader(export(server, "csv").splitlines())
    assert [(row["worm"], row["team"], row["length_cm"], row["result"]) for row in rows] == [
        ("gritty", "Mila Berg", "24", "won"),
        ("toni", "", "7", "raced"),
    ]


def test_a_rematch_keeps_the_players_and_the_setup(server, nearly_won):
    roll(server, "red")
    view = server.send("rematch")
    assert view["race"] == nearly_won["race"] + 1
    assert [view[same] for same in ("keys", "teams", "marks", "dice")] == [
        nearly_won[same] for same in ("keys", "teams", "marks", "dice")
    ]
    assert (view["to_play"], view["last"], view["first"]["daisy"]) == ("gritty", None, None)
    assert server.view(view["keys"]["watch"])["teams"]["gritty"]["name"] == "Mila"


@pytest.mark.parametrize(
    ("language", "worms"),
    [("en", ("Little Gritty", "Stripy Toni")), ("de", ("Klein Gritty", "Ringel"))],
)
def test_slips_results_and_certificates(server, nearly_won, tmp_path, language, worms):
    def printed(*parts):
        out = tmp_path / "kit.pdf"
        done = run("print", *parts, "--event", server.event, "--lang", language, "--out", out)
        assert done.returncode == 0, done.stderr
        return read(out.read_bytes())

    assert " cm" not in text_of(printed("results"))
    keys = roll(server, "red")["keys"]
    slips, _, results, certificate = printed("slips", "results", "certificates")
    assert codes_of([slips]) == [f"{server.url}/team#{keys[worm]}" for worm in WORMS[:2]]
    assert all(worm in page.text for worm in worms for page in (slips, results))
    assert "24 cm" in results.text and "7 cm" in results.text
    assert "Mila Berg" in certificate.text and worms[0] in certificate.text
