"""The page's preview and the server's judge, on the same generated cases."""

import json
import subprocess
from cmath import rect
from collections import Counter
from math import tau
from pathlib import Path
from random import Random

from referee.games.wuermeln.board import geometry
from referee.games.wuermeln.board.geometry import Floor, places, points, rounded

PREVIEW = Path(__file__).parents[3] / "static" / "js" / "games" / "board" / "preview.js"


def in_the_preview(function, cases):
    script = f"""import {{ readFileSync }} from "node:fs";
        import * as preview from "{PREVIEW.as_uri()}";
        const cases = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(cases.map((each) => ({function})(...each))));"""
    node = ["node", "--input-type=module", "--eval", script]
    done = subprocess.run(node, input=json.dumps(cases), capture_output=True, text=True, check=True)
    return json.loads(done.stdout)


def some_goal(rng):
    """Half of them are square to the course, where a step can end exactly on the line."""
    angle = rng.choice([rng.uniform(0, tau), rng.randrange(4) * tau / 4])
    left = rounded(complex(rng.uniform(0, 30), rng.uniform(-5, 5)))
    return left, rounded(left + rect(geometry.GOAL_WIDTH, angle))


def test_both_find_the_same_crossings_even_on_the_line_and_at_the_posts():
    rng, steps = Random(1), []
    for _ in range(20_000):
        left, right = posts = some_goal(rng)
        on_line = left + (right - left) * rng.choice([0, 1, 0.5, rng.uniform(-0.5, 1.5)])
        way, share = rect(1, rng.uniform(0, tau)), rng.choice([0, 1, rng.uniform(-0.3, 1.3)])
        before = on_line - share * way
        steps.append((rounded(before), rounded(before + way), posts))
    judged = [geometry.crossing(*step) for step in steps]
    cases = [[*points((before, after)), points(posts)] for before, after, posts in steps]
    assert in_the_preview("preview.crossing", cases) == judged
    assert min(Counter(judged)[verdict] for verdict in (-1, 0, 1)) > 2000


def test_every_previewed_path_is_legal_and_wins_when_the_preview_says_so():
    rng, floors, cases = Random(2), [], []
    while len(floors) < 2000:
        posts = some_goal(rng)
        middle, heading = sum(posts) / 2, rect(1, rng.uniform(0, tau))
        head = middle - rng.uniform(0.2, 5) * heading + rect(rng.random(), rng.uniform(0, tau))
        body = tuple(rounded(head - back * heading) for back in range(geometry.SEGMENTS))
        if any(geometry.overlaps(post, body) for post in posts):
            continue
        floors.append(Floor({"red": body}, posts))
        room = {"body": points(body), "length": len(body), "most": 7, "others": []}
        finger = middle + rect(rng.uniform(0, 6), rng.uniform(0, tau))
        cases.append([room | {"posts": points(posts)}, *points([finger])])
    drag = """(room, finger) => {
        const path = preview.follow(room, [], finger);
        return [path, preview.entersGoal(room, path)];
    }"""
    previews = in_the_preview(drag, cases)
    for floor, (path, wins) in zip(floors, previews, strict=True):
        assert geometry.walked(floor, "red", places(path)) == (places(path), wins)
    assert 200 < sum(wins for _, wins in previews) < 1800
