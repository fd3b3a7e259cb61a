"""Whole turns copied from a paper pad."""

from collections.abc import Callable, Iterator
from functools import reduce

from referee.errors import Illegal
from referee.games.game import word
from referee.games.wuermeln import bidding, dice
from referee.games.wuermeln import commands as do
from referee.games.wuermeln import events as did
from referee.games.wuermeln.evolve import evolve
from referee.games.wuermeln.model import Race, Verdict

Decide = Callable[[Race, do.COMMANDS], list[did.EVENTS]]


def played(race: Race, paper: do.Paper, decide: Decide) -> list[did.EVENTS]:
    """Plays the rows, from the turn that is open."""
    events: list[did.EVENTS] = [did.PaperTyped(len(paper.turns))]

    def apply(*new: did.EVENTS) -> None:
        nonlocal race
        events.extend(new)
        race = reduce(evolve, new, race)

    for turn, row in enumerate(paper.turns, race.turn):
        try:
            if race.winner:
                raise Illegal("error.finished")
            apply(did.Judged("reveal", _verdict(race, row)))
            for command in _after_the_reveal(row):
                apply(*decide(race, command))
        except Illegal as refusal:
            raise Illegal("error.on_paper", turn=turn, cause=refusal.phrase) from None
    return events


def _after_the_reveal(row: do.PaperTurn) -> Iterator[do.COMMANDS]:
    for colour, moved in row.moved.items():
        yield do.Short(colour, moved)
    yield do.Win(row.winner) if row.winner else do.NextTurn()


def _verdict(race: Race, row: do.PaperTurn) -> Verdict:
    for colour in row.bids:
        if colour not in race.running:
            raise Illegal("error.not_racing", worm=word(colour))
    if missing := [word(colour) for colour in race.running if colour not in row.bids]:
        raise Illegal("error.bids_missing", worms=missing)
    blocked = race.settings.fixed
    if race.settings.extra_dice in ("before", "after"):
        blocked = dice.entered(race.settings, row.faces)
    elif row.faces:
        raise Illegal("error.no_dice_wanted")
    bids = {colour: row.bids[colour] for colour in race.running}
    return bidding.judge_whole(race.worms, bids, blocked, row.number)
