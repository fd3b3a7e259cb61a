"""The referee's changes to races that have not started."""

from collections import Counter
from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import MAX_FIXTURES, Context
from referee.day.model import FIRST_ROUND, Day, Fixture, Lanes, Stage
from referee.day.people import roster
from referee.day.schedule import (
    attendance,
    fixtures,
    knockout,
    qualifying,
    series,
    standings,
    titles,
)
from referee.day.schedule.fixtures import Schedule, with_fixtures
from referee.day.schedule.slots import Slot, enter_all
from referee.day.teams.plans import FULL_HEAT, MIN_HEAT
from referee.errors import Illegal, Malformed

Entrants = Sequence[int | None]


def set_series(day: Day, command: do.Series, _: Context) -> Day:
    return series.of_length(day, command.races)


def mark_away(day: Day, command: do.MarkAway, _: Context) -> Day:
    if roster.active_team(day, command.team).schedule is None:
        raise Illegal("error.not_in_schedule")
    return attendance.marked(day, command.team, away=command.away)


def last_chance(day: Day, command: do.LastChance, _: Context) -> Day:
    """One more race among beaten teams, for a free lane in the final."""
    schedule = fixtures.current(day)
    if not (
        schedule and schedule.competition.style == "knockout" and knockout.open_final(schedule)
    ):
        raise Illegal("error.final_full")
    if not _is_last_chance(schedule, command.teams):
        raise Illegal("error.not_beaten")
    return _saved(day, schedule, _added(schedule, command.teams))


def edit_fixture(day: Day, command: do.EditFixture, _: Context) -> Day:
    schedule, teams, number = fixtures.planned(day), command.teams, command.fixture
    if number is None:
        if not teams:
            raise Malformed("error.edit_what")
        planned, number = _added(schedule, teams), schedule.competition.last_fixture + 1
    else:
        slot = _unstarted(schedule, number)
        if teams is None and command.before is UNSET:
            raise Malformed("error.edit_what")
        if teams == ():
            return _called_off(_saved(day, schedule, _removed(schedule, number)), schedule, slot)
        changed = _lined_up(schedule, slot, teams) if teams else slot.fixture
        planned = [changed if f.id == number else f for f in schedule.competition.fixtures]
    if command.before is not UNSET:
        planned = _moved(planned, number, _stored(schedule, command.before))
    day = _saved(day, schedule, planned)
    return _with_a_race_more(day, schedule) if command.fixture is None else day


def _stored(schedule: Schedule, fixture: int | None) -> int | None:
    """A league's semi-finals come just before its final."""
    is_semi = fixture in schedule.slots and not qualifying.is_stored(fixture or 0)
    return schedule.final.fixture.id if is_semi and schedule.final else fixture


def _planned_for_each(schedule: Schedule) -> Counter[int]:
    return Counter(n for slot in schedule.of_stage(*FIRST_ROUND) for n in slot.lanes.values())


def _with_a_race_more(day: Day, old: Schedule) -> Day:
    """An added race counts only once every team has one more."""
    if old.competition.style == "knockout":
        return day
    planned = _planned_for_each(fixtures.planned(day))
    for_all = all(planned[team] > old.due for team in old.present)
    return day.set_competition(old.number, races_each=old.due + for_all)


def _called_off(day: Day, old: Schedule, slot: Slot) -> Day:
    """Its teams miss that race. Once every team misses one, all are due one less."""
    if slot.fixture.stage not in ("league", "series"):
        return day
    planned = _planned_for_each(fixtures.planned(day))
    due = max(1, min(old.due, max(planned.values(), default=0)))
    off = Counter(old.competition.called_off)
    off.update(team for team in slot.lanes.values() if planned[team] + off[team] < old.due)
    off.subtract(dict.fromkeys(off, old.due - due))
    return day.set_competition(old.number, races_each=due, called_off=dict(+off))


def _saved(day: Day, old: Schedule, planned: list[Fixture]) -> Day:
    if len(planned) > MAX_FIXTURES:
        raise Illegal("error.too_many_races", n=MAX_FIXTURES)
    day = with_fixtures(day, old.number, planned)
    for slot in old.slots.values():
        if slot.race and not fixtures.counts(day, slot.race):
            raise Illegal("error.run_on_it", race=titles.of_fixture(slot.fixture))
    return day


