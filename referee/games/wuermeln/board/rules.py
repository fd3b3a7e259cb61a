"""Deciding a command on the board, and all that follows from it until a person is needed."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from referee.errors import Illegal, Malformed
from referee.games import wuermeln
from referee.games.game import REFEREE, Crew, Role, Undo, word
from referee.games.wuermeln import commands as racing
from referee.games.wuermeln.board import bots, geometry
from referee.games.wuermeln.board.commands import COMMANDS, BoardSetup, HandOver, Move
from referee.games.wuermeln.board.events import EVENTS, HandedOver, Moved, PutBack, TableSet, evolve
from referee.games.wuermeln.board.geometry import advanced, places, points
from referee.games.wuermeln.board.model import Laid, Table, Temper
from referee.games.wuermeln.events import BidPlaced, BidsDropped
from referee.games.wuermeln.model import Colour, Entry, Setup, Swing


def start(setup: BoardSetup, crews: Mapping[str, Crew], rng: Random) -> list[EVENTS]:
    entries = setup.worms or ()
    plain = Setup(
        worms=tuple(Entry(entry.colour) for entry in entries) or None,
        format="two_player" if setup.two_player else "table",
        extra_dice=setup.extra_dice,
        blocked=setup.blocked,
        dice=setup.dice,
    )
    [started] = wuermeln.start(plain, {}, rng)
    if any(entry.gentle and not entry.bot for entry in entries):
        raise Malformed("board.error.gentle_needs_bot")
    tempers: dict[Colour, Temper] = {
        entry.colour: "gentle" if entry.gentle else "cunning" for entry in entries if entry.bot
    }
    if any(len({*map(tempers.get, seat)}) > 1 for seat in started.settings.seats):
        raise Malformed("board.error.half_a_bot")
    floor = geometry.laid_out(list(started.worms))
    table_set = TableSet(
        race=replace(started, settings=replace(started.settings, format="board")),
        worms={colour: points(body) for colour, body in floor.worms.items()},
        posts=points(floor.posts),
        bots=tempers,
        seed=rng.getrandbits(63),
    )
    play = Play(evolve(None, table_set))
    play.on()
    return [table_set, *play.events]


def decide(state: Table, role: Role, command: COMMANDS, rng: Random) -> list[EVENTS]:
    """`rng` is not used: see `Table.seed`."""
    assert not isinstance(command, Undo)
    if state.winner:
        raise Illegal("error.finished")
    if isinstance(command, racing.Win) and not command.by_decision:
        raise Illegal("board.error.win_is_seen")
    if isinstance(command, racing.Bid) and command.worm in state.bots:
        raise Illegal("board.error.bot", worm=word(command.worm))
    if isinstance(command, racing.Dice) and state.race.blocked is not None:
        raise Illegal("error.no_dice_wanted")
    play = Play(state)
    play.act(role, command)
    play.on()
    return play.events


def undo(state: Table, earlier: Table) -> PutBack:
    cleared = PutBack(state.undos + 1)
    play = Play(evolve(earlier, cleared))
    for kept in _unseen_bids(state, earlier):
        play.act(REFEREE, kept)
    while bid := bots.next_bid(play.table):
        play.act(REFEREE, bid)
    return replace(cleared, bids=tuple(each for each in play.events if isinstance(each, BidPlaced)))


def _unseen_bids(state: Table, earlier: Table) -> list[racing.Bid]:
    """People's bids outlive an undo, unless a reveal or the dice are taken back with it."""
    race = state.race
    if race.verdict or race.closed or race.turn != earlier.turn or earlier.race.blocked is None:
        return []
    # The bid that someone left to a bot may have been seen, if a reveal was undone since.
    left = earlier.race.bids if earlier.undos == state.undos else {}
    people = [colour for colour in race.worms if colour not in earlier.bots]
    made = {colour: (left if colour in state.bots else race.bids).get(colour) for colour in people}
    bids = [racing.Bid(colour, bid.face) for colour, bid in made.items() if bid]
    # One bid is dropped, because the reveal is triggered only by the last bid coming in.
    return bids[: len(people) - 1]


