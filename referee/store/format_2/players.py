"""A seat's team held its player's name. Now it points at a person on the list."""

import base64
import hmac
from typing import Any

from referee.store.rows import LogRow

Json = dict[str, Any]
Tables = dict[str, dict[Any, Json]]


def players_become_people(day: Tables, _log: list[LogRow]) -> None:
    """Seats of one name get one person, unless they were in the same game."""
    named = {number: team for number, team in day["teams"].items() if _is_named_seat(team)}
    games: dict[int, set[int]] = {number: set() for number in named}
    for race, record in day["races"].items():
        for number in named.keys() & record["teams"].values():
            games[number].add(race)
    by_name: dict[str, list[int]] = {}
    for person, row in day["people"].items():
        by_name.setdefault(row["name"].casefold(), []).append(person)
    played: dict[int, set[int]] = {}
    players = {}
    for number, team in named.items():
        namesakes = by_name.setdefault(team["name"].casefold(), [])
        free = (n for n in namesakes if games[number].isdisjoint(played.get(n, ())))
        if not (person := next(free, 0)):
            namesakes.append(person := _added(day, team["name"]))
        played.setdefault(person, set()).update(games[number])
        players[number, team["name"]] = person
        team.update(name="", player=person)
    _follow_in_history(day["history"], players)


def _is_named_seat(team: Json | None) -> bool:
    return bool(team and team.get("name") and not team.get("places") and not team.get("bot"))


def _added(day: Tables, name: str) -> int:
    counter = day["counters"].setdefault("people", {"last": 0})
    counter["last"] += 1
    person: int = counter["last"]
    day["people"][person] = {"name": name}
    # Drawn from a referee's key, so that a ticket printed before the upgrade works after it.
    secret = "".join(key for key, holder in day["keys"].items() if holder["role"] == "referee")
    digest = hmac.digest(secret.encode(), f"player:{person}".encode(), "sha256")
    day["keys"][base64.b64encode(digest, b"Ww").decode()[:22]] = {
        "role": "person",
        "number": person,
    }
    return person


def _follow_in_history(history: dict[int, Json], players: dict[tuple[int, str], int]) -> None:
    """`revert` stops short of a name that its seat no longer has, as that belongs to nobody."""
    stop = 0
    for revision, row in history.items():
        for side in ("before", "after"):
            for number, team in row[side].get("teams", {}).items():
                if not _is_named_seat(team):
                    continue
                if person := players.get((int(number), team["name"])):
                    team.update(name="", player=person)
                else:
                    stop = max(stop, revision)
    for revision in [number for number in history if number <= stop]:
        del history[revision]
