"""Deciding each command: the events that follow from it, or a refusal."""

from functools import reduce
from random import Random

from referee.errors import Forbidden, Illegal
from referee.games.game import Role, Undo, word
from referee.games.wurm_drin import commands as do
from referee.games.wurm_drin import events as did
from referee.games.wurm_drin.calls import colour_word, place
from referee.games.wurm_drin.model import COLOURS, MARKS, SECTION_CM, TOKEN_CM, Colour, Garden


def decide(state: Garden, role: Role, command: do.COMMANDS, rng: Random) -> list[did.EVENTS]:
    assert not isinstance(command, Undo)
    if state.winner:
        raise Illegal("drin.error.finished")
    if isinstance(command, do.Bet):
        return [_bet(state, command)]
    if not role.plays(state.to_play):
        raise Forbidden("drin.error.not_your_turn", worm=word(state.to_play))
    if isinstance(command, do.Roll):
        return _roll(state, command.colour, rng)
    if state.phase != "picking":
        raise Illegal("drin.error.nothing_to_pick")
    if not state.left(command.colour):
        raise Illegal("drin.error.run_out", colour=colour_word(command.colour))
    return _push(state, command.colour)


def undo(state: Garden, earlier: Garden) -> did.Undone:
    return did.Undone(state.fallen)


def _bet(garden: Garden, bet: do.Bet) -> did.BetPlaced:
    for worm in (bet.worm, bet.on):
        if worm not in garden.tunnels:
            raise Illegal("drin.error.not_playing", worm=word(worm))
    if bet.token in garden.first:
        raise Illegal("drin.error.too_late", at=place(bet.token))
    if bet.token != garden.token:
        raise Illegal("drin.error.daisies_first")
    if bet.worm in garden.bets:
        raise Illegal("drin.error.bet_stands", worm=word(bet.worm))
    if bet.worm not in garden.bettors:
        raise Illegal("drin.error.bet_in_turn", worm=word(bet.worm))
    return did.BetPlaced(bet.worm, bet.on)


def _roll(garden: Garden, entered: Colour | None, rng: Random) -> list[did.EVENTS]:
    if garden.phase == "picking":
        raise Illegal("drin.error.pick_first", worm=word(garden.to_play))
    real = garden.setup.dice == "real"
    if real != (entered is not None):
        raise Illegal("drin.error.colour_needed" if real else "drin.error.app_rolls")
    colour = entered or garden.fallen.get(garden.turn) or rng.choice(COLOURS)
    rolled = did.Rolled(garden.to_play, colour, real)
    return [rolled, *_push(did.evolve(garden, rolled), colour)] if garden.left(colour) else [rolled]


def _push(garden: Garden, colour: Colour) -> list[did.EVENTS]:
    """The rest of the turn, once it has its section."""
    worm, marks, token = garden.to_play, garden.setup.marks, garden.token
    events: list[did.EVENTS] = [did.Pushed(worm, colour, SECTION_CM[colour])]
    length = garden.tunnels[worm].length + SECTION_CM[colour]
    if token and length >= marks.at(token):
        right = tuple(bettor for bettor in garden.tunnels if garden.bets.get(bettor) == worm)
        events.append(did.Decided(token, worm, right, TOKEN_CM))
    # A token that is pushed in can bring its own worm to the slit too.
    events += [
        did.Peeked(each, mark)
        for each, tunnel in reduce(did.evolve, events, garden).tunnels.items()
        for mark in MARKS
        if mark not in tunnel.seen and tunnel.length >= marks.at(mark)
    ]
    # The gaps between the marks keep a token from ever reaching the finish.
    return [*events, did.Won(worm) if length >= garden.setup.winning_cm else did.TurnEnded()]
