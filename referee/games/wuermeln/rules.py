"""Deciding each command: the events that follow from it, or a refusal."""

from functools import reduce
from random import Random

from msgspec.structs import replace

from referee.errors import Forbidden, Illegal
from referee.games.game import REFEREE, Role, Undo, word
from referee.games.wuermeln import bidding, dice, lineup, roster
from referee.games.wuermeln import commands as do
from referee.games.wuermeln import events as did
from referee.games.wuermeln.goal import swung
from referee.games.wuermeln.model import Colour, Move, Race, Swing, Verdict


def decide(state: Race, role: Role, command: do.COMMANDS, rng: Random) -> list[did.EVENTS]:
    assert not isinstance(command, Undo)
    if state.winner:
        raise Illegal("error.finished")
    if colour := getattr(command, "worm", None):
        _running(state, colour)
    if isinstance(command, do.Win):
        return [_win(state, command)]
    if isinstance(command, do.ROSTER):
        return [roster.change(state, command)]
    if isinstance(command, do.REVEALED):
        if state.verdict is None:
            raise Illegal("error.not_revealed")
        return [_revealed(state, state.verdict, role, command, rng)]
    if state.verdict:
        raise Illegal("error.bidding_over")
    if isinstance(command, do.Paper):
        return _paper(state, command, rng)
    return [_bidding(state, role, command, rng)]


def _running(race: Race, colour: Colour) -> None:
    if colour not in race.running:
        raise Illegal("error.not_racing", worm=word(colour))


def _bidding(
    race: Race,
    role: Role,
    command: do.Bid | do.Close | do.Reopen | do.Dice | do.Reveal | do.Vote | do.ShowOfHands,
    rng: Random,
) -> did.EVENTS:
    if isinstance(command, do.Bid | do.Vote) and not role.referee and race.is_closed(command.worm):
        raise Illegal("error.phones_closed")
    match command:
        case do.Bid():
            return _bid(race, role, command)
        case do.Close():
            return did.Closed(tuple(race.worms))
        case do.Reopen(worm=colour):
            return did.Reopened((colour,) if colour else tuple(race.worms))
        case do.Dice(faces=faces):
            if race.blocked is not None:
                raise Illegal("error.no_dice_wanted")
            return did.DiceEntered(dice.entered(race.settings, faces))
        case do.Reveal():
            return _reveal(race, command, rng)
        case do.Vote():
            return roster.vote(race, command.worm, (command.voter,), command.nominee)
        case do.ShowOfHands():
            return roster.vote(race, command.worm, command.voters, command.nominee)


def _bid(race: Race, role: Role, bid: do.Bid) -> did.BidPlaced:
    worm = race.worms[bid.worm]
    if race.blocked is None:
        raise Illegal("error.dice_first")
    if bid.hat is not None and bid.hat != worm.holder:
        raise Illegal("error.not_holder", hat=bid.hat)
    # A card records whatever was shown. A phone is held to the rules.
    if not role.referee:
        if bid.face == "pass":
            raise Forbidden("error.pass_by_referee")
        if bid.face in worm.barred:
            raise Illegal("error.barred", face=bid.face)
        if bid.face in race.blocked:
            raise Illegal("error.blocked", face=bid.face)
    return did.BidPlaced(bid.worm, bid.face, card=role.referee)


def _reveal(race: Race, command: do.Reveal, rng: Random) -> did.Judged:
    if missing := [word(colour) for colour in race.running if colour not in race.bids]:
        raise Illegal("error.bids_missing", worms=missing)
    settings, blocked = race.settings, race.blocked or ()
    if settings.extra_dice == "after" and settings.real_dice:
        blocked = dice.entered(settings, command.faces)
    elif command.faces is not None:
        raise Illegal("error.no_dice_wanted")
    elif settings.extra_dice == "after":
        blocked = dice.after_bids(settings, rng)
    bids = {colour: race.bids[colour].face for colour in race.running}
    return did.Judged("reveal", bidding.judge(race.worms, bids, blocked))