class Play:
    """Collects the events of one command, and keeps the table as they leave it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.events: list[EVENTS] = []

    def act(self, role: Role, command: wuermeln.COMMANDS | Move | HandOver) -> None:
        if isinstance(command, Move):
            self._move(command)
            return
        if isinstance(command, HandOver):
            self._hand_over(command)
            return
        dice = Random(f"{self.table.seed} {self.table.turn} {type(command).__name__}")
        for event in wuermeln.decide(self.table.race, role, command, dice):
            assert isinstance(event, EVENTS)
            # The referee's device is passed round, so a bid made on it is sealed like a phone's.
            self._add(replace(event, card=False) if isinstance(event, BidPlaced) else event)

    def on(self) -> None:
        """Does what bots and a referee would do."""
        while command := bots.command(self.table) or self._referees_command():
            self.act(REFEREE, command)

    def _referees_command(self) -> racing.Reveal | racing.NextTurn | None:
        table, race = self.table, self.table.race
        if race.phase == "moving" and not table.next_move:
            return racing.NextTurn()
        all_in = race.phase == "bidding" and len(race.bids) == len(race.worms)
        dice_wanted = race.settings.real_dice and race.settings.extra_dice == "after"
        # Bots alone wait for `reveal`, so that one command never plays more than one turn.
        people = len(table.bots) < len(race.worms)
        return racing.Reveal() if all_in and people and not dice_wanted else None

    def _add(self, event: EVENTS) -> None:
        self.events.append(event)
        self.table = evolve(self.table, event)

    def _hand_over(self, command: HandOver) -> None:
        table, colour = self.table, command.worm
        if not (seat := table.seat_of(colour)):
            raise Illegal("error.not_racing", worm=word(colour))
        if command.gentle and not command.bot:
            raise Malformed("board.error.gentle_needs_bot")
        if colour in table.bots and colour not in table.stand_ins:
            raise Illegal("board.error.bot", worm=word(colour))
        temper: Temper | None = "gentle" if command.gentle else "cunning" if command.bot else None
        if temper == table.bots.get(colour):
            raise Illegal("board.error.plays_already", worm=word(colour))
        self._add(HandedOver(seat, temper))
        # Whoever is back bids for themselves, unless real dice may have been seen.
        if temper is None and not table.race.closed:
            self._add(BidsDropped(seat))

    def _move(self, move: Move) -> None:
        table, colour, next_move = self.table, move.worm, self.table.next_move
        if next_move is None or next_move.worm != colour:
            raise Illegal("board.error.out_of_turn", worm=word(colour))
        if len(move.path) > next_move.number:
            raise Illegal("board.error.too_far", worm=word(colour), n=next_move.number)
        if move.swing and table.race.verdict and table.race.verdict.lone_x != colour:
            raise Illegal("board.error.no_swing")
        floor, squirm, posts = table.floor, None, None
        if move.squirm is not None:
            squirm = geometry.squirmed(floor, colour, places(move.squirm))
            floor = floor.with_worm(colour, squirm)
        path, won = geometry.walked(floor, colour, places(move.path))
        swing = Swing(move.swing.pivot, move.swing.degrees) if move.swing and not won else None
        if swing:
            moved = floor.with_worm(colour, advanced(floor.worms[colour], path))
            posts = points(geometry.swung(moved, swing))
        laid = Laid(table.turn, colour, points(path), points(squirm) if squirm else None, posts)
        self._add(Moved(laid))
        if len(path) < next_move.number:
            self.act(REFEREE, racing.Short(colour, len(path)))
        if swing:
            self.act(REFEREE, racing.Gate(swing.pivot, swing.degrees))
        if won:
            self.act(REFEREE, racing.Win(colour))
