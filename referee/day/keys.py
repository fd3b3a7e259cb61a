"""Everyone who needs a key has one, and nobody else."""

from collections.abc import Callable

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import TRACKS, Day, Holder
from referee.errors import Illegal

_STANDING = (
    *(Holder("referee", track) for track in TRACKS),
    *(Holder("watch", track) for track in TRACKS),
    Holder("signup"),
)


def reissue(day: Day, command: do.Reissue, _: Context) -> Day:
    old = [
        key for key, holder in day.keys.items() if holder == Holder(command.role, command.number)
    ]
    if not old:
        raise Illegal("error.no_person" if command.role == "person" else "error.no_team")
    return day.put(keys=dict.fromkeys(old))


def with_keys(day: Day, new_key: Callable[[], str]) -> Day:
    wanted = dict.fromkeys([*_STANDING, *_holders(day, Day())])
    held = set(day.keys.values())
    surplus: dict[str, Holder | None] = {k: None for k, h in day.keys.items() if h not in wanted}
    return day.put(keys=surplus | {new_key(): holder for holder in wanted if holder not in held})


def keyed(old: Day, new: Day, new_key: Callable[[], str]) -> Day:
    """Like `with_keys`, without going through every key when rows were only added."""
    if new is old:
        return new
    added = _holders(new, old)
    grown = len(new.teams) + len(new.people) - len(old.teams) - len(old.people)
    if new.keys is not old.keys or grown != len(added):
        return with_keys(new, new_key)
    return new.put(keys={new_key(): holder for holder in added})


def _holders(day: Day, but: Day) -> list[Holder]:
    teams = sorted(day.teams.keys() - but.teams.keys()) if day.teams is not but.teams else ()
    people = sorted(day.people.keys() - but.people.keys()) if day.people is not but.people else ()
    return [*(Holder("team", n) for n in teams), *(Holder("person", n) for n in people)]
