"""A few things worth a cheer after a race. None of them is a placing."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from referee.games.game import word
from referee.games.wuermeln.model import Colour, Race
from referee.phrase import Phrase

# One bid earns no honour, and one that three worms share is none.
_LEAST_BIDS = 2
_MOST_HOLDERS = 2


class Honour(Struct, frozen=True):
    worms: list[Colour]
    title: Phrase
    text: Phrase


def honours(race: Race) -> Iterator[Honour]:
    scores: dict[str, Counter[Colour]] = {
        name: Counter() for name in ("clashes", "boldest_x", "sevens", "streak")
    }
    streak: Counter[Colour] = Counter()
    for row in race.full_pad:
        scores["clashes"].update(row.clashed)
        for colour, face in row.bids.items():
            moved = bool(row.moved.get(colour))
            streak[colour] = streak[colour] + 1 if moved else 0
            scores["streak"] |= Counter({colour: streak[colour]})
            if moved and face == "7":
                scores["sevens"][colour] += 1
            if moved and face == "X":
                scores["boldest_x"][colour] += 1
    for name, score in scores.items():
        best = max(score.values(), default=0)
        holders = [colour for colour in race.worms if score[colour] == best]
        if best >= _LEAST_BIDS and len(holders) <= min(_MOST_HOLDERS, len(race.worms) - 1):
            text = Phrase(f"honour.{name}.text", worms=[word(c) for c in holders], n=best)
            yield Honour(holders, Phrase(f"honour.{name}"), text)
