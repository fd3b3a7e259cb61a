"""A team's day between its races: its line-up, its next race, its hats and its place."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from referee.day.model import Day, derived, is_retired, worms_in
from referee.day.races import current
from referee.day.schedule import fixtures, readiness, standings, titles
from referee.day.schedule.fixtures import Schedule
from referee.day.schedule.slots import Slot
from referee.day.schedule.timetable import Timetable, timetable
from referee.day.teams.head_start import head_starts, ribbons
from referee.desk.views import lineups, names
from referee.desk.views.lineups import Wearer
from referee.games.game import word
from referee.phrase import Phrase


class NextRace(Struct, frozen=True):
    fixture: int
    title: Phrase
    # The course, when there are two.
    track: int | None
    # The races that wait before it on that course.
    ahead: int


class TeamPlace(Struct, frozen=True):
    rank: int
    of: int
    # Whether every race has been run.
    final: bool
    champion: bool


class Agenda(Struct, frozen=True):
    # "ready" to race next, racing "later", "open" whether it races again, or "done".
    status: Literal["ready", "later", "open", "done"]
    line: list[Wearer]
    race: NextRace | None = None
    # With the next race's start alone.
    timetable: Timetable | None = None
    # What to do with the hats, in order.
    hats: list[Phrase] = []
    # What else it should know: a lot, a head start, racing as a guest, or how the day has ended.
    news: list[Phrase] = []
    place: TeamPlace | None = None
    # Whether its last race is still on the tablet.
    just_raced: bool = False


@derived
def agenda(day: Day, team: int) -> Agenda:
    line, last = lineups.line(day, team, public=False), current.latest_race(day, team)
    last = last if last and day.races[last].winner else None
    base = Agenda("open", line, just_raced=last in current.on_tablets(day))
    schedule = fixtures.current(day)
    if schedule is None or team not in schedule.teams:
        return replace(base, status="done") if is_retired(day, team) else base
    if current.is_racing(day, team):
        # The team's race is on hold, so it is not told about its next one yet.
        return base
    table = standings.table(day, schedule.number)
    place = _place(table, team) if last else None
    base = replace(base, place=place, news=_ending(table, team, place) or _lot(schedule, team))
    handing_on = _handing_on(day, schedule, team, last) if last and base.just_raced else []
    if team not in readiness.next_fixtures(day):
        undecided = schedule.places_are_open or team in table.level
        return replace(base, status="open" if undecided else "done", hats=handing_on)
    slot, ahead = readiness.next_fixtures(day)[team]
    fixture, times = slot.fixture, timetable(day)
    track = readiness.track_of(day, slot) if day.settings.courses > 1 else None
    held_up = ahead or any(schedule.slots[n].waiting for n in slot.awaits)
    if times:
        times = replace(times, starts_in={fixture.id: times.starts_in[fixture.id]})
    return replace(
        base,
        status="later" if held_up else "ready",
        race=NextRace(fixture.id, titles.of_fixture(fixture), track, ahead),
        timetable=times,
        news=base.news + _before(day, schedule, slot, team),
        hats=handing_on + (_changing(day, schedule, slot, team, last) if last else []),
    )


def _ending(table: standings.Ranking, team: int, place: TeamPlace | None) -> list[Phrase]:
    if team in table.champions:
        return [Phrase("news.champion")]
    if team in table.level:
        return [Phrase("news.level", n=len(table.level) - 1)]
    return [Phrase("news.place", rank=place.rank, of=place.of)] if place and place.final else []


def _lot(schedule: Schedule, team: int) -> list[Phrase]:
    lot = schedule.final and schedule.final.lot
    if not lot or team not in lot.level:
        return []
    return [Phrase("news.lot_in" if team in lot.drawn else "news.lot_out", n=len(lot.level) - 1)]


def _before(day: Day, schedule: Schedule, slot: Slot, team: int) -> list[Phrase]:
    news = [Phrase("news.guest")] if team in schedule.guests(slot) else []
    ahead = head_starts(day, readiness.track_of(day, slot), slot.lanes)
    if not slot.awaits and (paces := ahead.get(_colour(slot.lanes, team))):
        news.append(Phrase("news.head_start", n=paces))
    lengths = ribbons(day, readiness.track_of(day, slot), slot.lanes)
    if length := lengths.get(_colour(slot.lanes, team)):
        news.append(Phrase("news.ribbons", length=length))
    return news


def _place(table: standings.Ranking, team: int) -> TeamPlace:
    rank = next(row.rank for row in table.rows if row.team == team)
    return TeamPlace(
        rank, len(table.rows), table.finished and not table.level, team in table.champions
    )


def _colour(lanes: dict[str, int], team: int) -> str:
    return worms_in(lanes, team)[0]


def _on_course(day: Day, schedule: Schedule, track: int) -> list[Slot]:
    """What is still to be run there, in order."""
    slots = [s for s in schedule.slots.values() if not s.settled]
    here = (slot for slot in slots if readiness.track_of(day, slot) == track)
    return sorted(here, key=lambda slot: not slot.running)


def _handing_on(day: Day, schedule: Schedule, team: int, last: int) -> list[Phrase]:
    """Tells a team who needs its hats next, for events that have one set of each colour."""
    record = day.races[last]
    colour, following = _colour(record.teams, team), _on_course(day, schedule, record.track)
    if not following or following[0].running:
        return []
    if (other := following[0].lanes.get(colour, team)) == team:
        return []
    title = names.team_title(day, other, [colour], public=True)
    return [Phrase("hats.hand_on", team=title, worm=word(colour))]


def _changing(day: Day, schedule: Schedule, slot: Slot, team: int, last: int) -> list[Phrase]:
    """A new colour is put on once the last race before this one has done with it."""
    old, new = _colour(day.races[last].teams, team), _colour(slot.lanes, team)
    if old == new:
        return []
    order = _on_course(day, schedule, readiness.track_of(day, slot))
    if wearing := [each for each in order[: order.index(slot)] if new in each.lanes]:
        race = titles.of_fixture(wearing[-1].fixture)
        return [Phrase("hats.swap_after", race=race, old=word(old), new=word(new))]
    return [Phrase("hats.swap_now", old=word(old), new=word(new))]
