"""The schedule as the plain data of its sheet."""

import time

import printables as paper
from referee.day.model import Day
from referee.day.schedule import fixtures, readiness, titles
from referee.day.schedule.fixtures import Schedule
from referee.day.schedule.slots import Slot
from referee.day.schedule.timetable import forecast_of
from referee.day.teams.head_start import head_starts
from referee.games.wuermeln.model import COLOURS
from referee.phrase import Phrase
from referee.reports.printed_teams import Words, team_name


def times(day: Day, now: float, words: Words) -> dict[int, str]:
    """By fixture, when it is expected to start, and where if there are two courses."""
    schedule, forecast = fixtures.current(day), forecast_of(day, now)
    if schedule is None or forecast is None:
        return {}
    found = {}
    for number, start in forecast.starts.items():
        shown = time.strftime("%H:%M", time.localtime(time.time() + start - now))
        track = readiness.track_of(day, schedule.slots[number])
        key = "print.schedule.time.course" if day.settings.courses > 1 else "print.schedule.time"
        found[number] = words(Phrase(key, time=shown, course=track))
    return found


def fixtures_of(day: Day, when: dict[int, str], words: Words) -> tuple[paper.PrintedFixture, ...]:
    schedule = fixtures.current(day)
    if schedule is None:
        return ()

    def fixture(slot: Slot) -> paper.PrintedFixture:
        ahead = head_starts(day, readiness.track_of(day, slot), slot.lanes) if slot.waiting else {}
        drawn = slot.lot.drawn if slot.lot else ()
        known = (
            paper.Runner(
                colour,
                team_name(day, team, words),
                guest=team in schedule.guests(slot),
                by_lot=team in drawn,
                head_start=ahead.get(colour, 0),
            )
            for colour, team in slot.lanes.items()
        )
        return paper.PrintedFixture(
            words(titles.of_fixture(slot.fixture)),
            (*known, *_undecided(schedule, slot, words)),
            when.get(slot.fixture.id, ""),
            next((colour for colour, team in slot.lanes.items() if team == slot.winner), None),
        )

    return tuple(fixture(slot) for slot in schedule.slots.values() if not slot.walkover)


def _undecided(schedule: Schedule, slot: Slot, words: Words) -> list[paper.Runner]:
    """They have no colour yet, as a winner keeps its own if that is free."""
    if slot.fixture.best and slot.fixture.stage == "semi":
        sources = [Phrase("print.schedule.unbeaten")] * slot.undecided
    elif slot.fixture.best:
        places = range(1, slot.undecided + 1)
        sources = [Phrase("print.schedule.best", place=place) for place in places]
    else:
        races = (titles.of_fixture(schedule.slots[number].fixture) for number in slot.awaits)
        sources = [Phrase("print.schedule.winner", race=race) for race in races]
    return [paper.Runner("", words(source)) for source in sources[: len(COLOURS) - len(slot.lanes)]]
