"""What format 3 needs to score format 2's races, and to keep the finals that were run under it."""

from collections import Counter, defaultdict
from fractions import Fraction
from hashlib import sha256
from typing import Any

import msgspec

from referee.store.rows import LogRow

Json = dict[str, Any]
Tables = dict[str, dict[Any, Json]]


def add_scored_steps(day: Tables, log: list[LogRow]) -> None:
    """Format 2 left out the moves that came after the winner's, and who had withdrawn."""
    logs: defaultdict[int | None, list[LogRow]] = defaultdict(list)
    for row in log:
        if row.events is not None:
            logs[row.race].append(row)
    for number, race in day["races"].items():
        if race.get("fixture") and race.get("winner"):
            moves, worms = _ending(logs[number])
            race["withdrawn"] = [worm for worm in worms if worms[worm].get("withdrawn")]
            race["ground"] = {
                worm: max(0, each.get("segments", 0) + each.get("detour", 0) + moves.get(worm, 0))
                for worm, each in worms.items()
            }


def _ending(rows: list[LogRow]) -> tuple[dict[str, int], dict[str, Json]]:
    """The numbers of a race's last turn, and its worms as that turn opened."""
    standing: list[tuple[int, LogRow]] = []
    for number, row in enumerate(rows):
        if row.undoes is None:
            standing.append((number, row))
        else:
            standing = [each for each in standing if each[0] < row.undoes]
    verdict: Json = {}
    worms: dict[str, Json] = {}
    for event in (each for _, row in standing for each in msgspec.json.decode(row.events or "")):
        if event["type"] in ("started", "turn_opened", "amended"):
            worms = event["worms"]
        elif event["type"] == "regrouped":
            worms[event["worm"]] = event["after"]
        verdict = {} if event["type"] == "turn_opened" else event.get("verdict") or verdict
    return {move["worm"]: move["number"] for move in verdict.get("moves", ())}, worms


def keep_finals(day: Tables, _log: list[LogRow]) -> None:
    """A league's final that counted rests on the league's winners from now on.

    This needs the ground that format 2 ranked by, so it comes before `add_scored_steps`.
    """
    for number, league in day["competitions"].items():
        for final in (each for each in league.get("fixtures", ()) if each.get("best")):
            for race, record in _runs(day, number, final):
                if (results := _results_behind(day, number, final, record)) is not None:
                    record["rests_on"] = results
                    # Taking back its start compares the row with the one that the start made.
                    for revision in day["history"].values():
                        for rows in (revision["before"], revision["after"]):
                            if kept := rows.get("races", {}).get(str(race)):
                                kept["rests_on"] = results
                    break


def _runs(day: Tables, competition: int, fixture: Json) -> list[tuple[int, Json]]:
    """The newest first."""
    return [
        (number, race)
        for number, race in reversed(day["races"].items())
        if (race.get("competition"), race.get("fixture")) == (competition, fixture["id"])
        and not race.get("cancelled")
    ]


def _entered(fixture: Json, record: Json) -> set[int]:
    return {*fixture.get("lanes", {}).values()} - {*record.get("absent", ())}


def _results_behind(day: Tables, number: int, final: Json, run: Json) -> dict[int, int] | None:
    """The league's winners by fixture, or None if this run of its final was void."""
    league, records = day["competitions"][number], {}
    for fixture in league["fixtures"]:
        if fixture["stage"] != "final" and fixture["id"] <= run.get("last_fixture", 0):
            runs = (race for _, race in _runs(day, number, fixture))
            record = next((r for r in runs if _entered(fixture, r) == {*r["teams"].values()}), None)
            if record and record.get("winner"):
                records[fixture["id"]] = record
            elif record or len(_entered(fixture, run)) > 1:
                return None
    named = _entered(final, run)
    ranked = _ranked([*records.values()], league.get("seed", 0))
    best = [team for team in ranked if team not in (*named, *run.get("absent", ()))]
    if {*named, *best[: min(final["best"], 5 - len(named))]} != {*run["teams"].values()}:
        return None
    return {fixture: record["teams"][record["winner"]] for fixture, record in records.items()}


def _ranked(records: list[Json], seed: int) -> list[int]:
    """By wins for each race, then by ground as a share of the winner's, then by lot."""
    races, wins = Counter[int](), Counter[int]()
    shares: defaultdict[int, Fraction] = defaultdict(Fraction)
    for record in records:
        ground, winner = record.get("ground", {}), record["winner"]
        for worm, team in record["teams"].items():
            races[team] += 1
            wins[team] += worm == winner
            most = ground.get(winner)
            shares[team] += Fraction(ground[worm], most) if most else worm == winner

    def merit(team: int) -> tuple[float, float, bytes]:
        lot = sha256(f"{seed}/{team}".encode()).digest()
        return wins[team] / races[team], float(shares[team] / races[team]), lot

    return sorted(races, key=merit, reverse=True)


def add_officials(day: Tables, _log: list[LogRow]) -> None:
    """Format 2 counted the people at the posts, but did not name them."""
    if settings := day["options"].get(1):
        placed = {n for team in day["teams"].values() for n in team.get("places", {}).values()}
        spare = [person for person in day["people"] if person not in placed]
        settings["officials"] = spare[: settings.get("listed_assistants", 0)]


def drop_invented_finals(day: Tables, _log: list[LogRow]) -> None:
    """Drops the one-team final of a plan that format 1 replaced, which would be won by walkover."""
    plans = [number for number, each in day["competitions"].items() if each.get("fixtures")]
    for number in plans[:-1]:
        fixtures = day["competitions"][number]["fixtures"]
        for final in [each for each in fixtures if each["stage"] == "final"]:
            entrants = len(final.get("winners_of", ())) + len(final.get("lanes", {}))
            if entrants < 2 and not (final.get("best") or _runs(day, number, final)):
                fixtures.remove(final)
