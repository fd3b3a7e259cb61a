"""How much of a name each reader gets."""

from collections.abc import Sequence

from referee.day.model import Day
from referee.day.people.person import called_name, first_name
from referee.day.people.register import is_approved
from referee.day.schedule import titles
from referee.phrase import Phrase


def called(day: Day, person: int, *, public: bool) -> str:
    """What is shouted, and all that others see. A name typed on a phone waits for approval."""
    if person not in day.people or not is_approved(day, person) or (public and _withheld(day)):
        return ""
    return own_name(day, person)


def own_name(day: Day, person: int) -> str:
    """Approved or not."""
    return called_name(day.people[person])


def team_name(day: Day, team: int, *, public: bool) -> str:
    record = day.teams[team]
    if public and not record.places:
        # A team without hats is one player, so its name is a person's.
        return "" if _withheld(day) else first_name(record.name)
    return record.name


def team_title(day: Day, team: int, worms: Sequence[str], *, public: bool) -> Phrase:
    return titles.of_team(day, team, worms, team_name(day, team, public=public))


def _withheld(day: Day) -> bool:
    return day.settings.watchers_see == "no_names"
