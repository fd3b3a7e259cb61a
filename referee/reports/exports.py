"""Pads and results for keeping. They are made from the watchers' view, so they hold no secret."""

import csv
import io
from collections.abc import Iterator
from typing import Any

import msgspec

from referee.catalogue import render
from referee.day.schedule import fixtures as schedule
from referee.day.schedule.standings import standings
from referee.games.game import WATCHER
from referee.phrase import Phrase
from referee.store.ledger import Ledger

COLUMNS = (
    *("race", "title", "game", "turn", "worm", "team"),
    *("face", "x_number", "outcome", "moved", "blocked", "length_cm", "result"),
)


def records(ledger: Ledger) -> dict[str, Any]:
    """Titles are still phrases, for the reader's language."""
    day, titles = ledger.day, schedule.team_titles(ledger.day)
    return {
        "races": [_race(ledger, number, titles) for number in sorted(day.races) if number > 0],
        "standings": [
            {**row, "name": titles[row["team"]], "colour": day.teams[row["team"]].colour}
            for row in standings(day)
        ],
    }


def _race(ledger: Ledger, number: int, titles: dict[int, str | Phrase]) -> dict[str, Any]:
    day, timeline = ledger.day, ledger.running(number).timeline
    record, view, crews = day.races[number], timeline.view(WATCHER), timeline.state.crews
    return {
        "race": number,
        "title": schedule.race_title(day, number),
        "game": record.game,
        "teams": {
            worm: {
                "team": team,
                "name": titles[team],
                "members": {h: p.name for h, p in day.wearers(team, crews[worm]).items() if p.name},
            }
            for worm, team in record.teams.items()
        },
        "pad": view.get("pad", ()),
        "lengths": view.get("lengths"),
        "winner": view["winner"],
        "by_decision": view.get("by_decision", False),
    }


def as_json(ledger: Ledger) -> bytes:
    encoded = msgspec.json.encode(records(ledger), enc_hook=lambda phrase: render(phrase, "en"))
    return msgspec.json.format(encoded, indent=2) + b"\n"


def as_csv(ledger: Ledger, separator: str = ",") -> bytes:
    """A row for each bid, then one for each worm's result."""
    out = io.StringIO(newline="")
    writer = csv.DictWriter(out, COLUMNS, delimiter=separator)
    writer.writeheader()
    for race in records(ledger)["races"]:
        common = {"race": race["race"], "title": render(race["title"], "en"), "game": race["game"]}
        for row in _rows(race):
            name = _as_text(render(race["teams"][row["worm"]]["name"], "en"))
            writer.writerow({**common, **row, "team": name})
    # The byte order mark tells Excel that this is UTF-8.
    return out.getvalue().encode("utf-8-sig")


def _rows(race: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for turn in race["pad"]:
        for worm, face in turn.bids.items():
            stayed = (
                "clashed" if worm in turn.clashed else "void" if worm in turn.void else "stayed"
            )
            yield {
                "turn": turn.turn,
                "worm": worm,
                "face": face,
                "x_number": turn.x if face == "X" and stayed == "stayed" else None,
                "outcome": "moved" if turn.moved.get(worm) else stayed,
                "moved": turn.moved.get(worm, 0),
                "blocked": " ".join(turn.blocked),
            }
    if race["winner"]:
        won = "won by decision" if race["by_decision"] else "won"
        for worm in race["teams"]:
            length = (race["lengths"] or {}).get(worm)
            result = won if worm == race["winner"] else "raced"
            yield {"worm": worm, "length_cm": length, "result": result}


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
