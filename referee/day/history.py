"""Taking back changes to people, teams and the schedule, the latest first."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import COURSES, Day, Revision, Rows, is_practice
from referee.day.people.roster import running_with_job
from referee.day.references import dangling
from referee.day.schedule import titles
from referee.errors import Illegal
from referee.games.timeline import Timeline
from referee.phrase import Phrase

KEPT = 20
# Put back row for row, if nothing has changed them since. The other tables are mended in part.
_EXACT = ("people", "signups", "removed", "lists", "teams", "competitions", "races")


def noted(old: Day, new: Day, command: str, changed: Mapping[str, Iterable[Any]]) -> Day:
    """`changed` has, by table, the ids of the rows that differ."""
    ids = {table: list(changed[table]) for table in Rows.__struct_fields__}
    ids["races"] = [race for race in ids["races"] if not is_practice(race)]
    before, after = (
        Rows(**{table: {n: getattr(day, table).get(n) for n in ids[table]} for table in ids})
        for day in (old, new)
    )
    if all(getattr(before, table) == getattr(after, table) for table in _EXACT):
        return new
    rows: dict[int, Revision | None] = dict.fromkeys(list(new.history)[: -KEPT + 1])
    rows[max(new.history, default=0) + 1] = Revision(command, before, after)
    return new.put(history=rows)


def label(day: Day) -> Phrase | None:
    """What `revert` would take back."""
    if not day.history:
        return None
    if race := started(day):
        return Phrase("revert.start", race=titles.of_race(day, race))
    return Phrase(f"revert.{day.history[max(day.history)].command}")


def started(day: Day) -> int | None:
    """The race whose start `revert` would take back."""
    races = day.history[max(day.history)].before.races if day.history else {}
    return next((n for n, race in races.items() if race is None and n in day.races), None)


def obstacle(day: Day, timeline: Callable[[int], Timeline]) -> Phrase | None:
    if not day.history:
        return Phrase("error.nothing_to_revert")
    revision = day.history[max(day.history)]
    if (race := started(day)) and timeline(race).past:
        key = "error.revert_raced" if day.races[race].winner else "error.revert_begun"
        return Phrase(key, race=titles.of_race(day, race))
    if any(day.track(track).practice for track in COURSES):
        return Phrase("error.practice_running")
    rows = [(getattr(day, table), getattr(revision.after, table)) for table in _EXACT]
    untouched = all(now.get(n) == row for now, after in rows for n, row in after.items())
    if untouched and _holds_together(_restored(day, revision)):
        return None
    return Phrase("error.revert_changed")


def revert(day: Day, _command: do.Revert, context: Context) -> Day:
    if reason := obstacle(day, context.timeline):
        raise Illegal(reason.key, **reason.values)
    latest = max(day.history)
    return _restored(day, day.history[latest]).put(history={latest: None})


def _restored(day: Day, revision: Revision) -> Day:
    before, after = revision.before, revision.after
    day = day.put(**{table: getattr(before, table) for table in _EXACT})
    # Slips and tickets that were printed work again.
    day = day.put(keys={key: holder for key, holder in before.keys.items() if holder})
    for number in COURSES:
        now, then, made = day.track(number), before.tracks.get(number), after.tracks.get(number)
        if made and (now.race, now.waiting) == (made.race, made.waiting):
            day = day.set_track(
                number, race=then and then.race, waiting=then.waiting if then else {}
            )
        if day.track(number).race not in day.races:
            day = day.set_track(number, race=None)
    if revision.command == "form_teams" and (settings := before.options.get(1)):
        planned = ("assistants", "listed_assistants", "officials")
        day = day.set(**{name: getattr(settings, name) for name in planned})
    return day


def _holds_together(day: Day) -> bool:
    """Whether a reverted day is sound. A race may since have placed a person or used a team.

    Keys are left out of the check, since those of deleted rows are dropped after each command.
    """
    placed = Counter(
        person for team in day.teams.values() for person in team.places.values() if person
    )
    if placed.total() != len(placed) or dangling(day, replace(day, keys={})):
        return False
    return not running_with_job(day)
