"""A schedule as it stands: who is in each fixture, in which colour, and which run counts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256

from msgspec import Struct

from referee.day.model import Day, Fixture, Lanes, RaceRecord, current_schedule, derived
from referee.day.schedule.scores import scores
from referee.day.teams.plans import FULL_HEAT, MIN_HEAT
from referee.errors import Illegal
from referee.games.wuermeln.model import COLOURS


class Slot(Struct, frozen=True):
    """A fixture with its entrants worked out."""

    fixture: Fixture
    lanes: Lanes
    # The fixtures whose results it waits for, and how many lanes those will fill.
    awaits: tuple[int, ...] = ()
    undecided: int = 0
    # The one run that counts.
    race: int | None = None
    winner: int | None = None
    ended: float = 0
    # Whether no race is needed, as at most one team is left in it.
    walkover: bool = False

    @property
    def settled(self) -> bool:
        return self.walkover or self.winner is not None

    @property
    def waiting(self) -> bool:
        return self.race is None and not self.walkover

    @property
    def running(self) -> bool:
        return self.race is not None and self.winner is None


class Schedule:
    def __init__(self, day: Day, number: int) -> None:
        self.number, self.competition = number, day.competitions[number]
        self.teams = {n: team for n, team in day.teams.items() if team.schedule == number}
        self.absent = tuple(n for n, team in self.teams.items() if team.away)
        self._races = day.races
        self._fixtures = {fixture.id: fixture for fixture in self.competition.fixtures}
        # By fixture, oldest first, void ones too.
        self.runs: defaultdict[int, list[int]] = defaultdict(list)
        for race, record in day.races.items():
            if record.competition == number and record.fixture and not record.cancelled:
                self.runs[record.fixture].append(race)
        self._counting: dict[int, Slot | None] = {}
        self.slots = {n: self._slot(n, self.absent) for n in self._fixtures}
        for slot in list(self.slots.values()):
            if slot.race:
                self._keep_walkovers(slot.fixture, day.races[slot.race].absent)

    @property
    def final(self) -> Slot | None:
        return next((slot for slot in self.slots.values() if slot.fixture.stage == "final"), None)

    def waiting(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.waiting]

    def records(self, slots: Iterable[Slot]) -> list[RaceRecord]:
        return [self._races[slot.race] for slot in slots if slot.race]

    def colours(self) -> dict[int, str]:
        """What each team wears now: the colour of its latest race, or else of its first."""
        started = sorted((slot.race, slot.lanes) for slot in self.slots.values() if slot.race)
        worn = {team: colour for _, lanes in started for colour, team in lanes.items()}
        return {number: worn.get(number, team.colour) for number, team in self.teams.items()}

    def _keep_walkovers(self, fixture: Fixture, absent: Sequence[int]) -> None:
        """Once a race has started on a walkover, the team that was missing comes back too late."""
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
        """The newest run whose teams are the ones that today's results would have sent."""
        for race in reversed(self.runs[fixture.id]):
            record = self._races[race]
            expected = self._entered(fixture, record.absent, record.last_fixture)
            if not expected.awaits and {*expected.lanes.values()} == {*record.teams.values()}:
                ended = record.ended or 0
                return Slot(
                    fixture, record.teams, race=race, winner=record.winning_team, ended=ended
                )
        return None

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
                if team == feeder.winner:
                    enter(lanes, team, colour, absent)
        awaits = [feeder.fixture.id for feeder in feeders if not feeder.settled]
        undecided = len(awaits)
        if fixture.best:
            earlier = (f.id for f in self._fixtures.values() if f.stage != "final")
            league = [self._slot(n, absent) for n in earlier if n <= last_fixture]
            if awaits := [slot.fixture.id for slot in league if not slot.settled]:
                present = len(self.teams) - len(absent) - len(lanes)
                undecided = min(fixture.best, present)
            else:
                self._enter_best(lanes, fixture.best, league, absent)
        lanes = {colour: lanes[colour] for colour in COLOURS if colour in lanes}
        if awaits or len(lanes) >= MIN_HEAT or fixture.stage == "final":
            return Slot(fixture, lanes, tuple(awaits), undecided)
        return Slot(fixture, lanes, winner=next(iter(lanes.values()), None), walkover=True)

    def _enter_best(
        self, lanes: Lanes, count: int, league: list[Slot], absent: Sequence[int]
    ) -> None:
        records = sorted(self.records(league), key=lambda record: record.started)
        score = scores(records)
        rivals = score.keys() - {*absent, *lanes.values()}
        ranked = sorted(rivals, key=lambda team: (score[team].in_league, self.lot(team)))
        worn = {team: colour for record in records for colour, team in record.teams.items()}
        enter_all(lanes, {team: worn[team] for team in ranked[::-1][:count]})

    def lot(self, team: int) -> bytes:
        """Decides between teams that are level, the same way every time."""
        return sha256(f"{self.competition.seed}/{team}".encode()).digest()


def _with_a_lane(feeders: list[Slot], lanes: Lanes, absent: Sequence[int]) -> list[Slot]:
    """A last chance has a gone winner's lane only until that is needed again."""
    gone = (None, *absent, *lanes.values())
    claiming = [slot for slot in feeders if not slot.settled or slot.winner not in gone]
    claiming.sort(key=lambda slot: slot.fixture.stage == "last_chance")
    left_out = claiming[FULL_HEAT - len(lanes) :]
    return [slot for slot in feeders if slot not in left_out]


def enter(lanes: Lanes, team: int, colour: str, absent: Sequence[int] = ()) -> None:
    """Gives a team this colour, or the first that is free."""
    free = [each for each in (colour, *COLOURS) if each not in lanes]
    if free and team not in (*lanes.values(), *absent):
        lanes[free[0]] = team


def enter_all(lanes: Lanes, wishes: dict[int, str]) -> None:
    """As many as possible keep their colour."""
    for team, colour in wishes.items():
        if colour not in lanes:
            enter(lanes, team, colour)
    for team, colour in wishes.items():
        enter(lanes, team, colour)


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


def counts(day: Day, race: int) -> bool:
    """False for a race that was cancelled, run again, or run on a result that has changed."""
    record = day.races[race]
    if record.cancelled or not (record.competition and record.fixture):
        return not record.cancelled
    slot = schedule_of(day, record.competition).slots.get(record.fixture)
    return slot is not None and slot.race == race
