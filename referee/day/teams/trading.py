"""Evening out full teams by trading people between two of them at a time."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from random import Random

from referee.day.teams.parties import Party

# Trading up to three parties reaches every way to split two teams of seven.
_MOST_TRADED = 3
_CLOSE_ENOUGH_CM = 1.0
_FAIR_CM = 2.0
_SHAKE_UPS = 12

# People, children and very tall people in an offer.
_Mix = tuple[int, int, int]
# The offer's length, and its parties as indexes into the worm's.
_Offer = tuple[float, tuple[int, ...]]


class TrialTeam:
    """A team in the making. A trade makes new ones, so what is worked out here stays true."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self.parties = parties
        self.size = sum(len(party.members) for party in parties)
        self.length = sum(party.length for party in parties)
        self.children = sum(party.children for party in parties)
        self.tall = sum(party.tall for party in parties)

    @cached_property
    def offers(self) -> dict[_Mix, list[_Offer]]:
        """Everything it could give away, shortest first."""
        found: list[tuple[_Mix, _Offer]] = [((0, 0, 0), (0.0, ()))]
        for index, party in enumerate(self.parties):
            if not party.team:
                found += [
                    (
                        (size + len(party.members), children + party.children, tall + party.tall),
                        (length + party.length, (*given, index)),
                    )
                    for (size, children, tall), (length, given) in found
                    if len(given) < _MOST_TRADED
                ]
        offers: dict[_Mix, list[_Offer]] = {}
        for mix, offer in sorted(found[1:]):
            offers.setdefault(mix, []).append(offer)
        return offers


def even_out(worms: list[TrialTeam], heats: Sequence[Sequence[int]]) -> list[TrialTeam]:
    """Children and tall people over the whole event first, then lengths within each heat."""
    worms = _settle(worms, lengths=False)
    for heat in heats:
        for index, worm in zip(heat, _level([worms[index] for index in heat]), strict=True):
            worms[index] = worm
    return worms


def _level(heat: list[TrialTeam]) -> list[TrialTeam]:
    """Where no single trade helps any more, a random one may open the way to better ones."""
    chance = Random(0)
    best = _settle(heat, lengths=True)
    for _ in range(_SHAKE_UPS):
        if _unfairness(best)[-1] <= _CLOSE_ENOUGH_CM:
            break
        best = min(best, _settle(_shake(best, chance), lengths=True), key=_unfairness)
    if _unfairness(best)[-1] > _FAIR_CM:
        # Tall by measure is only a threshold, and gives way where that makes the heat fair.
        freed = [TrialTeam([p._replace(tall=p.marked_tall) for p in worm.parties]) for worm in best]
        freed = _settle(freed, lengths=True)
        if _unfairness(freed)[-1] <= _FAIR_CM:
            return freed
    return best


def _unfairness(heat: list[TrialTeam]) -> tuple[int, int, float]:
    lengths = [worm.length for worm in heat]
    return (
        sum(worm.children**2 for worm in heat),
        sum(worm.tall**2 for worm in heat),
        max(lengths) - min(lengths),
    )


def _shake(heat: list[TrialTeam], chance: Random) -> list[TrialTeam]:
    heat = list(heat)
    for _ in heat:
        a, b = chance.sample(range(len(heat)), 2)
        if mixes := [mix for mix in heat[a].offers if mix in heat[b].offers]:
            mix = chance.choice(mixes)
            given, taken = (chance.choice(heat[side].offers[mix])[1] for side in (a, b))
            heat[a], heat[b] = _trade(heat[a], heat[b], given, taken)
    return heat


def _settle(worms: list[TrialTeam], *, lengths: bool) -> list[TrialTeam]:
    """Trades until no pair gains. Each trade lowers a sum of squares, so this ends."""
    worms = list(worms)
    changed = set(range(len(worms)))
    while changed:
        stale, changed = changed, set()
        for a, b in combinations(range(len(worms)), 2):
            if (a in stale or b in stale) and (traded := _best_trade(worms[a], worms[b], lengths)):
                worms[a], worms[b] = traded
                changed |= {a, b}
    return worms


def _best_trade(
    one: TrialTeam, other: TrialTeam, lengths: bool
) -> tuple[TrialTeam, TrialTeam] | None:
    """The fairest trade: by children, then by tall people, then by length."""
    children, tall = one.children - other.children, one.tall - other.tall
    longer = one.length - other.length
    if abs(children) < 2 and abs(tall) < 2 and not (lengths and longer):
        return None
    # The margin keeps rounding errors from passing for a gain.
    best = (abs(children), abs(tall), abs(longer) - 0.01 if lengths else 0.0)
    choice = None
    for mine, offers in one.offers.items():
        for theirs, replies in other.offers.items():
            if mine[0] != theirs[0]:
                continue
            counts = (
                abs(children - 2 * (mine[1] - theirs[1])),
                abs(tall - 2 * (mine[2] - theirs[2])),
            )
            if counts > best[:2] or (counts == best[:2] and not best[2]):
                continue
            for length, given in offers:
                ideal = bisect_left(replies, (length - longer / 2,))
                for reply, taken in replies[max(ideal - 1, 0) : ideal + 1]:
                    outcome = (*counts, abs(longer - 2 * (length - reply)))
                    if outcome < best:
                        best, choice = outcome, (given, taken)
    return choice and _trade(one, other, *choice)


def _trade(
    one: TrialTeam, other: TrialTeam, given: tuple[int, ...], taken: tuple[int, ...]
) -> tuple[TrialTeam, TrialTeam]:
    def after(
        worm: TrialTeam, out: tuple[int, ...], partner: TrialTeam, back: tuple[int, ...]
    ) -> TrialTeam:
        kept = [party for index, party in enumerate(worm.parties) if index not in out]
        return TrialTeam(kept + [partner.parties[index] for index in back])

    return after(one, given, other, taken), after(other, taken, one, given)
