"""What has happened on the board, beside the race's own events. Each says where pieces lie."""

from functools import reduce

from msgspec.structs import replace

from referee.games import wuermeln
from referee.games.game import Event, Rewinding, word
from referee.games.wuermeln import events as racing
from referee.games.wuermeln.board.geometry import Floor, Point, advanced, places
from referee.games.wuermeln.board.model import Laid, Table, Temper
from referee.games.wuermeln.model import Colour
from referee.phrase import Phrase


class TableSet(Event, frozen=True):
    race: racing.Started
    worms: dict[Colour, tuple[Point, ...]]
    posts: tuple[Point, ...]
    bots: dict[Colour, Temper]
    seed: int


class Moved(Event, frozen=True):
    laid: Laid

    def undo_label(self) -> Phrase:
        return Phrase("board.undo.move", worm=word(self.laid.worm))


class HandedOver(Event, frozen=True):
    seat: tuple[Colour, ...]
    # None when the person is back.
    temper: Temper | None

    def undo_label(self) -> Phrase:
        return Phrase(f"board.undo.{'bot' if self.temper else 'back'}", worm=word(self.seat[0]))

    def undo_concerns(self) -> tuple[str, ...]:
        return self.seat


class PutBack(Rewinding, frozen=True):
    """The bids that people keep, and the bots' new ones for those that may have been seen."""

    undos: int = 0
    bids: tuple[racing.BidPlaced, ...] = ()


EVENTS = (
    TableSet
    | Moved
    | HandedOver
    | PutBack
    | racing.BidPlaced
    | racing.BidsDropped
    | racing.Closed
    | racing.DiceEntered
    | racing.Judged
    | racing.TurnOpened
    | racing.Won
)


def evolve(state: Table | None, event: EVENTS) -> Table:
    if isinstance(event, TableSet):
        left, right = places(event.posts)
        floor = Floor({colour: places(body) for colour, body in event.worms.items()}, (left, right))
        return Table(wuermeln.evolve(None, event.race), floor, floor, event.bots, event.seed)
    assert state is not None
    match event:
        case Moved(laid):
            return replace(state, floor=_after(state.floor, laid), laid=(*state.laid, laid))
        case HandedOver(seat, temper):
            bots = {colour: each for colour, each in state.bots.items() if colour not in seat}
            others = tuple(colour for colour in state.stand_ins if colour not in seat)
            if temper is None:
                return replace(state, bots=bots, stand_ins=others)
            return replace(state, bots=bots | dict.fromkeys(seat, temper), stand_ins=others + seat)
        case racing.BidsDropped():
            # These bids were a bot's whose player is back, so they are not announced as ruled out.
            race = wuermeln.evolve(state.race, event)
            return replace(state, race=replace(race, dropped=frozenset()))
        case PutBack(undos, bids):
            cleared = replace(state.race, bids={}, closed=frozenset())
            return replace(state, race=reduce(wuermeln.evolve, bids, cleared), undos=undos)
        case _:
            return replace(state, race=wuermeln.evolve(state.race, event))


def _after(floor: Floor, laid: Laid) -> Floor:
    body = places(laid.squirm) if laid.squirm else floor.worms[laid.worm]
    floor = floor.with_worm(laid.worm, advanced(body, places(laid.path)))
    return replace(floor, posts=places(laid.posts)) if laid.posts else floor
