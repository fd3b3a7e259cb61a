"""Hats whose wearers have not checked in, and who of those waiting takes each."""

from msgspec import Struct

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import Day
from referee.day.people import presence, roster
from referee.day.people.stature import stretch_cm
from referee.day.races.current import is_racing
from referee.day.schedule import fixtures
from referee.errors import Illegal
from referee.games.wuermeln.roster import FEWEST

# A team and a hat.
Gap = tuple[int, int]


class Gaps(Struct, frozen=True):
    hats: int
    # How many of them `fill_gaps` would fill, and how many `close_gaps` would take out.
    fillable: int
    closable: int


def summary(day: Day) -> Gaps | None:
    if not (found := _gaps(day)):
        return None
    return Gaps(
        len(found), min(len(found), len(_waiting(day))), len(found) - len(_gaps(_closed(day)))
    )


def fill_gaps(day: Day, _command: do.FillGaps, _: Context) -> Day:
    """The team with the fewest people here is served first."""
    gaps, waiting = _gaps(day), _waiting(day)
    if not (gaps and waiting):
        raise Illegal("error.nobody_waiting" if gaps else "error.no_gaps")
    here = {team: _count_here(day, team) for team, _ in gaps}
    # A team of which nobody has come may be late together, so it is served last.
    expected = {team for team in here if not here[team]}
    while gaps and waiting:
        team, hat = gap = min(gaps, key=lambda gap: (gap[0] in expected, here[gap[0]]))
        person = _best_fit(day, gap, waiting)
        day = day.set_team(team, places={**day.teams[team].places, hat: person})
        gaps.remove(gap)
        waiting.remove(person)
        here[team] += 1
    return day


def close_gaps(day: Day, _command: do.CloseGaps, _: Context) -> Day:
    if not _gaps(day):
        raise Illegal("error.no_gaps")
    if (closed := _closed(day)) is day:
        raise Illegal("gaps.stay")
    return closed


def _gaps(day: Day) -> list[Gap]:
    """In the teams of a schedule that has races left. A race's own screen deals with no-shows."""
    schedule = fixtures.current(day) if presence.checked_in(day) else None
    if schedule is None or all(slot.settled for slot in schedule.slots.values()):
        return []
    return [
        (number, hat)
        for number, team in schedule.teams.items()
        if not team.away and not is_racing(day, number)
        for hat, person in team.places.items()
        if presence.is_missing(day, person)
    ]


def _waiting(day: Day) -> list[int]:
    """Everyone who is here and in no team, but those with a job or moving the posts."""
    spare = roster.spare_here(day)
    officials = [person for person in spare if person in day.settings.officials]
    officials.sort(key=lambda person: not roster.has_job(day, person))
    movers = officials[: roster.POST_MOVERS * day.settings.assistants]
    return [person for person in spare if person not in movers and not roster.has_job(day, person)]


def _count_here(day: Day, team: int) -> int:
    return sum(not presence.is_missing(day, n) for n in day.teams[team].places.values())


def _best_fit(day: Day, gap: Gap, waiting: list[int]) -> int:
    """Someone of the team's class or with a companion in it, and then the nearest in size."""
    team = day.teams[gap[0]]
    size = stretch_cm(day.people[team.places[gap[1]]])
    groups = {person.group for person in roster.wearers(day, team.places).values()} - {""}

    def misfit(number: int) -> tuple[bool, bool, float]:
        person = day.people[number]
        return person.club != team.club, person.group not in groups, abs(stretch_cm(person) - size)

    return min(waiting, key=misfit)


def _closed(day: Day) -> Day:
    """A team that would be too short to race keeps its hats, to be filled or marked as gone."""
    teams = {}
    gaps = _gaps(day)
    for number in {team for team, _ in gaps}:
        team, hats = day.teams[number], [hat for each, hat in gaps if each == number]
        if len({*team.crew.hats} - {*hats}) >= FEWEST:
            for hat in hats:
                team = roster.without(team, hat)
            teams[number] = team
    return day.put(teams=teams)
