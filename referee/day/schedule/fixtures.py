"""A schedule as it stands: who is in each fixture, in which colour, and which run counts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from referee.day.model import (
    FIRST_ROUND,
    Day,
    Fixture,
    Lanes,
    RaceRecord,
    Stage,
    current_schedule,
    derived,
)
from referee.day.schedule import qualifying
from referee.day.schedule.scores import Tally, tallies
from referee.day.schedule.slots import Lot, Slot, enter, enter_all
from referee.day.teams.plans import FULL_HEAT, MIN_HEAT
from referee.errors import Illegal
from referee.games.wuermeln.model import COLOURS


class Schedule:
    def __init__(self, day: Day, number: int) -> None:
        self.number, self.competition = number, day.competitions[number]
        self.teams = {n: team for n, team in day.teams.items() if team.schedule == number}
        self.absent = tuple(n for n, team in self.teams.items() if team.away)
        self.present = [n for n, team in self.teams.items() if not team.away]
        self._races = day.races
        self._fixtures = {fixture.id: fixture for fixture in self.competition.fixtures}
        # By fixture, oldest first, void ones too.
        self.runs: defaultdict[int, list[int]] = defaultdict(list)
        for race, record in day.races.items():
            if record.competition == number and record.fixture and not record.cancelled:
                self.runs[record.fixture].append(race)
        self._counting: dict[int, Slot | None] = {}
        # A league's unbeaten teams, if they are too many for its final.
        self.semi_finalists: tuple[int, ...] = ()
        self._add_semi_finals()
        self.slots = {n: self._slot(n, self.absent) for n in self._fixtures}
        for slot in list(self.slots.values()):
            if slot.record:
                self._keep_walkovers(slot.fixture, slot.record.absent)

    @property
    def final(self) -> Slot | None:
        return next(iter(self.of_stage("final")), None)

    @cached_property
    def places_are_open(self) -> bool:
        """Whether a league still has to show who goes on."""
        return any(slot.fixture.best and slot.awaits for slot in self.slots.values())

    @cached_property
    def due(self) -> int:
        """How many races count for each team. In a knock-out that is its heat."""
        if self.competition.style == "knockout":
            return 1
        stages = [fixture.stage for fixture in self.competition.fixtures]
        return self.competition.races_each or stages.count("series")

    @cached_property
    def tallies(self) -> dict[int, Tally]:
        return tallies(self.teams, self.due, self.of_stage(*FIRST_ROUND))

    def guests(self, slot: Slot) -> list[int]:
        """The teams for which this race does not count."""
        teams, fixture = slot.lanes.values(), slot.fixture
        if self.competition.style == "knockout":
            return [n for n in teams if fixture.stage == "extra" and self.tallies[n].races]
        return [n for n in teams if fixture.id in self.tallies[n].guest_in]

    def of_stage(self, *stages: Stage) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.fixture.stage in stages]

    def waiting(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.waiting]

    def records(self) -> list[RaceRecord]:
        """Of the runs that count, in the order in which they were started."""
        return [self._races[n] for n in sorted(s.race for s in self.slots.values() if s.race)]

    def colours(self) -> dict[int, str]:
        """What each team wears now: the colour of its latest race, or else of its first."""
        return self._worn(self.slots.values())

    def wishes(self, teams: Iterable[int]) -> dict[int, str]:
        """The colours that these teams should have in a further race, if those are free."""
        return self._wishes(teams, self.slots.values())

    def results_behind(self, fixture: Fixture) -> dict[int, int]:
        """The winners of all the races from which this one's teams follow."""
        earlier = {*fixture.winners_of, *fixture.winners_then}
        if fixture.best or not qualifying.is_stored(fixture.id):
            earlier |= {slot.fixture.id for slot in self.of_stage(*FIRST_ROUND, "playoff")}
        results: dict[int, int] = {}
        for slot in (self.slots[n] for n in sorted(earlier)):
            results |= self.results_behind(slot.fixture)
            results |= {slot.fixture.id: slot.winner} if slot.winner else {}
        return results

    def _worn(self, slots: Iterable[Slot]) -> dict[int, str]:
        started = sorted((slot.race, slot.lanes) for slot in slots if slot.race)
        worn = {team: colour for _, lanes in started for colour, team in lanes.items()}
        return {number: worn.get(number, team.colour) for number, team in self.teams.items()}

    def _wishes(self, teams: Iterable[int], slots: Iterable[Slot]) -> dict[int, str]:
        worn = self._worn(() if self.competition.class_colours else slots)
        return {team: worn[team] for team in teams}

    def _add_semi_finals(self) -> None:
        final = next((f for f in self._fixtures.values() if f.best == FULL_HEAT), None)
        if final is None:
            return
        league = self._league(self.absent, self.competition.last_fixture)
        unbeaten, still_open = self._unbeaten(final, league)
        if len(unbeaten) + (still_open or 0) <= FULL_HEAT:
            return
        if still_open is None:
            self.semi_finalists = unbeaten
            later = qualifying.with_semi_finals(final, self._wishes(unbeaten, league))
        else:
            later = qualifying.with_open_semi_finals(final, len(unbeaten) + still_open)
        order = [each for f in self._fixtures.values() for each in (later if f is final else [f])]
        self._fixtures = {fixture.id: fixture for fixture in order}

    def _unbeaten(self, final: Fixture, league: list[Slot]) -> tuple[tuple[int, ...], int | None]:
        """The unbeaten teams, and while the league goes on, how many more there will be."""
        later = [n for n in self.runs if n == final.id or not qualifying.is_stored(n)]
        for race in sorted((race for n in later for race in self.runs[n]), reverse=True):
            if self._stands(self._races[race], among={slot.fixture.id for slot in league}):
                return self._races[race].semi_finalists, None
        tally = self._league_tallies(league)
        unbeaten = tuple(
            n for n in self.present if qualifying.sure_of_a_lane(tally[n], self.teams[n])
        )
        if all(slot.settled for slot in league):
            return unbeaten, None
        # With one race each, every winner is unbeaten.
        first_timers = {n for n in self.present if tally[n].to_come and not self.teams[n].late}
        open_ = [s for s in league if not s.settled and first_timers & {*s.lanes.values()}]
        return unbeaten, len(open_) if self.due == 1 else 0

    def _league(self, absent: Sequence[int], last_fixture: int) -> list[Slot]:
        """The races that a league's final waits for."""
        planned = (f for f in self._fixtures.values() if f.stage in (*FIRST_ROUND, "playoff"))
        return [self._slot(f.id, absent) for f in planned if f.id <= last_fixture]

    def _league_tallies(self, league: list[Slot]) -> dict[int, Tally]:
        return tallies(self.teams, self.due, (s for s in league if s.fixture.stage != "playoff"))

    def _keep_walkovers(self, fixture: Fixture, absent: Sequence[int]) -> None:
        """Keeps each walkover that a started race relies on, even if the missing team is back."""
        for feeder in fixture.winners_of:
            if not self.slots[feeder].race:
                self.slots[feeder] = self._slot(feeder, absent)
                self._keep_walkovers(self._fixtures[feeder], absent)

    def _slot(self, fixture: int, absent: Sequence[int]) -> Slot:
        if fixture not in self._counting:
            self._counting[fixture] = self._counting_run(self._fixtures[fixture])
        newest = self.competition.last_fixture
        return self._counting[fixture] or self._entered(self._fixtures[fixture], absent, newest)

    def _counting_run(self, fixture: Fixture) -> Slot | None:
        """The newest run that stands, or whose teams are those that today's results would send."""
        for race in reversed(self.runs[fixture.id]):
            record = self._races[race]
            expected = self._entered(fixture, record.absent, record.last_fixture)
            same = not expected.awaits and {*expected.lanes.values()} == {*record.teams.values()}
            if same or self._stands(record, among=self._fixtures.keys()):
                winner, lot = record.winning_team, expected.lot if same else None
                return Slot(fixture, record.teams, race=race, record=record, winner=winner, lot=lot)
        return None

    def _stands(self, record: RaceRecord, among: Iterable[int]) -> bool:
        """Whether no race behind this run has another winner. One that is open again has none."""
        return bool(record.rests_on) and all(
            self._slot(n, record.absent).winner in (None, record.rests_on[n])
            for n in record.rests_on.keys() & among
        )

    def _entered(self, fixture: Fixture, absent: Sequence[int], last_fixture: int) -> Slot:
        # A beaten team that turns out to have won hands its lane to the one that it deposed.
        deposed = {self._slot(n, absent).winner: was for n, was in fixture.winners_then.items()}
        lanes: Lanes = {}
        for colour, team in fixture.lanes.items():
            enter(lanes, deposed.get(team, team), colour, absent)
        feeders = _with_a_lane([self._slot(n, absent) for n in fixture.winners_of], lanes, absent)
        # In the order of qualifying, so that a colour once promised is kept.
        for feeder in sorted(feeders, key=lambda slot: slot.ended):
            for colour, team in feeder.lanes.items():
                if team == feeder.winner and not (feeder.walkover and self.teams[team].late):
                    enter(lanes, team, colour, absent)
        awaits = [feeder.fixture.id for feeder in feeders if not feeder.settled]
        undecided, lot = len(awaits), None
        if fixture.best:
            league = self._league(absent, last_fixture)
            if awaits := [slot.fixture.id for slot in league if not slot.settled]:
                undecided = min(fixture.best, len(self.teams) - len(absent) - len(lanes))
            else:
                lot = self._enter_best(lanes, fixture.best, league, absent)
        lanes = {colour: lanes[colour] for colour in COLOURS if colour in lanes}
        if awaits or len(lanes) >= MIN_HEAT:
            return Slot(fixture, lanes, tuple(awaits), undecided, lot=lot)
        return Slot(fixture, lanes, winner=next(iter(lanes.values()), None), walkover=True)

    def _enter_best(
        self, lanes: Lanes, count: int, league: list[Slot], absent: Sequence[int]
    ) -> Lot | None:
        tally, out = self._league_tallies(league), {*absent, *lanes.values()}
        best, lot = qualifying.best_teams(
            {n: tally[n] for n in self.teams if tally[n].races and n not in out},
            self.teams,
            min(count, FULL_HEAT - len(lanes)),
            [slot for slot in league if slot.fixture.stage == "playoff"],
            self.competition.seed,
        )
        enter_all(lanes, self._wishes(best, league))
        return lot