def _revealed(
    race: Race, verdict: Verdict, role: Role, command: do.REVEALED, rng: Random
) -> did.EVENTS:
    if isinstance(command, do.Choose | do.Gate):
        if verdict.lone_x is None:
            raise Illegal("error.no_lone_x")
        if not role.plays(verdict.lone_x):
            raise Forbidden("error.not_yours")
    if verdict.waiting and not isinstance(command, do.Choose | do.Correct):
        raise Illegal("error.choose_first")
    match command:
        case do.Choose(number=number):
            if not verdict.waiting:
                raise Illegal("error.chosen")
            if number not in verdict.free:
                raise Illegal("error.not_free", number=number, free=verdict.free)
            chosen = bidding.judge(race.worms, verdict.bids, verdict.blocked, number)
            return did.Judged("choice", chosen)
        case do.Correct(worm=colour, face=face):
            bids = {**verdict.bids, colour: face}
            return did.Judged("correction", bidding.rejudge(race.worms, verdict, bids))
        case do.Short(worm=colour, moved=moved):
            move = _move(race, colour)
            if moved >= move.number:
                raise Illegal("error.not_short", worm=word(colour), n=move.number)
            head = lineup.head_after(race.worms[colour].line, moved)
            short = replace(move, moved=moved, head=head)
            return did.Judged("short", bidding.with_move(verdict, short))
        case do.Gate(pivot=pivot, degrees=degrees):
            return did.Judged("swing", replace(verdict, swing=Swing(pivot, degrees)))
        case do.NextTurn():
            turn = race.turn + 1
            worms = {c: bidding.worm_after(worm, c, verdict) for c, worm in race.worms.items()}
            blocked = race.foreseen.get(turn) or dice.before_bids(race.settings, rng)
            return did.TurnOpened(turn, worms, swung(race.goal, verdict.swing), blocked)


def _move(race: Race, colour: Colour) -> Move:
    move = race.verdict.move_of(colour) if race.verdict else None
    if move is None:
        raise Illegal("error.not_moving", worm=word(colour))
    return move


def _win(race: Race, command: do.Win) -> did.Won:
    if not command.by_decision and not _move(race, command.worm).moved:
        raise Illegal("error.not_moving", worm=word(command.worm))
    return did.Won(command.worm, command.by_decision)


def undo(state: Race, earlier: Race) -> did.Undone:
    foreseen = state.foreseen
    if state.settings.extra_dice == "before" and not state.settings.real_dice and state.blocked:
        foreseen = {**foreseen, state.turn: state.blocked}
    serials = tuple(bid.serial for bid in state.bids.values())
    return did.Undone(serials, tuple(sorted(state.closed)), state.votes, foreseen)


def _paper(race: Race, paper: do.Paper, rng: Random) -> list[did.EVENTS]:
    """Plays whole turns from a paper pad, from the turn that is open."""
    events: list[did.EVENTS] = [did.PaperTyped(len(paper.turns))]

    def apply(*new: did.EVENTS) -> None:
        nonlocal race
        events.extend(new)
        race = reduce(did.evolve, new, race)

    for row in paper.turns:
        try:
            apply(did.Judged("reveal", _paper_verdict(race, row)))
            for colour, moved in row.moved.items():
                apply(*decide(race, REFEREE, do.Short(colour, moved), rng))
            apply(*decide(race, REFEREE, do.NextTurn(), rng))
        except Illegal as refusal:
            raise Illegal("error.on_paper", turn=race.turn, cause=refusal.phrase) from None
    return events


def _paper_verdict(race: Race, row: do.PaperTurn) -> Verdict:
    for colour in row.bids:
        _running(race, colour)
    if missing := [word(colour) for colour in race.running if colour not in row.bids]:
        raise Illegal("error.bids_missing", worms=missing)
    blocked = race.settings.fixed
    if race.settings.extra_dice in ("before", "after"):
        blocked = dice.entered(race.settings, row.faces)
    elif row.faces:
        raise Illegal("error.no_dice_wanted")
    verdict = bidding.judge(race.worms, {c: row.bids[c] for c in race.running}, blocked, row.number)
    if row.number is not None and verdict.lone_x is None:
        raise Illegal("error.no_lone_x")
    if row.number is not None and row.number != verdict.number:
        raise Illegal("error.not_free", number=row.number, free=verdict.free)
    if verdict.waiting:
        raise Illegal("error.x_number_missing", free=verdict.free)
    return verdict
