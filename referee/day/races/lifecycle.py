"""What becomes of a race: its result, and ending, cancelling, discarding or moving it."""

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import COURSES, Day, RaceRecord, is_practice, is_retired
from referee.day.people import in_race
from referee.day.races import current
from referee.day.schedule import attendance, titles
from referee.day.schedule.fixtures import counts
from referee.errors import Illegal, Malformed, NotFound, Stale
from referee.games.game import State
from referee.games.wuermeln.model import Race


def with_result(day: Day, race: int, state: State, now: float) -> Day:
    """Notes a win or its undo."""
    record, winner = day.races[race], state.winner
    if winner == record.winner:
        return day
    if not winner:
        return day.set_race(race, winner=None, ended=None, ground={}, withdrawn=())
    if isinstance(state, Race):
        withdrawn = tuple(colour for colour in state.worms if colour not in state.running)
        day = day.set_race(race, ground=state.scored_steps, withdrawn=withdrawn)
    raced = {team: day.teams[team].places for team in record.teams.values()}
    # If a win is undone and named again later, the race keeps the people who ran in it.
    raced |= {
        team: places
        for team, places in record.raced.items()
        if is_retired(day, team) or current.latest_race(day, team) != race
    }
    return day.set_race(race, winner=winner, ended=now, raced=raced)


def end_practice(day: Day, _command: do.EndPractice, context: Context) -> Day:
    return without_practice(day, context.track)


def without_practice(day: Day, track: int) -> Day:
    """It leaves no record. No-shows and latecomers are real, so those changes of people stay."""
    if (race := day.track(track).practice) is None:
        return day
    day = in_race.votes_taken_back(day, race)
    return day.put(races={race: None}).set_track(track, practice=None, screen="race")


def follow(day: Day, command: do.Follow, context: Context) -> Day:
    if command.race is None or is_practice(command.race):
        raise Illegal("error.no_race")
    race, record = command.race, day.races[command.race]
    if not record.winner and race not in current.on_tablets(day):
        day = day.set_race(race, track=context.track)
    return _shown(day, race, context.track)


def move_race(day: Day, command: do.MoveRace, context: Context) -> Day:
    race, _ = _unfinished(day, context)
    there = current.going_on(day, command.track)
    if there and there != race:
        raise Illegal("error.course_in_use", track=command.track, race=titles.of_race(day, there))
    day = _off_tablets(day, race).set_race(race, track=command.track)
    return _shown(day.set(courses=max(day.settings.courses, command.track)), race, command.track)


def last_turn(day: Day, command: do.LastTurn, context: Context) -> Day:
    race, _ = _unfinished(day, context)
    return day.set_race(race, last_turn=context.timeline(race).state.turn if command.on else None)


def cancel_race(day: Day, command: do.CancelRace, context: Context) -> Day:
    race, record = _unfinished(day, context)
    if command.step is None:
        raise Malformed("error.no_step")
    if command.step != context.timeline(race).step:
        raise Stale("error.stale")
    return attendance.waiting_again(_off_tablets(day, race).set_race(race, cancelled=True), record)


def discard_race(day: Day, _command: do.DiscardRace, context: Context) -> Day:
    """With it go the teams and the competition that were made just for it."""
    race, record = _named(day, context)
    if not may_discard(day, race):
        raise Illegal("error.result_stands")
    for track in COURSES:
        practice = day.track(track).practice
        if practice and {*day.races[practice].teams.values()} & {*record.teams.values()}:
            day = without_practice(day, track)
    day = attendance.waiting_again(_off_tablets(day, race).put(races={race: None}), record)
    left = day.races.values()
    own = {team for team in record.teams.values() if not day.teams[team].schedule}
    day = day.put(teams=dict.fromkeys(own.difference(*(each.teams.values() for each in left))))
    if record.fixture or any(each.competition == record.competition for each in left):
        return day
    return day.put(competitions={record.competition: None})


def may_discard(day: Day, race: int) -> bool:
    record = day.races[race]
    return not (record.fixture and record.winner and counts(day, race))


def _named(day: Day, context: Context) -> tuple[int, RaceRecord]:
    if context.race is None:
        raise NotFound("error.no_race")
    if is_practice(context.race):
        raise Illegal("error.practice_running")
    return context.race, day.races[context.race]


def _unfinished(day: Day, context: Context) -> tuple[int, RaceRecord]:
    race, record = _named(day, context)
    if record.winner:
        raise Illegal("error.finished")
    if record.cancelled:
        raise Illegal("notice.cancelled", race=titles.of_race(day, race))
    return race, record


def _shown(day: Day, race: int, track: int) -> Day:
    return without_practice(day, track).set_track(track, race=race, screen="race")


def _off_tablets(day: Day, race: int) -> Day:
    on = {number: track for number, track in day.tracks.items() if track.race == race}
    return day.put(tracks={n: replace(track, race=None, screen="race") for n, track in on.items()})