def _with_a_lane(feeders: list[Slot], lanes: Lanes, absent: Sequence[int]) -> list[Slot]:
    """The feeders that get a lane. A last chance gives way to a heat's winner who has come back."""
    gone = (None, *absent, *lanes.values())
    claiming = [slot for slot in feeders if not slot.settled or slot.winner not in gone]
    claiming.sort(key=lambda slot: slot.fixture.stage == "last_chance")
    left_out = claiming[FULL_HEAT - len(lanes) :]
    return [slot for slot in feeders if slot not in left_out]


@derived
def schedule_of(day: Day, competition: int) -> Schedule:
    return Schedule(day, competition)


def current(day: Day) -> Schedule | None:
    number = current_schedule(day)
    return schedule_of(day, number) if number else None


def planned(day: Day) -> Schedule:
    if (schedule := current(day)) is None:
        raise Illegal("error.no_schedule")
    return schedule


def with_fixtures(day: Day, competition: int, fixtures: Sequence[Fixture]) -> Day:
    last = max([day.competitions[competition].last_fixture, *(fixture.id for fixture in fixtures)])
    return day.set_competition(competition, fixtures=tuple(fixtures), last_fixture=last)


def next_of(schedule: Schedule, stage: Stage, lanes: Lanes) -> Fixture:
    """A new fixture, numbered after the others of its kind."""
    alike = ("league", "series") if stage in ("league", "series") else (stage,)
    competition = schedule.competition
    last = max((f.number for f in competition.fixtures if f.stage in alike), default=0)
    return Fixture(competition.last_fixture + 1, stage, last + 1, lanes=lanes)


def before_the_final(
    schedule: Schedule, planned: list[Fixture], more: list[Fixture]
) -> list[Fixture]:
    final = schedule.final
    ids = [fixture.id for fixture in planned]
    place = ids.index(final.fixture.id) if final and not final.race else len(planned)
    return planned[:place] + more + planned[place:]


def counts(day: Day, race: int) -> bool:
    """False for a race that was cancelled, run again, or run on a result that has changed."""
    record = day.races[race]
    if record.cancelled or not (record.competition and record.fixture):
        return not record.cancelled
    slot = schedule_of(day, record.competition).slots.get(record.fixture)
    return slot is not None and slot.race == race


def guests_in(day: Day, race: int) -> list[int]:
    record = day.races[race]
    if not (record.competition and record.fixture and counts(day, race)):
        return []
    schedule = schedule_of(day, record.competition)
    return schedule.guests(schedule.slots[record.fixture])
