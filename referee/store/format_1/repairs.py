"""The two states that release 1.0.0 could write and then not open."""

from typing import Any

# Table, id and row.
Tables = dict[str, dict[Any, Any]]

MAX_NAME = 100


def shorten_names(day: Tables) -> None:
    """Normalising could make a text longer than had been checked."""
    for person in day["people"].values():
        for field in ("name", "group", "team"):
            person[field] = person[field][:MAX_NAME]


def end_orphaned_practices(day: Tables) -> None:
    """When two courses shared a practice, the first to end it took its teams along."""
    for track in day["tracks"].values():
        race = track["practice"]
        if race and not day["teams"].keys() >= {*day["races"][race]["teams"].values()}:
            del day["races"][race]
            track["practice"] = None
