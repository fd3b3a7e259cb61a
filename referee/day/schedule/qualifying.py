"""From a league to its final: the best teams, a lot between level ones, or semi-finals."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import count

from msgspec.structs import replace

from referee.day.model import Fixture, Team
from referee.day.schedule.bracket import later_rounds
from referee.day.schedule.scores import Tally, level_groups, tie_breaks
from referee.day.schedule.slots import Lot, Slot, dealt
from referee.day.teams.plans import heats_of

# A league's semi-finals follow from its results and are not stored. Their ids begin here.
FIRST_SEMI = 1_000_001


def is_stored(fixture: int) -> bool:
    return fixture < FIRST_SEMI


def lot_number(seed: int, team: int) -> bytes:
    """Decides between teams that are level, the same way every time."""
    return sha256(f"{seed}/{team}".encode()).digest()


def sure_of_a_lane(tally: Tally, team: Team) -> bool:
    """A team that came after the league was over must not send its finalists to a semi-final."""
    return tally.unbeaten and not team.late


def _may_have_a_lane(tally: Tally, team: Team) -> bool:
    """Nor does it take one with a score alone, which it made against guests."""
    return tally.wins > 0 or not team.late


def best_teams(
    rivals: Mapping[int, Tally],
    teams: Mapping[int, Team],
    lanes: int,
    playoffs: Sequence[Slot],
    seed: int,
) -> tuple[list[int], Lot | None]:
    merit = {
        n: (sure_of_a_lane(tally, teams[n]), tally.merit)
        for n, tally in rivals.items()
        if _may_have_a_lane(tally, teams[n])
    }
    best: list[int] = []
    for level in level_groups(merit, tie_breaks(playoffs, by_score=True)):
        drawn = sorted(level, key=lambda team: lot_number(seed, team), reverse=True)
        drawn = drawn[: lanes - len(best)]
        best += drawn
        if len(drawn) < len(level):
            return best, Lot(tuple(sorted(level)), tuple(sorted(drawn))) if drawn else None
    return best, None


def with_semi_finals(final: Fixture, colours: dict[int, str]) -> list[Fixture]:
    """The semi-finals of these teams, and last the final that they feed."""
    numbered = enumerate(dealt(colours))
    semis = [Fixture(FIRST_SEMI + n, "semi", n + 1, 2, lanes) for n, lanes in numbered]
    return _up_to(final, semis)


def with_open_semi_finals(final: Fixture, teams: int) -> list[Fixture]:
    """The same for a number of teams that are not all known yet."""
    numbered = enumerate(heats_of(teams))
    semis = [Fixture(FIRST_SEMI + n, "semi", n + 1, 2, best=len(heat)) for n, heat in numbered]
    return _up_to(final, semis)


def _up_to(final: Fixture, semis: list[Fixture]) -> list[Fixture]:
    ids = count(FIRST_SEMI + len(semis))
    *between, last = later_rounds([semi.id for semi in semis], ids, 3, len(semis) + 1)
    return [*semis, *between, replace(final, best=0, round=last.round, winners_of=last.winners_of)]
