"""Heats whose winners go on until one race is left."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from referee.day.model import Fixture, Lanes, Stage
from referee.day.schedule import standings
from referee.day.schedule.fixtures import Schedule, Slot, enter
from referee.day.teams.plans import FULL_HEAT, MIN_HEAT, heats_of
from referee.games.wuermeln.model import COLOURS


def drawn(heats: Sequence[Lanes]) -> list[Fixture]:
    first = [Fixture(n, "heat", n, lanes=lanes) for n, lanes in enumerate(heats, 1)]
    return first + _later_rounds([heat.id for heat in first], count(len(first) + 1))


def _later_rounds(feeding: list[int], ids: Iterator[int]) -> list[Fixture]:
    fixtures: list[Fixture] = []
    for round_ in count(2):
        groups = heats_of(len(feeding))
        stage: Stage = "semi" if len(groups) > 1 else "final"
        new = [
            Fixture(next(ids), stage, n, round_, winners_of=tuple(feeding[i] for i in group))
            for n, group in enumerate(groups, len(fixtures) + 1 if stage == "semi" else 1)
        ]
        fixtures += new
        if stage == "final":
            break
        feeding = [fixture.id for fixture in new]
    return fixtures


def with_late_teams(schedule: Schedule, teams: Sequence[int]) -> list[Fixture]:
    """They get heats of their own. One team alone joins a heat that has not started."""
    fixtures = {fixture.id: fixture for fixture in schedule.competition.fixtures}
    heats = [slot for slot in schedule.waiting() if slot.fixture.stage == "heat"]
    if len(teams) < MIN_HEAT and heats:
        heat = min(reversed(heats), key=lambda slot: len(slot.fixture.lanes)).fixture
        lanes = dict(heat.lanes)
        if len(lanes) < FULL_HEAT:
            enter(lanes, teams[0], COLOURS[0])
            return [*(fixtures | {heat.id: replace(heat, lanes=lanes)}).values()]
        teams = [*(lanes.pop(colour) for colour in list(lanes)[-2:]), *teams]
        fixtures[heat.id] = replace(heat, lanes=lanes)
    ids = count(schedule.competition.last_fixture + 1)
    last = max((f.number for f in fixtures.values() if f.stage == "heat"), default=0)
    new = [
        Fixture(
            next(ids), "heat", n, lanes=dict(zip(COLOURS, (teams[i] for i in heat), strict=False))
        )
        for n, heat in enumerate(heats_of(len(teams)), last + 1)
    ]
    first = [fixture for fixture in fixtures.values() if fixture.round == 1]
    later = [slot for slot in schedule.slots.values() if slot.fixture.round > 1]
    return first + new + _fed(later, [heat.id for heat in new], first, ids)


def _fed(
    later: list[Slot], heats: list[int], first: list[Fixture], ids: Iterator[int]
) -> list[Fixture]:
    """The later rounds, with lanes for the winners of more heats."""
    fixtures = {slot.fixture.id: slot.fixture for slot in later}
    free = [
        slot.fixture.id
        for slot in sorted(later, key=lambda slot: slot.fixture.round)
        if not slot.race and slot.fixture.stage in ("semi", "final")
        for _ in range(FULL_HEAT - len(slot.fixture.lanes) - len(slot.fixture.winners_of))
    ]
    if len(free) < len(heats) and not any(slot.race for slot in later):
        return _later_rounds([*(fixture.id for fixture in first), *heats], ids)
    # Once a later round has begun, winners for whom it has no lane have still had their race.
    for heat, fixture in zip(heats, free, strict=False):
        fixtures[fixture] = replace(
            fixtures[fixture], winners_of=(*fixtures[fixture].winners_of, heat)
        )
    return list(fixtures.values())


def open_final(schedule: Schedule) -> Slot | None:
    """The final, while it has a lane to give."""
    final = schedule.final
    return final if final and final.waiting and free_lanes(final) else None


def free_lanes(slot: Slot) -> int:
    return FULL_HEAT - len(slot.lanes) - slot.undecided


def fillers(schedule: Schedule) -> list[int]:
    """The best beaten teams, for the lanes that a final would leave empty."""
    final = open_final(schedule)
    return standings.beaten(schedule)[: free_lanes(final)] if final and not final.awaits else []
