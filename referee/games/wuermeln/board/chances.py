"""A bot's estimate of its chance to win, from everyone's steps to go. Bids and moves use it."""

from collections.abc import Iterable
from math import ceil, prod, sqrt, tanh

# About every second bid succeeds.
TURNS_A_MOVE = 2
# These were fitted to simulated races: the steps of a rival's move and of the bot's own, how much
# it matters how many sevens the bot still needs, and how much a turn's lead decides.
RIVAL_PACE, OWN_PACE, SEVENS, STEEPNESS = 4.4, 6.3, 0.65, 2


def _own_turns(to_go: float) -> float:
    return TURNS_A_MOVE * (SEVENS * ceil(to_go / 7) + (1 - SEVENS) * (to_go / OWN_PACE + 0.5))


def _rival_turns(to_go: float) -> float:
    """Any face covers the last three steps, and a last move has two to spare on average."""
    return TURNS_A_MOVE * (max(to_go, 3) + 2) / RIVAL_PACE


def of_winning(own: float, rivals: Iterable[float]) -> float:
    """Treats each rival as a race of its own, whose luck grows with the turns that are left."""
    if own <= 0:
        return 1
    mine = _own_turns(own)

    def ahead_of(to_go: float) -> float:
        theirs = _rival_turns(to_go)
        behind = STEEPNESS * (mine - theirs) / sqrt(mine + theirs)
        return (1 - tanh(behind / 2)) / 2 if to_go > 0 else 0

    return prod(map(ahead_of, rivals))
