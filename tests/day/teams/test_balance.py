import pickle
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from referee.day.people.person import Person
from referee.day.people.stature import is_child, is_tall, stretch_cm
from referee.day.teams.balance import Assignment, balance, first_that_fits
from referee.day.teams.plans import plans
from referee.errors import Illegal
from tests.day.crowds import crowd, family
from tests.day.refusals import refusal


def spread(people, teams, measure):
    totals = [sum(measure(people[position]) for position in team) for team in teams]
    return max(totals) - min(totals)


def worms(lineup, heat=None):
    return [team.members for index, team in enumerate(lineup.teams) if not heat or index in heat]


def outside(lineup):
    return [*lineup.officials, *(team.setter for team in lineup.teams if team.setter is not None)]


def check(people, plan, lineup):
    """What holds for every line-up."""
    assert tuple(map(len, worms(lineup))) == plan.sizes
    assert len(lineup.officials) == plan.assistants
    assert all((team.setter is not None) == plan.setters for team in lineup.teams)
    assert sorted([*sum(worms(lineup), ()), *outside(lineup)]) == list(range(len(people)))
    place = {p: index for index, t in enumerate(lineup.teams) for p in (*t.members, t.setter)}
    for group in {person.group for person in people} - {""}:
        assert len({place.get(p) for p, person in enumerate(people) if person.group == group}) == 1
    for position, person in enumerate(people):
        assert not person.team or lineup.teams[place[position]].name == person.team


def test_span_then_height_then_kind():
    assert stretch_cm(Person(span_cm=180, height_cm=170)) == 180
    assert stretch_cm(Person(height_cm=160, kind="tall")) == 160
    assert [stretch_cm(Person(kind=kind)) for kind in ("child", None, "tall")] == [130, 170, 195]
    assert is_child(Person(height_cm=120))
    assert not is_child(Person(height_cm=120, kind="adult"))
    assert is_tall(Person(span_cm=200, kind="adult"))


def test_random_lists_of_35_are_within_two_centimetres():
    for seed in range(200):
        people = crowd(35, seed)
        plan, lineup = first_that_fits(people)
        check(people, plan, lineup)
        assert spread(people, worms(lineup), stretch_cm) <= 2
        assert spread(people, worms(lineup), is_child) <= 1
        assert spread(people, worms(lineup), is_tall) <= 1


@pytest.mark.parametrize("kind", ["adult", "tall"])
def test_only_people_marked_tall_are_spread_at_the_cost_of_length(kind):
    people = [Person(span_cm=190, kind=kind)] * 2
    people += [Person(span_cm=cm) for cm in (150, 170, 180, 180)]
    teams = worms(first_that_fits(people)[1])
    outcome = (spread(people, teams, is_tall), spread(people, teams, stretch_cm))
    assert outcome == ((0, 20) if kind == "tall" else (2, 0))


@pytest.mark.parametrize("count", [70, 143, 700])
def test_every_heat_is_fair_and_has_its_share_of_children(count):
    people = crowd(count)
    plan, lineup = first_that_fits(people)
    check(people, plan, lineup)
    assert all(spread(people, worms(lineup, heat), stretch_cm) <= 2 for heat in plan.heats)
    heats = [sum(worms(lineup, heat), ()) for heat in plan.heats]
    for measure in (is_child, is_tall):
        assert spread(people, worms(lineup), measure) <= 1
        assert spread(people, heats, measure) <= 1


def test_the_same_list_gives_the_same_teams_and_they_can_be_stored():
    lineup = first_that_fits(crowd(42))[1]
    assert first_that_fits(crowd(42))[1] == lineup == pickle.loads(pickle.dumps(lineup))
    assert msgspec.json.decode(msgspec.json.encode(lineup), type=Assignment) == lineup


