"""Format 1 did not write down what an undo took back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

# The events that made a command one that undo could take back, in both games.
UNDOABLE = {
    *("dice_entered", "judged", "turn_opened", "regrouped", "paper_typed", "won"),
    *("rolled", "pushed", "bet_placed"),
}


def with_undoes(log: Iterable[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    outcomes: Counter[int] = Counter()
    undoable: dict[int, list[int]] = defaultdict(list)
    for row in log:
        *_, race, events, _ = row
        undoes = None
        if events is not None:
            # The garden's "won" had no label, but always came with a "pushed".
            types = {event["type"] for event in msgspec.json.decode(events)}
            if "undone" in types:
                undoes = undoable[race].pop()
            elif types & UNDOABLE and outcomes[race]:
                undoable[race].append(outcomes[race])
            outcomes[race] += 1
        yield (*row, undoes)
