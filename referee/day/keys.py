"""Everyone who needs a key has one, and nobody else. A key has one holder for ever.

A holder's number is no proof of who they are: a restore or a new event gives it out again. So a key
never moves to a number. It stays with its row, or hands over to the key that replaced it.
"""

import secrets
import string
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import COURSE_ROLES, COURSES, Day, Holder, Replacement
from referee.errors import Illegal

# 131 bits. No punctuation, which terminals and chat apps cut off the end of a link.
KEY_LETTERS, KEY_LENGTH = string.ascii_letters + string.digits, 22
_SCREENS = tuple(Holder(role, track) for role in COURSE_ROLES for track in COURSES)


def new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


def reissue(day: Day, command: do.Reissue, _: Context) -> Day:
    return replacing(day, [named_by(day, command)], command.id)


def pair(day: Day, _command: do.Pair, _: Context) -> Day:
    """The day stays as it is. The desk hands the key to the waiting screen."""
    return day


def named_by(day: Day, command: do.Reissue | do.Pair) -> str:
    holder = Holder(command.role, command.number)
    for key in day.keys:
        if day.keys[key] == holder:
            return key
    raise Illegal("error.no_person" if command.role == "person" else "error.no_team")


def replacing(day: Day, old: Iterable[str], command: str) -> Day:
    """Marks the old keys as replaced. `with_keys` then gives their holders new ones."""
    return day.put(replacements={key: Replacement(new_key(), command) for key in old})


def was_reissued(day: Day, key: str) -> bool:
    """Whether its holder had another before."""
    return any(each.key == key for each in day.replacements.values())


def with_keys(day: Day) -> Day:
    dead = {key: day.keys[key] for key in day.keys.keys() & day.replacements.keys()}
    day = day.put(keys={_latest(key, day.replacements): holder for key, holder in dead.items()})
    day = day.put(keys=dict.fromkeys(dead))
    wanted = dict.fromkeys([*_SCREENS, Holder("signup"), *_holders(day, Day())])
    held = set(day.keys.values())
    surplus: dict[str, Holder | None] = {k: None for k, h in day.keys.items() if h not in wanted}
    return day.put(keys=surplus | {new_key(): holder for holder in wanted if holder not in held})


def keyed(old: Day, new: Day) -> Day:
    """Like `with_keys`, without going through every key when rows were only added."""
    if new is old:
        return new
    if new.replacements is not old.replacements:
        return with_keys(remembering(new, old))
    added = _holders(new, old)
    grown = len(new.teams) + len(new.people) - len(old.teams) - len(old.people)
    if new.keys is not old.keys or grown != len(added):
        return with_keys(new)
    return new.put(keys={new_key(): holder for holder in added})


def remembering(day: Day, other: Day) -> Day:
    """Copies the other day's replacements, so that a key which was replaced there stays dead."""
    return day.put(replacements=other.replacements)


def restored(saved: Day, present: Day) -> Day:
    """The saved day, in which the present tablets, projectors and judges stay connected."""
    theirs = {key: holder for key, holder in saved.keys.items() if holder not in _SCREENS}
    ours = {key: holder for key, holder in present.keys.items() if holder in _SCREENS}
    return with_keys(remembering(replace(saved, keys=theirs | ours), present))


def _latest(key: str, replacements: Mapping[str, Replacement]) -> str:
    # Bounded, since an uploaded file could hold a loop.
    for _ in replacements:
        key = replacements[key].key
        if key not in replacements:
            return key
    return new_key()


def _holders(day: Day, but: Day) -> list[Holder]:
    teams = sorted(day.teams.keys() - but.teams.keys()) if day.teams is not but.teams else ()
    people = sorted(day.people.keys() - but.people.keys()) if day.people is not but.people else ()
    return [*(Holder("team", n) for n in teams), *(Holder("person", n) for n in people)]
