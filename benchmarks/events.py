"""Event files of a given size, played through the desk like any other."""

import json
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from referee.day.model import Holder
from referee.day.teams.proposal import propose
from referee.desk.desk import Desk
from referee.store.ledger import Ledger
from referee.store.opening import for_serving
from tests.served import COLOURS

TURNS = 9
# Three worms move and two clash. Nothing is barred afterwards, so every turn can be the same.
BIDS = dict(zip(COLOURS, "34566", strict=True))


def crowd(people: int) -> list[dict[str, Any]]:
    chance = Random(people)
    return [{"name": f"Player {n}", "span_cm": chance.randint(115, 200)} for n in range(people)]


def sign_up_list(people: int, seed: object) -> str:
    """Families and groups of friends, whose sizes make teams hard to fill."""
    chance = Random(str(seed))

    def name() -> str:
        return "".join(chance.choice("bdklmnrst") + chance.choice("aeiou") for _ in "123").title()

    groups = [g for g in range(people) for _ in range(chance.choice((1, 1, 1, 2, 2, 3, 4, 5, 6)))]
    rows = (f"{name()} {name()},{chance.randint(115, 200)},Group {g}\n" for g in groups[:people])
    return "Name,Height,Group\n" + "".join(rows)


@cache
def stored(folder: Path, races: int, people: int = 0) -> Path:
    """Every race has nine turns and new teams, which is the most that a race adds."""
    path, ids = folder / f"stored-{races}-{people}.sqlite", count()
    with for_serving(path) as file:
        desk = Desk(ledger := Ledger(file))
        desk.safekeeping.in_background = lambda backup: None

        def send(kind: str, **fields: object) -> None:
            race = ledger.day.track(1).race
            step = ledger.running(race).timeline.step if race else None
            command = {"id": f"stored {next(ids)}", "type": kind, "step": step, **fields}
            desk.act(Holder("referee"), json.dumps(command).encode())

        for _ in range(races):
            send("start", game="wuermeln")
            for turn in range(1, TURNS + 1):
                for worm, face in BIDS.items():
                    send("bid", worm=worm, face=face)
                send("reveal")
                send("next_turn") if turn < TURNS else send("win", worm="red")
        if people:
            send("add_people", people=crowd(people))
            send("form_teams", **propose(ledger.day.people, people, None))
    return path
