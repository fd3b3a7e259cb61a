"""The board through the API: its refusals, and its results in the rest of the day."""

import json

import pytest

WORMS = [{"colour": "red"}, {"colour": "blue"}]


def bid(local, red, blue):
    local.send("bid", worm="red", face=red)
    return local.send("bid", worm="blue", face=blue)


def race_to_the_goal(local, fast):
    view = local.view()
    while not view["winner"]:
        if worm := view["floor"]["to_move"]:
            view = local.send("move", worm=worm, **view["shortest"])
        else:
            view = bid(local, *("63" if fast == "red" else "36"))
    return view


@pytest.mark.parametrize(
    ("worm", "path", "status"),
    [
        ("red", "[[1, -1], [2, -1], [3, -1], [4, -1]]", 409),
        ("blue", "[[1, 1]]", 409),
        ("red", "[[1.02, -1]]", 409),
        ("red", "[[0, 0], [0, 1]]", 409),
        ("red", "[[1e308, -1]]", 409),
        ("red", "[[1e999, -1]]", 409),
        ("red", "[[1, -1e999]]", 409),
        ("red", '[], "squirm": [[1e999, 0]]', 409),
        ("red", '[], "swing": {"pivot": "left", "degrees": 1e999}', 400),
        pytest.param("red", f"[[{10**400}, -1]]", 400, id="400 digits"),
        # These are not JSON.
        ("red", "[[NaN, -1]]", 400),
        ("red", "[[Infinity, -1]]", 400),
        # Nor are these places.
        ("red", "[[null, -1]]", 400),
        ("red", "[[1, -1, 0]]", 400),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(local, worm, path, status):
    keys = local.begin(format="board", worms=WORMS, extra_dice="none")["keys"]
    before = bid(local, "3", "4")
    step = before["step"]
    body = f'{{"id": "a", "type": "move", "step": "{step}", "worm": "{worm}", "path": {path}}}'
    for key in (local.key, keys[worm]):
        assert local.attempt(body.encode(), key)[0] == status
    local.restart()
    assert [local.view()[name] for name in ("step", "floor", "laid")] == [
        before[name] for name in ("step", "floor", "laid")
    ]


def test_standings_and_exports_follow_wins_undos_and_rematches(local):
    def standings():
        return [
            (row["rank"], row["wins"], row["races"])
            for row in sorted(local.day()["board"]["standings"], key=lambda row: row["team"])
        ]

    local.begin(format="board", worms=WORMS, extra_dice="none")
    race_to_the_goal(local, "blue")
    assert standings() == [(2, 0, 1), (1, 1, 1)]
    local.send("undo")
    assert standings() == [(1, 0, 0), (1, 0, 0)]
    race_to_the_goal(local, "blue")
    for fast in ("red", "red"):
        local.send("rematch")
        race_to_the_goal(local, fast)
    local.restart()
    assert standings() == [(1, 2, 3), (2, 1, 3)]
    races = json.loads(local.request("GET", "/api/export?format=json")[2])["races"]
    assert [race["winner"] for race in races] == ["blue", "red", "red"]
