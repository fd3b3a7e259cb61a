"""What has happened in a game. Events carry outcomes, so applying one never judges."""

from msgspec.structs import replace

from referee.games.game import Event, Rewinding, word
from referee.games.wurm_drin.model import (
    WORMS,
    Colour,
    Garden,
    LatestRoll,
    Mark,
    Piece,
    Setup,
    Token,
    Tunnel,
    Worm,
)
from referee.phrase import Phrase


class Started(Event, frozen=True):
    setup: Setup


class Rolled(Event, frozen=True):
    worm: Worm
    colour: Colour
    real: bool = False

    def undo_label(self) -> Phrase:
        key = "drin.undo.real_roll" if self.real else "drin.undo.roll"
        return Phrase(key, worm=word(self.worm))


class Pushed(Event, frozen=True):
    worm: Worm
    colour: Colour
    cm: int

    def undo_label(self) -> Phrase:
        """Used only for a pick: otherwise the roll comes first and names the step."""
        return Phrase("drin.undo.pick", worm=word(self.worm))


class Decided(Event, frozen=True):
    """A worm is first at a slit. Those who were right push their tokens in."""

    token: Token
    first: Worm
    right: tuple[Worm, ...]
    cm: int


class Peeked(Event, frozen=True):
    worm: Worm
    mark: Mark


class TurnEnded(Event, frozen=True):
    pass


class Won(Event, frozen=True):
    worm: Worm


class BetPlaced(Event, frozen=True):
    worm: Worm
    on: Worm

    def undo_label(self) -> Phrase:
        return Phrase("drin.undo.bet", worm=word(self.worm))

    def undo_concerns(self) -> tuple[str, ...]:
        return (self.worm,)


class Undone(Rewinding, frozen=True):
    fallen: dict[int, Colour]


MOVING = Pushed | Decided | Peeked
EVENTS = Started | Rolled | MOVING | TurnEnded | Won | BetPlaced | Undone


def evolve(state: Garden | None, event: EVENTS) -> Garden:
    if isinstance(event, Started):
        return Garden(event.setup, dict.fromkeys(WORMS[: event.setup.players], Tunnel()))
    assert state is not None
    match event:
        case Rolled(worm, colour, real):
            fallen = state.fallen if real else {**state.fallen, state.turn: colour}
            return replace(state, last=LatestRoll(worm, colour), new_bets=(), fallen=fallen)
        case Pushed() | Decided() | Peeked():
            return _moved(state, event)
        case TurnEnded():
            return replace(state, turn=state.turn + 1)
        case Won(worm):
            return replace(state, winner=worm)
        case BetPlaced(worm, on):
            return replace(state, bets={**state.bets, worm: on}, new_bets=(*state.new_bets, worm))
        case Undone(fallen):
            return replace(state, fallen=fallen)


def _moved(garden: Garden, event: MOVING) -> Garden:
    move = garden.last
    assert move is not None
    match event:
        case Pushed(worm, colour, cm):
            tunnels = _grown(garden, (worm,), Piece(colour, cm))
            return replace(garden, tunnels=tunnels, last=replace(move, section=colour), new_bets=())
        case Decided(token, first, right, cm):
            return replace(
                garden,
                tunnels=_grown(garden, right, Piece(token, cm)),
                last=replace(move, decided=token, right=right),
                first={**garden.first, token: first},
                bets={},
            )
        case Peeked(worm, mark):
            tunnel = garden.tunnels[worm]
            return replace(
                garden,
                tunnels={**garden.tunnels, worm: replace(tunnel, seen=(*tunnel.seen, mark))},
                last=replace(move, peeks=(*move.peeks, (worm, mark))),
            )


def _grown(garden: Garden, worms: tuple[Worm, ...], piece: Piece) -> dict[Worm, Tunnel]:
    return {
        worm: replace(tunnel, pieces=(*tunnel.pieces, piece)) if worm in worms else tunnel
        for worm, tunnel in garden.tunnels.items()
    }
