"""The garden: its marks, its tunnels and the shared supply."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from referee.games.game import Crew

Worm = Literal["gritty", "toni", "rudy", "silver"]
Colour = Literal["blue", "orange", "purple", "yellow", "green", "red"]
# Each token has a slit of the same name.
Token = Literal["daisy", "strawberry"]
Mark = Literal[Token, "compost"]
Die = Literal["app", "real"]
Phase = Literal["rolling", "picking", "finished"]

WORMS: tuple[Worm, ...] = get_args(Worm)
COLOURS: tuple[Colour, ...] = get_args(Colour)
TOKENS: tuple[Token, ...] = get_args(Token)
MARKS: tuple[Mark, ...] = get_args(Mark)
SECTION_CM: dict[Colour, int] = {colour: cm for cm, colour in enumerate(COLOURS, 1)}
TOKEN_CM = 3
OF_EACH_COLOUR = 10
LEAST_PLAYERS = 2

Distance = Annotated[int, Meta(ge=1, le=999)]


class Marks(Struct, frozen=True, forbid_unknown_fields=True):
    """Centimetres from the tunnels' mouths. The rulebook gives none, so these are invented."""

    daisy: Distance = 18
    strawberry: Distance = 34
    compost: Distance = 47
    edge: Distance = 52

    def at(self, mark: Mark) -> int:
        return {"daisy": self.daisy, "strawberry": self.strawberry, "compost": self.compost}[mark]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    players: Annotated[int, Meta(ge=LEAST_PLAYERS, le=len(WORMS))] = len(WORMS)
    long: bool = False
    dice: Die = "app"
    marks: Marks = Marks()

    @property
    def finish_cm(self) -> int:
        return self.marks.edge if self.long else self.marks.compost

    @property
    def winning_cm(self) -> int:
        """The compost has to be reached, but the edge has to be passed."""
        return self.finish_cm + 1 if self.long else self.finish_cm


class Piece(Struct, frozen=True):
    kind: Literal[Colour, Token]
    cm: int


class Tunnel(Struct, frozen=True):
    # From the head backwards.
    pieces: tuple[Piece, ...] = ()
    seen: tuple[Mark, ...] = ()

    @property
    def length(self) -> int:
        return sum(piece.cm for piece in self.pieces)


class LatestRoll(Struct, frozen=True):
    """The latest roll, and all that has come of it."""

    worm: Worm
    rolled: Colour
    # None while its player picks another colour.
    section: Colour | None = None
    peeks: tuple[tuple[Worm, Mark], ...] = ()
    decided: Token | None = None
    right: tuple[Worm, ...] = ()


class Garden(Struct, frozen=True):
    setup: Setup
    # In the order of play.
    tunnels: dict[Worm, Tunnel]
    # Counts every player's turn.
    turn: int = 1
    last: LatestRoll | None = None
    # Who has put the open token on whose tunnel, and which of them since the latest roll.
    bets: dict[Worm, Worm] = {}
    new_bets: tuple[Worm, ...] = ()
    first: dict[Token, Worm] = {}
    winner: Worm | None = None
    # How the app's die fell in each turn. It outlives an undo, which is thus no reroll.
    fallen: dict[int, Colour] = {}

    @property
    def phase(self) -> Phase:
        if self.winner:
            return "finished"
        return "picking" if self.last and not self.last.section else "rolling"

    @property
    def to_play(self) -> Worm:
        return list(self.tunnels)[(self.turn - 1) % len(self.tunnels)]

    @property
    def round(self) -> int:
        return (self.turn - 1) // len(self.tunnels) + 1

    @property
    def token(self) -> Token | None:
        """The one that can be bet now."""
        return next((token for token in TOKENS if token not in self.first), None)

    @property
    def bettors(self) -> list[Worm]:
        """For betting, a player's turn lasts until the next player rolls."""
        if self.token is None:
            return []
        in_turn = [self.last.worm, self.to_play] if self.last else [self.to_play]
        return [worm for worm in dict.fromkeys(in_turn) if worm not in self.bets]

    @property
    def timed(self) -> bool:
        return False

    @property
    def seats(self) -> list[tuple[str, ...]]:
        return [(worm,) for worm in self.tunnels]

    @property
    def crews(self) -> dict[str, Crew]:
        return {worm: Crew() for worm in self.tunnels}

    def left(self, colour: Colour) -> int:
        used = (piece.kind for tunnel in self.tunnels.values() for piece in tunnel.pieces)
        return OF_EACH_COLOUR - sum(kind == colour for kind in used)
