"""A bot's seat: what it is shown of the table, and the command that it sends."""

from random import Random

from referee.games.wuermeln.board import bot_bids, bot_moves
from referee.games.wuermeln.board.commands import Move, WantedSwing
from referee.games.wuermeln.board.geometry import points
from referee.games.wuermeln.board.model import Table
from referee.games.wuermeln.commands import Bid, Choose
from referee.games.wuermeln.model import Colour


def command(table: Table) -> Bid | Choose | Move | None:
    """What a bot does next, if it is a bot's go."""
    race, next_move = table.race, table.next_move
    if race.phase == "bidding":
        return next_bid(table)
    if race.phase == "choosing" and race.verdict and race.verdict.lone_x in table.bots:
        colour = race.verdict.lone_x
        to_go = bot_moves.steps_to_go(table.floor, colour)[colour]
        return Choose(bot_bids.number_for_x(race.verdict.free, to_go))
    return (
        _move(table, next_move.worm, next_move.number)
        if next_move and next_move.worm in table.bots
        else None
    )


def next_bid(table: Table) -> Bid | None:
    """The bid of a bot that has yet to make one, if bids can be made."""
    race = table.race
    late = next((colour for colour in table.bots if colour not in race.bids), None)
    is_open = race.phase == "bidding" and race.blocked is not None
    return _bid(table, late) if late and is_open else None


def _bid(table: Table, colour: Colour) -> Bid:
    race, rng = table.race, Random(f"{table.seed + table.undos} {table.turn} {colour}")
    sight = bot_bids.Sight(
        barred={each: worm.barred for each, worm in race.worms.items()},
        blocked=race.blocked or (),
        to_go=bot_moves.steps_to_go(table.floor, colour),
        pad=race.pad,
        cunning_bots=[each for each, temper in table.bots.items() if temper == "cunning"],
    )
    if table.bots[colour] == "gentle":
        return Bid(colour, bot_bids.gentle_bid(sight, colour, rng))
    own = {each: race.bids[each].face for each in table.seat_of(colour) if each in race.bids}
    return Bid(colour, bot_bids.cunning_bid(sight, colour, rng, own))


def _move(table: Table, colour: Colour, number: int) -> Move:
    if table.bots[colour] == "gentle":
        return as_command(colour, bot_moves.direct(table.floor, colour, number))
    verdict, friends = table.race.verdict, table.seat_of(colour)
    may_swing = verdict is not None and verdict.lone_x == colour
    plan = bot_moves.cunning(table.floor, colour, number, may_swing=may_swing, friends=friends)
    return as_command(colour, plan)


def as_command(colour: Colour, plan: bot_moves.Plan) -> Move:
    squirm = points(plan.squirm) if plan.squirm else None
    swing = WantedSwing(plan.swing.pivot, plan.swing.degrees) if plan.swing else None
    return Move(colour, points(plan.path), squirm, swing)
