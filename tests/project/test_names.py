"""A class's name says which one it is, anywhere in the product."""

import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_two_classes_share_a_name_unless_they_are_the_same_thing_in_two_games():
    homes = defaultdict(list)
    for path in (*ROOT.glob("referee/**/*.py"), *ROOT.glob("printables/*.py")):
        for name in re.findall(r"^class ([A-Z]\w*)", path.read_text("utf-8"), re.MULTILINE):
            homes[name].append(path.relative_to(ROOT))
    shared = {name: paths for name, paths in homes.items() if len(paths) > 1}
    assert shared.keys() == {"Setup", "Started", "Undone", "Won"}
    for paths in shared.values():
        assert sorted(path.parent.name for path in paths) == ["wuermeln", "wurm_drin"]
        assert len({path.name for path in paths}) == 1
