"""Reads format 1 as plain JSON, so that no change to today's types can alter what it means."""

import base64
import hmac
from typing import Any

import msgspec
from sqlite_utils import Database

from referee.store.format_1 import repairs
from referee.store.format_1.competitions import competitions
from referee.store.format_1.log import Json, Log
from referee.store.format_1.repairs import Tables
from referee.store.format_1.roster import make_roster
from referee.store.rows import checked

TABLES = ("people", "teams", "fixtures", "races", "tracks", "options", "keys")
_GONE = {"teams": ("crew", "people", "race"), "races": ("billing",), "tracks": ("course",)}


def upgraded(db: Database) -> tuple[list[tuple[Any, ...]], dict[str, dict[Any, str]]]:
    """The rows of the log and of each table, as format 2 holds them."""
    day = {t: {key: msgspec.json.decode(body) for key, body in checked(db, t)} for t in TABLES}
    log = Log(checked(db, "log"))
    repairs.mend_people(day)
    repairs.end_stray_practices(day)
    day["competitions"] = competitions(day, log)
    plans = [number for number, each in day["competitions"].items() if each["fixtures"]]
    make_roster(day, log, max(plans, default=None))
    _add_results(day, log)
    _add_courses(day)
    day["keys"] |= _personal_keys(day)
    day["counters"] = _counters(day)
    for table, fields in _GONE.items():
        for row in day[table].values():
            for field in fields:
                del row[field]
    return log.rows, {
        table: {key: msgspec.json.encode(row).decode() for key, row in rows.items()}
        for table, rows in day.items()
    }


def _add_results(day: Tables, log: Log) -> None:
    for race, record in day["races"].items():
        moments = log.moments[race]
        record["started"] = moments[0].at
        if record["winner"]:
            won = next(moment for moment in moments if moment.won)
            record |= {"ended": won.at, "ground": moments[-1].ground}


def _add_courses(day: Tables) -> None:
    for track in day["tracks"].values():
        if course := track["course"]:
            track |= {"hold": course["hold"], "shortened": course["shortened"]}
        lanes = day["races"][track["practice"]]["teams"] if track["practice"] else {}
        teams = [day["teams"][team] for team in lanes.values()]
        if not any(team["race"] or "schedule" in team for team in teams):
            track["waiting"] = lanes
    if any(race["billing"] and race["track"] == 2 for race in day["races"].values()):
        day["options"][1]["courses"] = 2


def _personal_keys(day: Tables) -> dict[str, Json]:
    """Drawn from a referee's key, so that what is printed before the upgrade works after it."""
    secret = "".join(key for key, holder in day["keys"].items() if holder["role"] == "referee")

    def key(person: int) -> str:
        digest = hmac.digest(secret.encode(), f"person:{person}".encode(), "sha256")
        return base64.b64encode(digest, b"Ww").decode()[:22]

    return {key(person): {"role": "person", "number": person} for person in day["people"]}


def _counters(day: Tables) -> dict[str, Json]:
    last = {table: max([0, *day[table]]) for table in ("teams", "competitions", "races")}
    last["people"] = day["options"].get(1, {}).pop("last_person", 0)
    return {table: {"last": number} for table, number in last.items() if number}
