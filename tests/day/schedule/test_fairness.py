"""The test of every ruling: nobody gains by going home, coming late or racing more often."""

from hypothesis import given
from hypothesis import strategies as st

from referee.day.model import Fixture, RaceRecord
from referee.day.schedule.scores import level_groups, tallies
from referee.day.schedule.slots import Slot
from referee.games.wuermeln.model import COLOURS

TEAMS, US = range(1, 8), 1


@st.composite
def races(draw):
    """Its teams with their steps, its winner, and who withdrew."""
    teams = draw(st.lists(st.sampled_from(TEAMS), min_size=3, max_size=5, unique=True))
    steps = {team: draw(st.integers(0, 30)) for team in teams}
    winner, *others = draw(st.permutations(teams))
    return steps, winner, draw(st.sets(st.sampled_from(others), max_size=1))


DAYS, DUE = st.lists(races(), min_size=1, max_size=10), st.integers(1, 4)


def tallied(day, due, missing=()):
    """The others' results stay as they were in the races that we miss."""
    slots = []
    for number, (steps, winner, withdrawn) in enumerate(day, 1):
        lanes = dict(zip(COLOURS, steps, strict=False))
        worm = {team: colour for colour, team in lanes.items()}
        record = RaceRecord(
            "wuermeln",
            {},
            lanes,
            1,
            winner=worm[winner],
            ground={worm[team]: steps[team] for team in steps},
            withdrawn=tuple(worm[team] for team in withdrawn),
        )
        there = {c: team for c, team in lanes.items() if team != US or number not in missing}
        fixture = Fixture(number, "league", number)
        slots.append(Slot(fixture, there, race=number, record=record, winner=winner))
    return tallies(TEAMS, due, slots)


def place(found):
    groups = level_groups({team: tally.merit for team, tally in found.items()})
    return 1 + sum(map(len, groups[: next(n for n, group in enumerate(groups) if US in group)]))


@given(DAYS, DUE, st.integers(1, 10))
def test_going_home_never_improves_a_place(day, due, gone_from):
    assert place(tallied(day, due, range(gone_from, 11))) >= place(tallied(day, due))


@given(DAYS, st.integers(1, 10))
def test_coming_late_never_improves_a_place(day, here_from):
    due = max(1, sum(US in steps for steps, *_ in day))
    assert place(tallied(day, due, range(here_from))) >= place(tallied(day, due))


@given(DAYS, DUE, races())
def test_a_guest_keeps_its_wins_and_its_score(day, due, extra):
    before, after = tallied(day, due), tallied([*day, extra], due)
    for team in extra[0]:
        is_guest = len(day) + 1 in after[team].guest_in
        assert is_guest == (before[team].races == due)
        assert not is_guest or after[team].merit == before[team].merit


@given(DAYS, DUE)
def test_only_a_team_that_has_won_every_race_scores_100(day, due):
    for tally in tallied(day, due).values():
        assert all(0 <= score <= 99 or score == 100 for score in tally.scores)
        assert tally.scores.count(100) <= tally.wins <= tally.races <= due
