"""What a command must not do in passing, unless its sender has agreed to it."""

from referee.day.model import COURSES, Day, current_schedule
from referee.day.races import current
from referee.day.schedule import fixtures, titles
from referee.desk.parsing import Envelope
from referee.errors import NeedsConsent


def check(old: Day, new: Day, command: Envelope, track: int) -> None:
    if new is old:
        return
    for other in COURSES if not command.end_races else ():
        race = current.going_on(old, other)
        still_on = race in [new.track(number).race for number in COURSES]
        if race and other != track and race != command.race and not still_on:
            raise NeedsConsent("consent.other_course", track=other, race=titles.of_race(old, race))
    if command.ask_first and (voided := _voided(old, new, command.race)):
        races = [titles.of_race(old, race) for race in voided]
        raise NeedsConsent("consent.void", races=races, n=len(races))


def _voided(old: Day, new: Day, named: int | None) -> list[int]:
    """The races that would stop counting because a result behind them changes."""
    record = old.races.get(named or 0)
    number = record.competition if record and record.fixture else current_schedule(old)
    slots = fixtures.schedule_of(old, number).slots.values() if number else ()
    return [
        slot.race
        for slot in slots
        if slot.race in new.races and not new.races[slot.race].cancelled
        if not fixtures.counts(new, slot.race)
    ]
