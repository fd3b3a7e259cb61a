"""Improving a league's draft by simulated annealing."""

from math import log
from random import Random

from referee.day.schedule.draft import EMPTY, LANES, Draft

# Counted and not timed, so that every machine draws the same league.
_ROUNDS, _TRIES, _TRIES_A_PLACE = 50, 200, 5
_HOT, _COLD = 0.8, 0.15
_REACH = 6  # races


def mix(draft: Draft, chance: Random) -> None:
    """Swaps faulty places with ones nearby, and takes a worse draft less and less often."""
    grid, random = draft.grid, chance.random
    costs = [draft.cost(team, places) for team, places in enumerate(draft.places)]
    wanted = _TRIES_A_PLACE * sum(draft.owed)
    # A large league has too few tries for each place to recover from a hot start.
    hot = max(_COLD, _HOT * min(1, 2 * _TRIES / wanted))
    total, least, best = 0.0, 0.0, list(grid)
    for round_ in range(_ROUNDS):
        heat = hot + (_COLD - hot) * round_ / _ROUNDS
        if not (faulty := _faulty(draft, costs)):
            return
        for _ in range(min(_TRIES, wanted)):
            here = faulty[int(random() * len(faulty))]
            there = _nearby(here, len(grid) // LANES, chance)
            total += _swap(draft, costs, here, there, allowed=-heat * log(1 - random()))
            if total < least - 1e-9:
                least, best = total, list(grid)
    draft.grid = best


def _faulty(draft: Draft, costs: list[float]) -> list[int]:
    places = []
    for first in range(0, len(draft.grid), LANES):
        row = draft.grid[first : first + LANES]
        rivals = [team for team in row if team != EMPTY]
        for place, team in enumerate(row, first):
            if team != EMPTY and (costs[team] or max(map(draft.met[team].__getitem__, rivals)) > 1):
                places.append(place)
    return places


def _nearby(place: int, races: int, chance: Random) -> int:
    """Mostly the same lane of another race, which keeps both teams' colours."""
    race, lane = divmod(place, LANES)
    kind = chance.random()
    if kind > 0.15:
        low, high = max(0, race - _REACH), min(races, race + _REACH + 1)
        race = low + int(chance.random() * (high - low))
    return race * LANES + (lane if kind > 0.4 else int(chance.random() * LANES))


def _swap(draft: Draft, costs: list[float], here: int, there: int, allowed: float) -> float:
    """Swaps two places unless that costs more than is allowed, and gives the change in cost."""
    grid, met = draft.grid, draft.met
    one, other = grid[here], grid[there]
    if one in (EMPTY, other):
        return 0
    first, second = here - here % LANES, there - there % LANES
    old_rivals, new_rivals = [], []
    if first != second:
        old, new = grid[first : first + LANES], grid[second : second + LANES]
        if other == EMPTY or one in new or other in old:
            return 0
        old_rivals = [team for team in old if team not in new and team not in (one, EMPTY)]
        new_rivals = [team for team in new if team not in old and team not in (other, EMPTY)]
    exchanges = ((old_rivals, one, other), (new_rivals, other, one))
    change = -costs[one] - (costs[other] if other != EMPTY else 0)
    for rivals, gone, come in exchanges:
        for team in rivals:
            change += met[come][team] - met[gone][team] + 1
    moves = []
    for team, left, taken in ((one, here, there), (other, there, here)):
        if team != EMPTY and change <= allowed:
            places = sorted([taken if place == left else place for place in draft.places[team]])
            moves.append((team, places, cost := draft.cost(team, places)))
            change += cost
    if change > allowed:
        return 0
    grid[here], grid[there] = other, one
    for team, places, cost in moves:
        draft.places[team], costs[team] = places, cost
    for rivals, gone, come in exchanges:
        for team in rivals:
            met[team][gone] = met[gone][team] = met[team][gone] - 1
            met[team][come] = met[come][team] = met[team][come] + 1
    return change