def test_families_stay_together_with_each_child_next_to_an_adult():
    people = crowd(28) + family("A", 1, 2) + family("B", 2, 3) + family("C", 2, 2)
    people += family("D", 1, 1)
    Random(1).shuffle(people)
    plan, lineup = first_that_fits(people)
    check(people, plan, lineup)
    assert spread(people, worms(lineup), stretch_cm) <= 2
    assert not any(people[p].group or is_child(people[p]) for p in outside(lineup))
    for worm in worms(lineup):
        line = [people[position] for position in worm]
        for index, person in enumerate(line):
            if person.group and is_child(person):
                beside = line[max(index - 1, 0) : index + 2]
                assert any(p.group == person.group and not is_child(p) for p in beside)


def test_children_in_groups_are_spread_over_the_heats():
    people = [p for n in range(10) for p in family(f"{n}", 2 - n % 2, n % 2)]
    people += [p for n in range(10, 15) for p in family(f"{n}", 1, 1) + family(f"x{n}", 2)]
    people += [Person()] * 30
    lineup = first_that_fits(people)[1]
    assert spread(people, worms(lineup), is_child) == 0


def test_groups_that_fit_only_one_way():
    sizes = [3, 2, 2] * 4 + [4, 3]
    people = [person for n, size in enumerate(sizes) for person in family(f"{n}", size)]
    check(people, plans(35)[0], balance(people, plans(35)[0]))


def test_a_group_of_eight_brings_its_own_setter():
    people = family("Big", 3, 5) + crowd(32)
    plan, lineup = first_that_fits(people)
    check(people, plan, lineup)
    assert plan.setters
    assert not any(is_child(people[position]) for position in outside(lineup))


def test_a_large_group_moves_on_to_a_plan_with_larger_teams():
    people = family("Big", 8) + crowd(27)
    assert "“Big” has 8 people" in refusal(balance, people, plans(35)[0])
    plan, lineup = first_that_fits(people)
    check(people, plan, lineup)


def test_everyone_in_a_fixed_team_gives_those_teams_in_list_order():
    people = [Person(team=team) for team in "AAABBBBbCCCC"]
    plan, lineup = first_that_fits(people)
    assert plan.sizes == (3, 5, 4)
    assert worms(lineup) == [(0, 1, 2), (3, 4, 5, 6, 7), (8, 9, 10, 11)]
    assert [team.name for team in lineup.teams] == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        (family("Big", 12) + crowd(23), "“Big” has 12 people"),
        ([Person(team=f"{n}") for n in range(12)] + crowd(23), "names 12 fixed teams"),
        ([Person(team="Red")] * 12 + crowd(23), "“Red” has 12 people"),
        ([Person(team="Red")] * 7, "same fixed team"),
        ([Person(team=team) for team in "AAAAAB"], "“B” has only one"),
        ([Person(group="G", team=team) for team in "AB"] + crowd(8), "fixed teams A and B"),
        (family("A", 2) + family("B", 2) + family("C", 2), "fit the groups into 2 teams"),
        (crowd(5), "at least 6"),
    ],
)
def test_what_cannot_be_honoured_is_named(people, cause):
    assert cause in refusal(first_that_fits, people)


def test_a_plan_for_another_count_is_refused():
    assert "for 35 people, but the list has 36" in refusal(balance, crowd(36), plans(35)[0])


def test_any_mix_of_groups_and_fixed_teams_is_honoured_or_refused():
    honoured = 0
    for seed in range(80):
        chance = Random(seed)
        count, grouped = chance.randint(6, 60), chance.choice([0.3, 0.8, 1])
        people = [
            replace(
                person,
                group=f"{chance.randrange(count // 2)}" if chance.random() < grouped else "",
                team=chance.choice("AB") if chance.random() < 0.05 else "",
            )
            for person in crowd(count, seed)
        ]
        plan = chance.choice(plans(count))
        try:
            lineup = balance(people, plan)
        except Illegal:
            continue
        check(people, plan, lineup)
        honoured += 1
    assert honoured > 50
