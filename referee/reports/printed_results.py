"""The records as the plain data of a results sheet and of certificates."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import printables as paper
from referee.games.wuermeln.model import PadRow
from referee.phrase import Phrase

Words = Callable[[Phrase | str], str]


def printed_results(recorded: dict[str, Any], words: Words) -> paper.Results:
    standings = tuple(
        paper.Standing(
            **{field: row[field] for field in ("rank", "colour", "wins", "races")},
            name=words(row["name"]),
            note=words(row["reached"]) if row["reached"] else "",
        )
        for row in recorded["standings"]
    )
    races = tuple(_race(race, words) for race in recorded["races"])
    return paper.Results(standings, races, tuple(_winners(recorded["races"], words)))


def _race(race: dict[str, Any], words: Words) -> paper.Race:
    lengths = race["lengths"] or {}
    worms = tuple(
        paper.Runner(w, words(team["name"]), lengths.get(w)) for w, team in race["teams"].items()
    )
    pad = tuple(_turn(row, race["teams"]) for row in race["pad"])
    return paper.Race(words(race["title"]), worms, race["winner"], race["by_decision"], pad)


def _turn(row: PadRow, worms: Sequence[Any]) -> paper.Turn:
    bids = tuple(
        paper.Bid(
            row.bids.get(worm, ""),
            "clashed" if worm in row.clashed else "void" if worm in row.void else "",
        )
        for worm in worms
    )
    return paper.Turn(bids, row.x, row.blocked)


def _winners(races: list[dict[str, Any]], words: Words) -> Iterator[paper.Winner]:
    for race in races:
        if worm := race["winner"]:
            team = race["teams"][worm]
            members = tuple(team["members"].values())
            yield paper.Winner(words(race["title"]), worm, words(team["name"]), members)
