"""The schedule as the plain data of its sheet."""

import time

import printables as paper
from referee.day import occasion
from referee.day.model import Day
from referee.day.schedule import fixtures, readiness, titles
from referee.day.schedule.clock import BREAK
from referee.day.schedule.fixtures import Schedule
from referee.day.schedule.slots import Slot
from referee.day.schedule.timetable import Timetable, timetable
from referee.day.teams.head_start import head_starts, ribbons
from referee.games.wuermeln.model import COLOURS
from referee.phrase import Phrase
from referee.reports import dates
from referee.reports.printed_teams import Words, team_name
from referee.store.ledger import Ledger


def times(ledger: Ledger, words: Words) -> tuple[dict[int, str], str]:
    """By fixture, when it is expected to start and on which of two courses, and then their date.

    Paper may be read days later, so without a start it counts minutes from the next race.
    """
    day = ledger.day
    schedule, table = fixtures.current(day), timetable(day)
    if schedule is None or table is None:
        return {}, ""
    begin, found, days = _next_start(ledger, table), {}, []
    first = min(table.starts_in.values(), default=0)
    for number, seconds in table.starts_in.items():
        shown = Phrase("print.schedule.after", minutes=round((seconds - first) / 60))
        if begin:
            start = occasion.local(day, begin + seconds)
            shown = Phrase("print.schedule.time", time=f"{start:%H:%M}")
            days.append(start.date())
        if day.settings.courses > 1:
            track = readiness.track_of(day, schedule.slots[number])
            shown = Phrase("print.schedule.time.course", time=shown, course=track)
        found[number] = words(shown)
    return found, words(dates.in_words(days))


def _next_start(ledger: Ledger, table: Timetable) -> float | None:
    """The time of day that the timetable counts from, unless the start is unset or long past."""
    if not ledger.day.settings.starts_at:
        return None
    now = time.time()
    due = (
        table.planned / 1000 if table.planned else table.counted_from / 1000 - ledger.clock.ahead()
    )
    return max(due, now) if now < due + BREAK else None


def fixtures_of(day: Day, when: dict[int, str], words: Words) -> tuple[paper.PrintedFixture, ...]:
    schedule = fixtures.current(day)
    if schedule is None:
        return ()

    def fixture(slot: Slot) -> paper.PrintedFixture:
        ahead = head_starts(day, readiness.track_of(day, slot), slot.lanes) if slot.waiting else {}
        cut = ribbons(day, readiness.track_of(day, slot), slot.lanes) if slot.waiting else {}
        drawn = slot.lot.drawn if slot.lot else ()
        known = (
            paper.Runner(
                colour,
                team_name(day, team, words),
                guest=team in schedule.guests(slot),
                by_lot=team in drawn,
                head_start=ahead.get(colour, 0),
                ribbon=words(cut[colour]) if cut else "",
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