def _unstarted(schedule: Schedule, fixture: int) -> Slot:
    if fixture not in schedule.slots:
        raise Illegal("error.no_fixture")
    if schedule.slots[fixture].race:
        raise Illegal("error.fixture_started")
    if not qualifying.is_stored(fixture):
        raise Illegal("error.semi_of_league")
    return schedule.slots[fixture]


def _is_last_chance(schedule: Schedule, teams: Entrants) -> bool:
    return len({*teams}) == len(teams) and {*teams} <= {*standings.beaten(schedule)}


def _added(schedule: Schedule, teams: Entrants) -> list[Fixture]:
    style = schedule.competition.style
    stage: Stage = "league" if style == "league" else "series" if style == "series" else "heat"
    if stage == "heat" and knockout.open_final(schedule) and _is_last_chance(schedule, teams):
        stage = "last_chance"
    new = _lined_up(schedule, Slot(fixtures.next_of(schedule, stage, {}), {}), teams)
    if stage == "last_chance":
        return knockout.with_last_chance(schedule, new)
    return fixtures.before_the_final(schedule, [*schedule.competition.fixtures], [new])


def _lined_up(schedule: Schedule, slot: Slot, teams: Entrants) -> Fixture:
    """A team that qualified keeps its lane as a qualifier, so a changed result still counts."""
    fixture, named = slot.fixture, [team for team in teams if team is not None]
    _check_entrants(schedule, named)
    undecided = len(teams) - len(named)
    if len(teams) < MIN_HEAT:
        raise Illegal("error.too_few_teams")
    if undecided and not slot.undecided:
        raise Illegal("error.all_decided")
    if undecided > slot.undecided:
        raise Illegal("error.nothing_undecided", n=slot.undecided)
    winners = {n: schedule.slots[n].winner for n in fixture.winners_of}
    feeders = [n for n in winners if winners[n] in named]
    feeders += [n for n in winners if n in slot.awaits][:undecided]
    qualified, best = {winners[n] for n in feeders}, undecided if fixture.best else 0
    by_rank = {*slot.lanes.values()} - {*fixture.lanes.values()} if fixture.best else set()
    if by_rank and by_rank <= {*named}:
        qualified, best = {*by_rank}, len(by_rank)
    lanes: Lanes = {colour: team for colour, team in slot.lanes.items() if team in named}
    enter_all(lanes, schedule.wishes(named))
    if not all(map(qualifying.is_stored, fixture.winners_of)):
        # A league's final is stored with `best`, because its semi-finals are derived from that.
        if len(feeders) < len(winners) - sum(team in schedule.absent for team in winners.values()):
            raise Illegal("error.semi_of_league")
        fixture, feeders, best = replace(fixture, round=2), [], FULL_HEAT
    return replace(
        fixture,
        lanes={colour: team for colour, team in lanes.items() if team not in qualified},
        winners_of=tuple(feeders),
        best=best,
        winners_then=knockout.winners_before(schedule, fixture),
        by_hand=True,
    )


def _check_entrants(schedule: Schedule, teams: list[int]) -> None:
    if len({*teams}) < len(teams):
        raise Illegal("error.team_twice")
    for team in teams:
        if team not in schedule.teams:
            raise Illegal("error.not_in_schedule")
        if team in schedule.absent:
            raise Illegal("error.team_away", number=schedule.teams[team].number or 0)


def _removed(schedule: Schedule, number: int) -> list[Fixture]:
    return [
        replace(
            fixture,
            winners_of=tuple(n for n in fixture.winners_of if n != number),
            winners_then={n: team for n, team in fixture.winners_then.items() if n != number},
        )
        for fixture in schedule.competition.fixtures
        if fixture.id != number
    ]


def _moved(planned: list[Fixture], number: int, before: int | None) -> list[Fixture]:
    by_id = {fixture.id: fixture for fixture in planned}
    if before is not None and before not in by_id:
        raise Illegal("error.no_fixture")
    if before == number:
        return planned
    order = [n for n in by_id if n != number]
    order.insert(len(order) if before is None else order.index(before), number)
    for place, fixture in enumerate(by_id[n] for n in order):
        later = order[place + 1 :]
        needs = [n for n in later if n in fixture.winners_of or _awaits(fixture, by_id[n])]
        if needs and number in (fixture.id, *needs):
            first, then = (titles.of_fixture(each) for each in (by_id[needs[0]], fixture))
            raise Illegal("error.must_follow", first=first, then=then)
    return [by_id[n] for n in order]


def _awaits(final: Fixture, other: Fixture) -> bool:
    return bool(final.best) and other.stage in (*FIRST_ROUND, "playoff")
