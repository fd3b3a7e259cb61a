"""A call counts only the runners who are still there."""

import pytest

from tests.games.wuermeln.floor import Floor


@pytest.mark.parametrize(
    ("size", "leaver", "words"),
    [
        (7, None, "First 6 people run, then the head alone. Hat 1 stays head."),
        (7, 3, "First 5 people run, then the head alone. Hat 1 stays head."),
        (5, None, "Everyone runs, then 2 more. Hat 4 leads."),
        (5, 5, "Everyone runs, then 1 more. Hat 4 leads."),
        (5, 2, "Everyone runs, then 2 more. Hat 4 leads."),
        (6, 6, "Hat 1 leads."),
    ],
)
def test_a_seven_after_a_leaver(size, leaver, words):
    floor = Floor(size=size).reveal("7 3 3 3 3")
    if leaver:
        floor.do("leave", worm="red", hat=leaver)
    assert floor.calls()[-1] == f"Red moves 7. {words}"
