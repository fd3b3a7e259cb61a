"""A first draft of who meets whom in a league, when and in which colour, and what it costs.

Mixed opponents, rests and kept colours compete in a small league, so each fault has a cost.
The weights are judgement, and benchmarks/league.py shows what they give.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random

from referee.games.wuermeln.model import COLOURS

LANES = len(COLOURS)
EMPTY = -1
# A pair's second meeting costs 1, its third 2 more, and so on.
_NEW_COLOUR, _NEEDLESSLY_NEW_COLOUR = 2.5, 8.0
_NO_REST, _NEEDLESSLY_NO_REST = 2.5, 12.0
_TWO_AT_ONCE = 60.0
_LONG_WAIT = 0.4  # for each race beyond a team's even spacing and the slack
_SLACK = 4
_SPARE_TEAMS = 2
_URGENCY = 0.2  # for each race by which a team should run later than another


class Draft:
    """Teams are numbered from 0 here. A place is a race times five, plus a lane."""

    def __init__(
        self,
        places: Mapping[int, int],
        colours: Mapping[int, str],
        before: Sequence[Mapping[str, int]],
        sizes: Sequence[int],
        courses: int,
        chance: Random,
    ) -> None:
        self.ids = list(places)
        chance.shuffle(self.ids)
        self.owed = [places[team] for team in self.ids]
        self.spacing = [len(sizes) / count for count in self.owed]
        self.patience = [spacing + _SLACK for spacing in self.spacing]
        self.unrested = _unrested(len(self.ids), len(before), len(sizes), courses)
        # A new colour costs less in a small league, where teams of one colour must change to meet.
        self.new_colour = _NEW_COLOUR if len(self.ids) < 3 * LANES else _NEEDLESSLY_NEW_COLOUR
        self.grid = [EMPTY] * (LANES * len(sizes))
        self.places: list[list[int]] = [[] for _ in self.ids]
        self.met = [[0] * len(self.ids) for _ in self.ids]
        self.last: list[int | None] = [None] * len(self.ids)  # a race before the new ones: < 0
        self.worn: list[int | None] = [None] * len(self.ids)
        self._remember(colours, before)
        self._fill(sizes)

    def races(self) -> list[dict[str, int]]:
        rows = (self.grid[first : first + LANES] for first in range(0, len(self.grid), LANES))
        return [
            {COLOURS[lane]: self.ids[team] for lane, team in enumerate(row) if team != EMPTY}
            for row in rows
        ]

    def _remember(self, colours: Mapping[int, str], before: Sequence[Mapping[str, int]]) -> None:
        index = {team: number for number, team in enumerate(self.ids)}
        for race, lanes in enumerate(before, -len(before)):
            known = {index[team]: colour for colour, team in lanes.items() if team in index}
            for team, colour in known.items():
                self.last[team], self.worn[team] = race, COLOURS.index(colour)
            for one, other in permutations(known, 2):
                self.met[one][other] += 1
        # A race that is fixed but not yet run changes what a team will be wearing.
        for team, number in index.items():
            if self.worn[number] is None and team in colours:
                self.worn[number] = COLOURS.index(colours[team])

    def _first_lanes(self) -> list[int]:
        """Teams without a colour take the one that is least in demand."""
        demand = [0] * LANES
        for team, lane in enumerate(self.worn):
            if lane is not None:
                demand[lane] += self.owed[team]
        lanes = []
        for team, lane in enumerate(self.worn):
            lanes.append(demand.index(min(demand)) if lane is None else lane)
            demand[lanes[-1]] += self.owed[team] * (lane is None)
        return lanes

    def _fill(self, sizes: Sequence[int]) -> None:
        """Race by race, the teams that should run soonest and fit best."""
        left, last, lanes = list(self.owed), list(self.last), self._first_lanes()
        ideal = [spacing / 2 for spacing in self.spacing]
        for race, size in enumerate(sizes):
            waiting = [team for team in range(len(left)) if left[team]]
            # A team that needs every remaining race comes first, or it would be left over.
            forced = [team for team in waiting if left[team] == len(sizes) - race]
            waiting.sort(key=lambda team: (ideal[team], last[team] or 0))
            costs = {
                team: _URGENCY * ideal[team] + self.unrested[race].get(last[team], 0)
                for team in forced + waiting[: 6 * LANES]
            }
            chosen: list[int] = []
            for _ in range(size):
                team = forced.pop() if forced else min(costs, key=costs.__getitem__)
                del costs[team]
                for other in costs:
                    costs[other] += self.met[team][other] + self.new_colour * (
                        lanes[team] == lanes[other]
                    )
                chosen.append(team)
            keepers = {lanes[team]: team for team in chosen}
            spare = [lane for lane in range(LANES) if lane not in keepers]
            for team in chosen:
                if team not in keepers.values():
                    lanes[team] = spare.pop(0)
                self.grid[race * LANES + lanes[team]] = team
                self.places[team].append(race * LANES + lanes[team])
                left[team] -= 1
                last[team] = race
                ideal[team] += self.spacing[team]
            for one, other in permutations(chosen, 2):
                self.met[one][other] += 1

    def cost(self, team: int, places: Sequence[int]) -> float:
        """What a team minds about its own day: new colours, missed rests and long waits."""
        cost, last, worn, patience = 0.0, self.last[team], self.worn[team], self.patience[team]
        for place in places:
            race, lane = divmod(place, LANES)
            if lane != worn and worn is not None:
                cost += self.new_colour
            wait = race + 1 if last is None or last < 0 else race - last
            if wait > patience:
                cost += _LONG_WAIT * (wait - patience)
            cost += self.unrested[race].get(last, 0)
            last, worn = race, lane
        return cost + _LONG_WAIT * max(0, len(self.unrested) - race - patience)


def _unrested(teams: int, before: int, races: int, courses: int) -> list[dict[int | None, float]]:
    """For each race, what it costs a team to have last run in each of the races just before.

    Without teams to spare, resting them all would keep the same teams together all day.
    """

    def cost(earlier: int, race: int) -> float:
        apart = (before + race) // courses - (before + earlier) // courses
        if apart != 1:
            return 0 if apart else _TWO_AT_ONCE
        roomy = teams >= LANES * (race - earlier + 1) + _SPARE_TEAMS
        return _NEEDLESSLY_NO_REST if roomy else _NO_REST / (race - earlier)

    return [
        {earlier: cost(earlier, race) for earlier in range(race - 2 * courses + 1, race)}
        for race in range(races)
    ]
