"""From a setup to the first turn, if its distances make a game that can be played out."""

from collections.abc import Mapping
from itertools import pairwise
from random import Random

from referee.errors import Malformed
from referee.games.game import Crew
from referee.games.wurm_drin.events import Started
from referee.games.wurm_drin.model import MARKS, OF_EACH_COLOUR, SECTION_CM, TOKEN_CM, Setup
from referee.phrase import Phrase

# The most that a worm grows in a turn. With marks this far apart, no turn decides two of them.
LEAST_GAP = max(SECTION_CM.values()) + TOKEN_CM
SUPPLY_CM = OF_EACH_COLOUR * sum(SECTION_CM.values())


def start(setup: Setup, crews: Mapping[str, Crew], rng: Random) -> list[Started]:
    marks = setup.marks
    for pair in pairwise(MARKS):
        if marks.at(pair[1]) - marks.at(pair[0]) < LEAST_GAP:
            near, far = (Phrase(f"drin.mark.{mark}") for mark in pair)
            raise Malformed("drin.error.too_close", near=near, far=far, n=LEAST_GAP)
    if setup.long and marks.edge < marks.compost:
        raise Malformed("drin.error.edge")
    # However the sections are shared out, some worm gets this much of them.
    certain_cm = -(-SUPPLY_CM // setup.players)
    if setup.winning_cm > certain_cm:
        furthest = certain_cm - 1 if setup.long else certain_cm
        raise Malformed("drin.error.too_far", players=setup.players, n=furthest)
    return [Started(setup)]
