"""Keeping the races that have not started in step with the teams that are there."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from referee.day.model import Day, Fixture, Lanes, RaceRecord, Stage
from referee.day.schedule import fixtures, knockout, league
from referee.day.schedule.fixtures import Schedule, enter, enter_all, with_fixtures
from referee.day.teams.plans import FULL_HEAT


def marked(day: Day, team: int, *, away: bool) -> Day:
    """A team that has gone keeps its lanes, so a league is drawn again only if it must be, or
    if that saves a race.
    """
    day = day.set_team(team, away=away)
    schedule = fixtures.planned(day)
    if schedule.competition.style == "series" and not away and len(schedule.teams) > FULL_HEAT:
        return _series_with(day, [team])
    if schedule.competition.style != "league":
        return day
    drawn = [slot for slot in schedule.slots.values() if _is_drawn(slot.fixture) and not slot.race]
    least = min(league.SMALLEST_RACE, len(schedule.teams) - len(schedule.absent))
    too_small = any(len(slot.lanes) < least for slot in drawn)
    owed = _owed(schedule, [slot.fixture.id for slot in drawn]).values()
    needed = len(league.race_sizes(sum(owed), max(owed))) if any(owed) else 0
    unfit = needed < len(drawn) if away else _owed(schedule, [])[team]
    return redrawn(day) if too_small or unfit else day


def with_late_teams(day: Day, teams: Sequence[int]) -> Day:
    schedule = fixtures.planned(day)
    if schedule.competition.style == "knockout":
        return with_fixtures(day, schedule.number, knockout.with_late_teams(schedule, teams))
    if schedule.competition.style == "league":
        return redrawn(day)
    if _fit_one_race(schedule) and all(slot.race for slot in schedule.slots.values()):
        extra = next_of(schedule, "series", series_lanes(schedule, without=teams))
        day = with_fixtures(day, schedule.number, [*schedule.competition.fixtures, extra])
    return _series_with(day, teams)


def waiting_again(day: Day, race: RaceRecord) -> Day:
    """A series' race that is called off takes in the teams that came while it was on."""
    series = fixtures.current(day)
    if not series or series.number != race.competition or series.competition.style != "series":
        return day
    slot = series.slots.get(race.fixture or 0)
    if not slot or slot.race or slot.fixture.by_hand:
        return day
    present = (team for team in series.teams if team not in series.absent)
    wider = _wider(series, slot.fixture, present)
    planned = [wider if each.id == wider.id else each for each in series.competition.fixtures]
    return day if wider == slot.fixture else with_fixtures(day, series.number, planned)


def series_lanes(schedule: Schedule, without: Sequence[int] = ()) -> Lanes:
    """The lanes of a further race. Teams that have gone keep theirs while there is room."""
    worn = {team: colour for team, colour in schedule.colours().items() if team not in without}
    lanes: Lanes = {}
    for gone in (False, True):
        enter_all(lanes, {team: c for team, c in worn.items() if (team in schedule.absent) == gone})
    return lanes


def room_in_series(schedule: Schedule) -> int | None:
    """How many more teams a series takes before it goes on as a league."""
    if schedule.competition.style != "series":
        return None
    return FULL_HEAT - len(schedule.teams) + len(schedule.absent)


def _fit_one_race(series: Schedule) -> bool:
    return (room_in_series(series) or 0) >= 0


def _series_with(day: Day, teams: Sequence[int]) -> Day:
    schedule = fixtures.planned(day)
    if not _fit_one_race(schedule):
        return redrawn(_as_league(day, schedule))
    slots = schedule.slots.values()
    planned = [s.fixture if s.race else _wider(schedule, s.fixture, teams) for s in slots]
    return with_fixtures(day, schedule.number, planned)


def _wider(series: Schedule, fixture: Fixture, teams: Iterable[int]) -> Fixture:
    """In a full race, each of these teams takes the lane of one that has gone."""
    lanes = dict(fixture.lanes)
    for team in teams:
        gone = [colour for colour in lanes if lanes[colour] in series.absent]
        if gone and len(lanes) == FULL_HEAT and team not in lanes.values():
            del lanes[gone[0]]
        enter(lanes, team, series.teams[team].colour)
    return replace(fixture, lanes=lanes)


def _as_league(day: Day, series: Schedule) -> Day:
    """Without a final, as the series had none."""
    competition = series.competition
    each = min(len(competition.fixtures), league.MOST_RACES_EACH)
    leagues = [other.number for other in day.competitions.values() if other.label == "league"]
    number = max(leagues, default=0) + 1
    changed = replace(
        competition, style="league", label="league", number=number, races_each=each or 1
    )
    return day.put(competitions={series.number: changed})


def redrawn(day: Day) -> Day:
    """New lanes for a league's races that have not started, which keep their ids and numbers."""
    schedule = fixtures.planned(day)
    competition, slots = schedule.competition, schedule.slots.values()
    loose = [slot.fixture.id for slot in slots if _is_drawn(slot.fixture) and not slot.race]
    fixed = [
        slot for slot in slots if slot.fixture.id not in loose and slot.fixture.stage != "final"
    ]
    before = [
        slot.lanes for slot in sorted(fixed, key=lambda slot: (not slot.race, slot.race or 0))
    ]
    # A first draw gives out the colours, and later ones keep them where they can.
    worn = {team: colour for slot in reversed(slots) for colour, team in slot.lanes.items()}
    races = league.draw(_owed(schedule, loose), worn, before, day.settings.courses)
    lanes = dict(zip(loose, races, strict=False))
    kept = [
        replace(fixture, stage="league", lanes=lanes[fixture.id])
        if fixture.id in lanes
        else fixture
        for fixture in competition.fixtures
        if fixture.id in lanes or fixture.id not in loose
    ]
    ids = count(competition.last_fixture + 1)
    last = max((fixture.number for fixture in kept if fixture.stage != "final"), default=0)
    more = [
        Fixture(next(ids), "league", number, lanes=lanes)
        for number, lanes in enumerate(races[len(loose) :], last + 1)
    ]
    return with_fixtures(day, schedule.number, before_the_final(schedule, kept, more))


def before_the_final(
    schedule: Schedule, planned: list[Fixture], more: list[Fixture]
) -> list[Fixture]:
    final = schedule.final
    ids = [fixture.id for fixture in planned]
    place = ids.index(final.fixture.id) if final and not final.race else len(planned)
    return planned[:place] + more + planned[place:]


def _is_drawn(fixture: Fixture) -> bool:
    return fixture.stage != "final" and not fixture.by_hand


def _owed(schedule: Schedule, without: Sequence[int]) -> dict[int, int]:
    """The races that each team that is present would lack without these fixtures."""
    slots = [
        s for n, s in schedule.slots.items() if n not in without and s.fixture.stage != "final"
    ]
    had = Counter(team for slot in slots for team in slot.lanes.values())
    present = (team for team in schedule.teams if team not in schedule.absent)
    return {team: max(0, schedule.competition.races_each - had[team]) for team in present}


def next_of(schedule: Schedule, stage: Stage, lanes: Lanes) -> Fixture:
    """A new fixture, numbered after the others of its kind."""
    alike = ("league", "series") if stage in ("league", "series") else (stage,)
    competition = schedule.competition
    last = max((f.number for f in competition.fixtures if f.stage in alike), default=0)
    return Fixture(competition.last_fixture + 1, stage, last + 1, lanes=lanes)
