"""What release 1.0.0 could leave behind that no event may hold any more."""

from typing import Any

# Table, id and row.
Tables = dict[str, dict[Any, Any]]

MAX_NAME = 100


def mend_people(day: Tables) -> None:
    """Erasing left a blank row for each person. Normalising could make a checked text too long."""
    day["people"] = {n: person for n, person in day["people"].items() if any(person.values())}
    for person in day["people"].values():
        for field in ("name", "group", "team"):
            person[field] = person[field][:MAX_NAME]


def end_stray_practices(day: Tables) -> None:
    """Those whose teams are busy on the other course, or went when it ended a shared practice."""
    for number, track in day["tracks"].items():
        if track["practice"]:
            teams = {*day["races"][track["practice"]]["teams"].values()}
            if teams - day["teams"].keys() or teams & _busy_elsewhere(day, number):
                del day["races"][track["practice"]]
                track["practice"] = None


def _busy_elsewhere(day: Tables, track: int) -> set[int]:
    shown = [t["practice"] or t["race"] for number, t in day["tracks"].items() if number != track]
    races = [day["races"][race] for race in shown if race]
    return {team for race in races if not race["winner"] for team in race["teams"].values()}
