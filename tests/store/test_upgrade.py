"""What the roster and the competitions make of each state that release 1 handled badly."""

import pytest

from referee.day.model import current_schedule
from referee.day.people import roster
from referee.day.schedule import fixtures, standings
from referee.store.opening import for_reading
from tests.store.saved_events import FORMAT_1, of_format_1, without_judges
from tests.web.local import Local


@pytest.fixture
def upgraded(tmp_path):
    def day(name):
        with for_reading(of_format_1(name, tmp_path)) as file:
            return file.day()

    return day


@pytest.fixture
def served(tmp_path):
    return lambda name: Local(of_format_1(name, tmp_path))


def names(day, team):
    return {hat: p.name for hat, p in roster.wearers(day, day.teams[team].places).items()}


def races_by_competition(day):
    return [
        (
            each.label,
            each.number,
            [n for n, race in day.races.items() if race.competition == number],
        )
        for number, each in day.competitions.items()
    ]


@pytest.mark.parametrize("name", [dump.stem for dump in FORMAT_1])
def test_the_day_agrees_with_its_races_and_nobody_has_two_places(served, name):
    with served(name) as local:
        day = local.ledger.day
        placed = [
            person for team in day.teams.values() for person in team.places.values() if person
        ]
        assert len(placed) == len(set(placed))
        for race, record in day.races.items():
            state = local.ledger.running(race).timeline.state
            assert (record.winner, record.competition is None) == (state.winner, race < 0)
            if record.winner and record.fixture:
                assert record.ground == state.scored_steps
        for team in day.teams:
            theirs = [race for race, record in day.races.items() if team in record.teams.values()]
            for race in [n for n in theirs if n < 0] or theirs[-1:]:
                crews = local.ledger.running(race).timeline.state.crews
                worm = next(worm for worm, n in day.races[race].teams.items() if n == team)
                crew = day.teams[team].crew
                assert (crew.hats, crew.setter) == (crews[worm].hats, crews[worm].setter)


def test_of_two_places_in_one_race_the_later_is_kept(upgraded):
    day = upgraded("two_places")
    assert names(day, 1) == {1: "Mei", 2: "", 3: "Aylin"}
    assert names(day, 2) == {1: "Jonas", 2: "", 3: "Greta"}


def test_someone_who_stood_in_is_back_in_the_team_that_has_yet_to_race(upgraded):
    day = upgraded("two_places_in_heats")
    assert (roster.places(day)[8], roster.places_in(day, 1, 1)[1]) == ((3, 2), 8)


def test_changes_made_in_races_are_on_the_roster_and_can_still_be_undone(served):
    with served("stand_ins") as local:
        day = local.ledger.day
        assert names(day, 1) == {
            1: "Maria",
            2: "Tom",
            3: "Nadia",
            4: "Jonas",
            5: "Mei",
            6: "Quentin",
        }
        assert (names(day, 2)[6], day.teams[2].setter) == ("Wanda", 1)
        assert [day.people[person].name for person in roster.spare(day)] == ["Aylin", "Greta"]
        local.send("undo")
        assert 6 not in local.ledger.day.teams[2].places
        for _ in range(3):
            local.send("undo", race=1)
        assert (names(local.ledger.day, 1)[3], local.ledger.day.teams[2].setter) == ("Aylin", 5)


def test_a_replaced_plan_keeps_its_result_and_gives_up_its_people(upgraded):
    day = upgraded("planned_again")
    assert races_by_competition(day) == [("knockout", 1, [1]), ("knockout", 2, [])]
    assert (day.teams[1].name, roster.places_in(day, 1, 1)) == ("Wrigglers", {1: 1, 2: 2, 3: 3})
    assert {day.teams[team].schedule for team, _ in roster.places(day).values()} == {2}
    assert fixtures.counts(day, 1) and standings.table(day, 1).champion is None


def test_erased_people_are_gone_and_their_ids_are_not_used_again(served):
    with served("erased_names") as local:
        local.send("add_people", people=[{"name": "Ann"}])
        assert list(local.ledger.day.people) == [9, 10, 11, 12]


def test_a_practice_gives_way_to_the_heat_that_its_teams_are_in(served):
    with served("practice_beside_heat") as local:
        assert list(local.ledger.day.races) == [1]
        local.send("bid", local.key_of("team", 2), worm="yellow", face="7")
        assert local.view()["worms"]["yellow"]["ready"]


def test_the_links_of_a_practice_on_an_empty_event_go_on_to_the_race(served):
    with served("practice_on_empty_event") as local:
        keys = local.view()["keys"]
        local.send("end_practice")
        assert local.begin()["keys"] == keys


@pytest.mark.parametrize("name", ["stray_teams", "race_after_plan"])
def test_a_race_beside_the_plan_is_a_competition_of_its_own(upgraded, name):
    day = upgraded(name)
    assert sorted(races_by_competition(day)) == [("live", 1, [1]), ("series", 1, [])]
    assert not fixtures.planned(day).teams.keys() & day.races[1].teams.values()


def test_a_final_that_was_run_on_a_changed_result_is_void(upgraded):
    day = upgraded("changed_heat")
    assert not fixtures.counts(day, 3)
    assert {*fixtures.planned(day).final.lanes.values()} == {2, 3}
    day = upgraded("final_run_again")
    assert [fixtures.counts(day, race) for race in day.races] == [True, True, False, True]
    assert standings.table(day, 1).champion == day.races[4].winning_team


def test_a_last_chance_goes_to_the_team_that_was_deposed(upgraded):
    slots = fixtures.planned(upgraded("last_chance")).slots
    assert (list(slots), {*slots[4].lanes.values()}) == ([1, 2, 4, 3], {1, 4})


def test_rematches_go_on_with_their_series(upgraded):
    day = upgraded("rematches_of_a_plan")
    table = standings.table(day, current_schedule(day))
    assert [(row.team, row.wins) for row in table.rows] == [(1, 2), (3, 1), (2, 0)]


def test_each_side_game_has_standings_of_its_own(upgraded):
    assert races_by_competition(upgraded("table_games")) == [
        ("table", 1, [1, 2]),
        ("table", 2, [3]),
        ("wurm_drin", 1, [4]),
        ("series", 1, [5]),
    ]


def test_a_knock_out_on_two_courses_goes_on_to_its_champion(served):
    with served("knockout_on_two_courses") as local:
        settings = local.ledger.day.settings
        assert (settings.courses, settings.watchers_see, settings.units) == (2, "no_names", "ft")
        for track in (1, 2):
            local.send("win", local.key_of("referee", track), worm="red", by_decision=True)
        local.send("start_fixture", fixture=9)
        local.send("win", worm="red", by_decision=True)
        assert standings.table(local.ledger.day, 1).champion == 1


def test_what_is_read_before_the_upgrade_has_the_keys_that_work_after_it(tmp_path):
    with for_reading(event := of_format_1("ghost_hat", tmp_path)) as file:
        keys = file.day().keys
    with Local(event) as local:
        assert without_judges(local.ledger.day.keys) == without_judges(keys)
