"""Where the day meets a game: starting a race, a move in it, and keeping it true to the roster."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from referee.day import settings
from referee.day.commands import Context
from referee.day.model import Day, Holder, is_retired
from referee.day.people import in_race, roster
from referee.day.races import current, lifecycle
from referee.day.races.opening import Opening, opened
from referee.day.schedule.fixtures import counts
from referee.desk import parsing
from referee.desk.commands import MOVES
from referee.errors import Illegal, NotFound
from referee.games import rules_for
from referee.games.game import Crewed, Game, Joining
from referee.games.timeline import Outcome, Timeline
from referee.store.changes import delta
from referee.store.ledger import Ledger, Running


class Change(Struct, frozen=True):
    """What a command comes to, before it is committed."""

    day: Day
    # The race that it was about, and what it did there.
    race: int | None = None
    outcome: Outcome | None = None
    # What the roster then did to races.
    regroupings: Mapping[int, Outcome] = {}
    running: Mapping[int, Running] = {}
    # What follows in memory once it is on disk.
    afterwards: Callable[[], None] | None = None


def started(opening: Opening, context: Context, rng: Random) -> Change:
    rules = rules_for(opening.game, opening.setup)
    events = rules.start(parsing.convert(opening.setup, rules.SETUP), opening.crews, rng)
    timeline = Timeline.begin(rules, context.seq, events)
    day, race = opened(opening, timeline.state, context)
    return Change(day, race, Outcome(events), running={race: Running(timeline, context.now)})


def played(
    ledger: Ledger, holder: Holder, kind: str, body: bytes, context: Context, rng: Random
) -> Change:
    day, race = ledger.day, context.race
    if race is None:
        raise NotFound("error.no_race")
    before, role = ledger.running(race), current.role_in(day, holder, race)
    rules = before.timeline.game
    if kind not in MOVES[rules]:
        raise Illegal("error.other_game")
    command, newcomer = parsing.move(body, MOVES[rules][kind]), None
    if isinstance(command, Joining):
        hat = getattr(command, "hat", None)
        newcomer = in_race.Newcomer(command.worm, hat, command.person, command.name)
    outcome = before.timeline.decide(role, command, rng)
    if void := current.why_void(day, race):
        raise Illegal(void.key, **void.values)
    after = before.after(outcome, context.now)
    was, state = before.timeline.state, after.timeline.state
    if outcome.undoes is not None:
        day = in_race.taken_back(day, race, outcome.undoes)
    elif _is_crewed(rules):
        day = in_race.taken_on(day, race, after.timeline.outcomes, was.crews, state.crews, newcomer)
    day = lifecycle.with_result(day, race, state, context.now)
    if role.referee and (was.turn, was.phase) != (state.turn, state.phase):
        day = settings.back_to_race(day, race)
    return Change(day, race, outcome, running={race: after})


def regrouped(ledger: Ledger, change: Change, now: float) -> Change:
    """Brings each race that goes on in line with the roster, whichever page changed that."""
    old, day = ledger.day, change.day
    if day is old and not (change.outcome and change.outcome.undoes is not None):
        return change
    regroupings, running = {}, dict(change.running)
    for race in _going_on(old, day, change.race):
        record = day.races[race]
        if race not in running and race not in old.races:
            # A discarded race has been brought back.
            running[race] = ledger.replayed(race, record)
        before = running.get(race) or ledger.running(race)
        rules, state = before.timeline.game, before.timeline.state
        if _is_crewed(rules):
            crews = {worm: roster.crew_of(day, team) for worm, team in record.teams.items()}
            at_hand = roster.listed_assistants(day) >= record.listed_assistants
            if events := rules.regroup(
                state, crews, bool(record.setup.get("assistants")) and at_hand
            ):
                regroupings[race] = Outcome(events)
                running[race] = before.after(regroupings[race], now)
    return replace(change, regroupings=regroupings, running=running)


def _is_crewed(rules: Game) -> TypeGuard[Crewed]:
    return hasattr(rules, "regroup")


def _going_on(old: Day, day: Day, named: int | None) -> list[int]:
    races = {named, *current.on_tablets(day)}
    changed = (team for team in delta(old.teams, day.teams).written if team in old.teams)
    # A setter's new job changes no team, but ends its votes.
    edited = roster.places(day).keys() & delta(old.people, day.people).written
    teams = {*changed, *(roster.places(day)[person][0] for person in edited)}
    races.update(current.latest_race(day, team) for team in teams)
    return [
        race
        for race in sorted(filter(None, races))
        if race in day.races
        and not day.races[race].winner
        and counts(day, race)
        and not any(is_retired(day, team) for team in day.races[race].teams.values())
    ]
