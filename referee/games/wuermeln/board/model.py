"""A race together with its pieces."""

from typing import Literal

from msgspec import Struct

from referee.games.game import Crew
from referee.games.wuermeln.board.geometry import Floor, Point
from referee.games.wuermeln.model import CalledMove, Colour, Phase, Race

Temper = Literal["cunning", "gentle"]


class Laid(Struct, frozen=True, omit_defaults=True):
    """A move as it was made."""

    turn: int
    worm: Colour
    path: tuple[Point, ...]
    squirm: tuple[Point, ...] | None = None
    # Where a swing after the move left the posts.
    posts: tuple[Point, ...] | None = None


class Table(Struct, frozen=True):
    race: Race
    opening: Floor
    floor: Floor
    bots: dict[Colour, Temper]
    # Dice come from this secret and the turn, so a turn played again has the same ones.
    seed: int
    laid: tuple[Laid, ...] = ()
    # Bots' bids come from this count too, so that an undo gives none of them away.
    undos: int = 0
    # Those of `bots` that play for a person who began the game.
    stand_ins: tuple[Colour, ...] = ()

    @property
    def entries(self) -> list[dict[str, object]]:
        """The `worms` of a `start` with the players as they are now."""
        return [
            {"colour": each, "bot": each in self.bots, "gentle": self.bots.get(each) == "gentle"}
            for each in self.race.worms
        ]

    def seat_of(self, colour: Colour) -> tuple[Colour, ...]:
        return next((seat for seat in self.seats if colour in seat), ())

    @property
    def next_move(self) -> CalledMove | None:
        """The move that is to be made now."""
        if self.phase != "moving":
            return None
        done = {each.worm for each in self.laid[-len(self.race.worms) :] if each.turn == self.turn}
        return next((move for move in self.race.moves_made if move.worm not in done), None)

    @property
    def phase(self) -> Phase:
        return self.race.phase

    @property
    def turn(self) -> int:
        return self.race.turn

    @property
    def winner(self) -> Colour | None:
        return self.race.winner

    @property
    def timed(self) -> bool:
        return self.race.timed

    @property
    def seats(self) -> tuple[tuple[Colour, ...], ...]:
        return self.race.seats

    @property
    def crews(self) -> dict[str, Crew]:
        return self.race.crews
