"""Games on the board: how strong the bots are, how long games take and whether lanes are fair."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from random import Random
from statistics import mean, quantiles
from unittest.mock import patch

import click

from benchmarks.table import heading, judged, ms, row
from referee.games.game import REFEREE
from referee.games.wuermeln import board
from referee.games.wuermeln.board import bot_moves, bots
from referee.games.wuermeln.board.commands import BoardEntry, Move
from referee.games.wuermeln.board.model import Table
from referee.games.wuermeln.commands import Bid, Choose, Reveal
from referee.games.wuermeln.model import COLOURS, FACES

# The first seat is the one whose wins are counted. It takes each lane in turn.
FIELDS = {
    "A cunning bot against four random players": ("bot", *["random"] * 4),
    "The same, but they squirm whenever it saves ground": ("bot", *["squirming"] * 4),
    "Five random players": ("random",) * 5,
    "Five cunning bots": ("bot",) * 5,
    "A gentle bot against four random players": ("gentle", *["random"] * 4),
}


def at_random(table: Table, rng: Random, *, squirm: bool) -> Bid | Reveal | Choose | Move:
    """Bids any face that it may, plays X as high as it can, and takes the shortest way."""
    race = table.race
    if next_move := table.next_move:
        plan = bot_moves.direct(table.floor, next_move.worm, next_move.number, squirm=squirm)
        return bots.as_command(next_move.worm, plan)
    if race.verdict:
        return Choose(max(race.verdict.free))
    for colour, worm in race.worms.items():
        if colour not in race.bids:
            barred = (*worm.barred, *(race.blocked or ()))
            return Bid(colour, rng.choice([face for face in FACES if face not in barred]))
    return Reveal()


def played(seats: Sequence[str], rng: Random) -> Table:
    worms = tuple(
        BoardEntry(colour, bot=seat in ("bot", "gentle"), gentle=seat == "gentle")
        for colour, seat in zip(COLOURS, seats, strict=False)
    )
    first, *rest = board.start(board.SETUP("board", worms), {}, rng)
    table = reduce(board.evolve, rest, board.evolve(None, first))
    while not table.winner:
        command = at_random(table, rng, squirm="squirming" in seats)
        events = board.decide(table, REFEREE, command, rng)
        table = reduce(board.evolve, events, table)
    return table


def _field(name: str, seats: Sequence[str], games: int) -> None:
    rng, wins, turns = Random(name), 0, []
    lanes: Counter[int] = Counter()
    for game in range(games):
        lane = game % len(seats)
        table = played([*seats[1 : lane + 1], seats[0], *seats[lane + 1 :]], rng)
        winner = COLOURS.index(table.winner)
        wins += winner == lane
        lanes[winner] += 1
        turns.append(table.turn)
    shares = " / ".join(f"{100 * lanes[lane] / games:.1f}" for lane in range(len(seats)))
    length = f"{mean(turns):.1f} ({min(turns)} to {max(turns)})"
    row(name, f"{games:,}", f"{wins / games:.1%}" if len({*seats}) > 1 else "", length, shares)


@click.command()
@click.option("--games", default=2000, type=click.IntRange(5), help="For each line-up.")
def main(games: int) -> None:
    seconds: list[float] = []
    untimed = bots.command

    def timed(table: Table) -> Bid | Choose | Move | None:
        began = time.process_time()
        if command := untimed(table):
            seconds.append(time.process_time() - began)
        return command

    heading("Line-up", "Games", "The bot wins", "Turns", "Wins by lane from the left, %")
    with patch.object(bots, "command", timed):
        for name, seats in FIELDS.items():
            _field(name, seats, games)
    heading("A bot's decisions", "Mean CPU time", "99th percentile", "Longest", "Target")
    slow, longest = quantiles(seconds, n=100)[-1], max(seconds)
    target = judged("under 100 ms", longest < 0.1)
    row(f"{len(seconds):,}", ms(mean(seconds)), ms(slow), ms(longest), target)


if __name__ == "__main__":
    main()
