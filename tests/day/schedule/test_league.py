from collections import Counter
from random import Random

import pytest

from benchmarks.league import back_to_back, colour_changes, repeats
from referee.day.schedule.league import draw
from referee.games.wuermeln.model import COLOURS


def fresh(teams, each, **options):
    return draw(dict.fromkeys(range(1, teams + 1), each), **options)


def appearances(races):
    for lanes in races:
        assert len(set(lanes.values())) == len(lanes)
        assert list(lanes) == [colour for colour in COLOURS if colour in lanes]
    return Counter(team for lanes in races for team in lanes.values())


@pytest.mark.parametrize("teams", [*range(2, 14), 16, 21, 37, 100])
def test_everyone_races_as_often_in_as_few_races_as_can_be(teams):
    for each in (1, 2 + teams % 4, 6):
        races = fresh(teams, each)
        assert appearances(races) == dict.fromkeys(range(1, teams + 1), each)
        assert len(races) == max(each, -(-teams * each // 5))
        assert min(map(len, races)) >= max(min(3, teams), max(map(len, races)) - 1)


def test_any_rest_of_a_day_is_drawn_with_the_fewest_extra_places():
    chance = Random(1)
    for _ in range(60):
        teams = chance.sample(range(1, 30), chance.randint(3, 12))
        owed = {team: chance.choice([0, 0, 0, 1, 2, 4]) for team in teams}
        before = [dict(zip(COLOURS, chance.sample(range(1, 30), 4), strict=False))] * 2
        colours = {team: chance.choice(COLOURS) for team in teams[1:]}
        races = draw(owed, colours, before, chance.choice([1, 2]))
        ran = appearances(races)
        assert set(ran) <= set(owed)
        assert all(ran[team] >= owed[team] for team in owed)
        assert all(3 <= len(lanes) <= 5 for lanes in races)
        places, least = sum(owed.values()), max(owed.values())
        # Races that need guests are as full as the earlier ones.
        assert ran.total() == (places if places >= 3 * least else min(4, len(teams)) * least)


def test_a_late_team_meets_different_teams_of_those_that_have_finished():
    ran = appearances(draw({1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 2}))
    assert sorted(ran.values()) == [1, 1, 1, 1, 2]


def test_nothing_is_drawn_for_a_team_alone_or_when_nothing_is_owed():
    assert draw({}) == draw({1: 3}) == draw({1: 0, 2: 0, 3: 0}) == []


def test_the_first_five_teams_run_first():
    assert fresh(20, 3)[0] == dict(zip(COLOURS, range(1, 6), strict=True))


def test_the_seed_decides_the_draw():
    assert fresh(12, 3) == draw(dict.fromkeys(range(12, 0, -1), 3)) != fresh(12, 3, seed=1)


@pytest.mark.parametrize(("teams", "each"), [(15, 3), (20, 2), (30, 4), (100, 6)])
def test_teams_rest_and_keep_their_colours_where_the_numbers_allow(teams, each):
    races = fresh(teams, each)
    assert back_to_back(races) == colour_changes(races) == 0


def test_opponents_are_mixed():
    assert repeats(fresh(50, 3)) == 0
    assert len({frozenset(lanes.values()) for lanes in fresh(10, 3)}) == 6


@pytest.mark.parametrize("teams", [10, 13, 30])
def test_races_that_run_at_once_share_no_team(teams):
    races = fresh(teams, 3, courses=2)
    for one, other in zip(races[::2], races[1::2], strict=False):
        assert not {*one.values()} & {*other.values()}


def test_a_redraw_minds_the_races_before_it():
    before = fresh(25, 1)
    races = draw(dict.fromkeys(range(1, 26), 1), before=before)
    assert back_to_back(before + races) == colour_changes(before + races) == 0
    assert repeats(before + races) <= 5
