"""The log of format 1, which did not say what an undo took back, and which knew who ran."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

Json = dict[str, Any]

# The events that made a command one that undo could take back, in both games.
# The garden's "won" was none of them, but always came with a "pushed".
UNDOABLE = {
    *("dice_entered", "judged", "turn_opened", "regrouped", "paper_typed", "won"),
    *("rolled", "pushed", "bet_placed"),
}


class Moment(Struct, frozen=True):
    """A race after an outcome that undo could take back, or after its start."""

    outcome: int
    seq: int
    at: float
    # Empty in the garden.
    worms: dict[str, Json] = {}
    verdict: Json | None = None
    won: Json | None = None

    @property
    def ground(self) -> dict[str, int]:
        moved = {}
        for move in (self.verdict or {}).get("moves", ()):
            moved[move["worm"]] = move["moved"]
            if self.won and self.won["worm"] == move["worm"] and not self.won.get("by_decision"):
                break
        return {
            colour: max(0, worm.get("segments", 0) + worm.get("detour", 0) + moved.get(colour, 0))
            for colour, worm in self.worms.items()
        }


class Log:
    def __init__(self, rows: Iterable[tuple[Any, ...]]) -> None:
        # As format 2 holds them.
        self.rows: list[tuple[Any, ...]] = []
        # By race, the moments that were not undone.
        self.moments: defaultdict[int, list[Moment]] = defaultdict(list)
        # By type of command, each one's `seq`.
        self.commands: defaultdict[str, list[int]] = defaultdict(list)
        self._outcomes: defaultdict[int, int] = defaultdict(int)
        self._winners: defaultdict[int, dict[int, str | None]] = defaultdict(dict)
        for row in rows:
            seq, _, _, command, race, events, at = row
            self.commands[command].append(seq)
            undoes = self._played(race, seq, at, msgspec.json.decode(events)) if events else None
            self.rows.append((*row, undoes))

    def winner(self, race: int, before: int) -> str | None:
        earlier = [winner for seq, winner in self._winners[race].items() if seq < before]
        return earlier[-1] if earlier else None

    def _played(self, race: int, seq: int, at: float, events: list[Json]) -> int | None:
        """Gives the outcome that it took back, if it was an undo."""
        moments, outcome, undoes = self.moments[race], self._outcomes[race], None
        types = {event["type"] for event in events}
        if "undone" in types:
            undoes = moments.pop().outcome
        elif types & UNDOABLE or not moments:
            moment = moments[-1] if moments else Moment(outcome, seq, at)
            for event in events:
                moment = _after(moment, event)
            moments.append(replace(moment, outcome=outcome, seq=seq, at=at))
        self._outcomes[race] += 1
        self._winners[race][seq] = (moments[-1].won or {}).get("worm")
        return undoes


def _after(moment: Moment, event: Json) -> Moment:
    match event["type"]:
        case "started" | "turn_opened":
            return replace(moment, worms=event.get("worms", {}), verdict=None)
        case "judged":
            return replace(moment, verdict=event["verdict"])
        case "regrouped":
            worms = moment.worms | {event["worm"]: event["after"]}
            return replace(moment, worms=worms, verdict=event.get("verdict"))
        case "won":
            return replace(moment, won=event)
    return moment
