"""A dead laptop: backups, the paper pad, and a new event that keeps the last."""

import json
import time

import socketio

from tests.served import COLOURS, Server, run

TURNS = (
    ("3 5 5 7 X", 4),
    ("6 6 4 X 6", 7),
    ("7 7 3 7 X", 5),
    ("X 4 X 7 4", None),
    ("5 X 6 7 3", 4),
)


def play(server):
    for cards, number in TURNS:
        server.turn(cards, number)
        if number == 7:
            server.send("short", worm="blue", moved=2)
        server.send("next_turn")


def all_views(server, *leaving_out):
    keys = [None, *server.view()["keys"].values()]
    views = [server.view(key) for key in keys]
    return [{k: v for k, v in view.items() if k not in ("url", *leaving_out)} for view in views]


def test_a_downloaded_backup_gives_the_same_views_on_another_machine(server, tmp_path):
    server.begin()
    server.send("rename", team=1, hat=7, name="Maria")
    play(server)
    server.send("bid", server.view()["keys"]["red"], worm="red", face="6")
    spare = tmp_path / "spare" / "copy.sqlite"
    spare.parent.mkdir()
    spare.write_bytes(server.request("GET", "/api/backup")[2])
    with Server(spare) as restored:
        assert all_views(restored) == all_views(server)


def test_a_race_typed_in_from_paper_gives_the_same_views(server, tmp_path):
    server.begin()
    play(server)
    turns = [
        {"bids": dict(zip(COLOURS, cards.split(), strict=True)), "number": number}
        for cards, number in TURNS
    ]
    turns[1]["moved"] = {"blue": 2}
    with Server(tmp_path / "paper.sqlite") as spare:
        spare.begin()
        spare.send("paper", turns=turns)
        # A poll of guesses goes by the moment at which its race began.
        own = ("step", "keys", "undo", "guessing")
        assert all_views(spare, *own) == all_views(server, *own)


def test_a_new_event_keeps_the_last_one_as_a_file_of_its_own(server):
    old_key = server.begin()["keys"]["red"]
    server.turn("3 4 5 6 7")
    server.send("win", worm="green")
    assert server.send("new_event")["game"] is None
    assert server.request("GET", "/api/view", key=old_key)[0] == 401
    (kept,) = set(server.event.parent.glob("*.sqlite")) - {server.event}
    races = json.loads(run("export", "--event", kept, "--format", "json").stdout)["races"]
    assert [race["winner"] for race in races] == ["green"]


def test_the_demo_plays_by_itself_but_waits_for_a_team_with_a_phone(tmp_path):
    def until(condition):
        for _ in range(1200):
            if condition(view := demo.view()):
                return view
            time.sleep(0.05)
        raise AssertionError(view)

    def waits_for_red(view):
        # A bot may have bid X for Red just before the phone came.
        if "choose" in (own := demo.view(key))["may"]:
            demo.send("choose", key, number=own["free"][0])
        return [worm["ready"] for worm in view["worms"].values()] == [False, *[True] * 4]

    with Server(tmp_path / "unused", command=("demo", "--pace", "0.01")) as demo:
        key = until(lambda view: view["race"] > 1)["keys"]["red"]
        assert demo.view(race=1)["winner"]
        phone = socketio.Client()
        phone.connect(f"http://127.0.0.1:{demo.port}", auth={"key": key})
        try:
            waiting = until(waits_for_red)
            assert demo.send("bid", key, worm="red", face="3")["step"] == waiting["step"]
            until(lambda view: view["step"] != waiting["step"])
        finally:
            phone.disconnect()
