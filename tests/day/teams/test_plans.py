import pytest

from referee.day.people.person import MAX_PEOPLE
from referee.day.teams.plans import plans
from tests.day.refusals import refusal


@pytest.mark.parametrize(
    ("count", "sizes", "setters", "assistants", "heats"),
    [
        (6, (3, 3), False, 0, 1),
        (14, (4, 4, 3, 3), False, 0, 1),
        (17, (4, 4, 3, 3, 3), False, 0, 1),
        (24, (5, 5, 5, 5, 4), False, 0, 1),
        (31, (7, 6, 6, 6, 6), False, 0, 1),
        (35, (7,) * 5, False, 0, 1),
        (37, (7,) * 5, False, 2, 1),
        (38, (7,) * 5, False, 3, 1),
        (40, (7,) * 5, True, 0, 1),
        (42, (7,) * 5, True, 2, 1),
        (140, (7,) * 20, False, 0, 4),
        (700, (7,) * 100, False, 0, 20),
    ],
)
def test_the_usual_counts(count, sizes, setters, assistants, heats):
    best = plans(count)[0]
    assert (best.sizes, best.setters, best.assistants) == (sizes, setters, assistants)
    assert len(best.heats) == heats


def test_every_count_gives_everyone_a_job():
    for count in (*range(6, 300), *range(300, MAX_PEOPLE + 1, 7)):
        offered = plans(count)
        assert 1 <= len(set(offered)) == len(offered)
        for plan in offered:
            teams = len(plan.sizes)
            assert sum(plan.sizes) + teams * plan.setters + plan.assistants == count
            assert teams <= 100
            assert all(3 <= size <= 10 for size in plan.sizes)
            assert all(2 <= len(heat) <= 5 for heat in plan.heats)
            assert [index for heat in plan.heats for index in heat] == list(range(teams))
        best = offered[0]
        if count <= 35:
            assert (sum(best.sizes), len(best.sizes)) == (count, min(5, count // 3))
            continue
        assert best.assistants <= 5
        assert all(len({best.sizes[index] for index in heat}) == 1 for heat in best.heats)
        assert count > 700 or all(5 <= size <= 8 for size in best.sizes)
        assert count % 35 or all(len(heat) == 5 for heat in best.heats)


def test_alternatives_differ_in_kind():
    shapes = [(len(plan.sizes), plan.sizes[0], plan.setters) for plan in plans(24)]
    assert shapes[:4] == [(5, 5, False), (4, 6, False), (3, 8, False), (3, 7, True)]


def test_too_few_and_too_many():
    assert "at least 6" in refusal(plans, 5)
    assert "at most 1000" in refusal(plans, MAX_PEOPLE + 1)
