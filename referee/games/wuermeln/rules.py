"""Deciding each command: the events that follow from it, or a refusal."""

from functools import reduce
from random import Random

from msgspec.structs import replace

from referee.errors import Forbidden, Illegal
from referee.games.game import Role, Undo, word
from referee.games.wuermeln import bidding, dice, paper, roster
from referee.games.wuermeln import commands as do
from referee.games.wuermeln import events as did
from referee.games.wuermeln.amend import amend
from referee.games.wuermeln.evolve import evolve
from referee.games.wuermeln.goal import swung
from referee.games.wuermeln.model import CalledMove, Colour, Race, Swing, Verdict


def decide(state: Race, role: Role, command: do.COMMANDS, rng: Random) -> list[did.EVENTS]:
    events = _decide(state, role, command, rng)
    if isinstance(command, do.Dice | do.Amend):
        events += _refused_bids(reduce(evolve, events, state))
    if state.settings.real_dice and isinstance(command, do.Bid | do.Withdraw):
        events += _closing(reduce(evolve, events, state))
    return events


def _refused_bids(race: Race) -> list[did.EVENTS]:
    refused = tuple(colour for colour, bid in race.bids.items() if race.is_refused(colour, bid))
    return [did.BidsDropped(refused)] if refused else []


def _closing(race: Race) -> list[did.EVENTS]:
    """Real dice are rolled as soon as the bids are in, and nobody may then change theirs."""
    all_in = race.bids.keys() >= set(race.running)
    return [did.Closed(tuple(race.worms))] if all_in and race.settings.extra_dice == "after" else []


def _decide(state: Race, role: Role, command: do.COMMANDS, rng: Random) -> list[did.EVENTS]:
    assert not isinstance(command, Undo)
    if isinstance(command, do.Amend):
        if state.verdict is None or command.turn != state.turn:
            return [amend(state, command)]
        if state.winner:
            raise Illegal("error.amend_winning_turn")
        command = do.Correct(command.worm, command.face)
    if state.winner:
        raise Illegal("error.finished")
    if colour := getattr(command, "worm", None):
        _running(state, colour)
    if isinstance(command, do.Win):
        return [_win(state, command)]
    if isinstance(command, do.Dice):
        return [_dice(state, command)]
    if isinstance(command, do.ROSTER):
        return [*roster.change(state, command)]
    if isinstance(command, do.REVEALED):
        if state.verdict is None:
            raise Illegal("error.not_revealed")
        return [_revealed(state, state.verdict, role, command, rng)]
    if state.verdict:
        raise Illegal("error.bidding_over")
    if isinstance(command, do.Paper):
        return paper.played(state, command, lambda race, step: _decide(race, role, step, rng))
    return [_bidding(state, role, command, rng)]


def _running(race: Race, colour: Colour) -> None:
    if colour not in race.running:
        raise Illegal("error.not_racing", worm=word(colour))


def _job(role: Role, hat: int | None) -> None:
    if not role.acts_for(hat):
        raise Forbidden("error.not_your_job", hat=hat or 0)


def _dice(race: Race, command: do.Dice) -> did.EVENTS:
    settings, verdict = race.settings, race.verdict
    if not settings.real_dice or (settings.extra_dice == "after" and verdict is None):
        raise Illegal("error.no_dice_wanted")
    faces = dice.entered(settings, command.faces)
    if verdict is None:
        return did.DiceEntered(faces)
    return did.Judged("dice", bidding.rejudge(race.worms, verdict, verdict.bids, faces))


def _bidding(
    race: Race,
    role: Role,
    command: do.Bid | do.Close | do.Reopen | do.Reveal | do.Vote | do.ShowOfHands,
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
        case do.Reveal():
            return _reveal(race, command, rng)
        case do.Vote():
            _job(role, command.voter)
            return roster.vote(race, command.worm, (command.voter,), command.nominee)
        case do.ShowOfHands():
            return roster.vote(race, command.worm, command.voters, command.nominee)


def _bid(race: Race, role: Role, bid: do.Bid) -> did.BidPlaced:
    worm = race.worms[bid.worm]
    _job(role, worm.holder)
    if race.blocked is None:
        raise Illegal("error.dice_first")
    if bid.hat is not None and bid.hat != worm.holder:
        raise Illegal("error.not_holder", hat=bid.hat)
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
        blocked = race.foreseen.get(race.turn) or dice.after_bids(settings, rng)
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
        _job(role, bidding.in_charge_of_x(race, swinging=isinstance(command, do.Gate)))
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
            corrected = bidding.rejudge(race.worms, verdict, bids, verdict.blocked)
            return did.Judged("correction", corrected)
        case do.Short(worm=colour, moved=moved):
            move = _move(race, colour)
            if moved > move.number:
                raise Illegal("error.not_short", worm=word(colour), n=move.number)
            head = bidding.head_after(race.worms[colour], moved)
            short = replace(move, moved=moved, head=head)
            return did.Judged("short", bidding.with_move(verdict, short))
        case do.Gate(pivot=pivot, degrees=degrees):
            return did.Judged("swing", replace(verdict, swing=Swing(pivot, degrees)))
        case do.NextTurn():
            turn = race.turn + 1
            worms = {c: bidding.worm_after(worm, c, verdict) for c, worm in race.worms.items()}
            shown = race.foreseen.get(turn) if race.settings.extra_dice == "before" else None
            blocked = shown or dice.before_bids(race.settings, rng)
            return did.TurnOpened(turn, worms, swung(race.goal, verdict.swing), blocked)


def _move(race: Race, colour: Colour) -> CalledMove:
    move = race.verdict.move_of(colour) if race.verdict else None
    if move is None:
        raise Illegal("error.not_moving", worm=word(colour))
    return move


def _win(race: Race, command: do.Win) -> did.Won:
    if not command.by_decision and not _move(race, command.worm).moved:
        raise Illegal("error.not_moving", worm=word(command.worm))
    return did.Won(command.worm, command.by_decision)
