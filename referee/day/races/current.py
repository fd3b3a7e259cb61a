"""Which race a key is in, and what its screen is told when it is in none that goes on."""

from collections.abc import Iterator

from referee.day.model import (
    COURSE_ROLES,
    COURSES,
    Day,
    Holder,
    derived,
    is_practice,
    is_retired,
    real_races,
    worms_in,
)
from referee.day.people import roster
from referee.day.schedule import readiness, titles
from referee.day.schedule.fixtures import counts, schedule_of
from referee.errors import Forbidden
from referee.games.game import REFEREE, WATCHER, Role
from referee.phrase import Phrase


def team_of(day: Day, holder: Holder) -> int | None:
    """The team of a key. A person's key belongs to whichever team they are in now."""
    if holder.role == "person":
        return (place_of(day, holder.number) or (None,))[0]
    return holder.number if holder.role == "team" else None


def place_of(day: Day, person: int) -> tuple[int, int | None] | None:
    """Their team and hat, or their seat while a tablet shows a small game that they are in."""
    worn = roster.places(day).get(person)
    seat = next((n for n in roster.player_teams(day).get(person, ()) if _showing(day, n)), None)
    if seat is None or (worn and _showing(day, worn[0]) and is_racing(day, worn[0])):
        return worn
    return seat, None


def _showing(day: Day, team: int) -> list[int]:
    """Those of its races that a tablet shows."""
    return [race for race in on_tablets(day) if team in day.races[race].teams.values()]


def race_of(day: Day, holder: Holder) -> int | None:
    """The race that a key follows when it names none."""
    if holder.role in COURSE_ROLES:
        return day.track(holder.number).shown
    team = team_of(day, holder)
    return _race_of_team(day, team) if team else None


@derived
def _race_of_team(day: Day, team: int) -> int | None:
    """The race that a tablet is refereeing it in, or else its latest."""
    shown = [race for race in _showing(day, team) if is_practice(race) or counts(day, race)]
    if refereed := [race for race in shown if is_practice(race) or not day.races[race].winner]:
        return max(refereed)
    if is_retired(day, team):
        return None
    latest, record = latest_race(day, team), day.teams[team]
    on_hold = record.places and latest and not day.races[latest].winner
    # A side game may have been resumed after a later one, and its phones want its own result.
    return max(shown) if shown and not record.schedule and not on_hold else latest


def role_in(day: Day, holder: Holder, race: int) -> Role:
    if holder.role in COURSE_ROLES:
        return REFEREE if holder.role == "referee" else WATCHER
    team = team_of(day, holder)
    worms = tuple(worms_in(day.races[race].teams, team)) if team else ()
    if not worms:
        raise Forbidden("error.not_your_race")
    place = place_of(day, holder.number) if holder.role == "person" else None
    return Role(worms=worms, hat=place[1] if place else None)


def on_tablets(day: Day) -> list[int]:
    return [race for track in COURSES if (race := day.track(track).shown)]


def going_on(day: Day, track: int) -> int | None:
    """The race on a course, while it is unfinished and counts."""
    race = day.track(track).race
    return race if race and not day.races[race].winner and counts(day, race) else None


def latest_race(day: Day, team: int) -> int | None:
    """A team's newest race that counts."""
    return next((race for race in _races_of(day, team) if counts(day, race)), None)


def _races_of(day: Day, team: int) -> Iterator[int]:
    """The newest first, practice aside."""
    return (n for n, race in reversed(real_races(day).items()) if team in race.teams.values())


def is_racing(day: Day, team: int) -> bool:
    race = _race_of_team(day, team)
    return race is not None and not day.races[race].winner


@derived
def worms_of(day: Day, team: int) -> list[str]:
    """What a team wears in the race that it is in, or else in its next, or else in its last."""
    race, upcoming = _race_of_team(day, team), readiness.next_fixtures(day).get(team)
    lanes = day.races[race].teams if race else {day.teams[team].colour: team}
    if upcoming and not is_racing(day, team):
        lanes = upcoming[0].lanes
    return worms_in(lanes, team)


def why_void(day: Day, race: int) -> Phrase | None:
    if counts(day, race):
        return None
    key = "notice.cancelled" if day.races[race].cancelled else "notice.void"
    return Phrase(key, race=titles.of_race(day, race))


def _has_gone_on_without(day: Day, void: int) -> bool:
    """Whether the schedule has run that race again, or needs it no more."""
    record = day.races[void]
    if not (record.competition and record.fixture) or void in on_tablets(day):
        return False
    slot = schedule_of(day, record.competition).slots.get(record.fixture)
    return not (slot and slot.waiting)


@derived
def notice(day: Day, team: int) -> Phrase | None:
    """What has happened to a team whose phones should not show its race, and what to do."""
    race = _race_of_team(day, team)
    if race in on_tablets(day) and (is_practice(race) or not day.races[race].winner):
        return None
    if not day.teams[team].places:
        if race in on_tablets(day):
            return None
        if day.teams[team].player and on_tablets(day):
            return Phrase("notice.sitting_out")
    if is_retired(day, team):
        return Phrase("notice.replanned")
    if day.teams[team].away:
        return Phrase("notice.away")
    newest = next(_races_of(day, team), None)
    if newest and (void := why_void(day, newest)) and not _has_gone_on_without(day, newest):
        return void
    if race is None or race in on_tablets(day):
        return None
    # The team is not told that the referee has moved on while a tablet shows one of its races.
    if day.teams[team].schedule is None and not _showing(day, team):
        return Phrase("notice.moved_on")
    return (
        None if day.races[race].winner else Phrase("notice.paused", race=titles.of_race(day, race))
    )
