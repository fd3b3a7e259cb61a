"""Changes to who is in a worm: votes, substitutes, leavers, late arrivals and corrections."""

from collections import Counter

from msgspec.structs import replace

from referee.errors import Illegal
from referee.games.game import word
from referee.games.wuermeln import bidding, lineup
from referee.games.wuermeln import commands as do
from referee.games.wuermeln.events import Regrouped, Voted
from referee.games.wuermeln.model import MAX_SIZE, Change, Colour, Race, Worm

# A worm of two can still pass its die and send someone to the posts.
FEWEST = 2


def majority(worm: Worm) -> int:
    return len(worm.line) // 2 + 1


def vote(race: Race, colour: Colour, voters: tuple[int, ...], nominee: int) -> Voted | Regrouped:
    worm = race.worms[colour]
    if worm.setter is None:
        raise Illegal("error.no_setter", worm=word(colour))
    for hat in (*voters, nominee):
        _in_line(colour, worm, hat)
    votes = race.votes.get(colour, {}) | dict.fromkeys(voters, nominee)
    if Counter(votes.values())[nominee] < majority(worm):
        return Voted(colour, votes)
    line = tuple(worm.setter if hat == nominee else hat for hat in worm.line)
    return Regrouped("swap", colour, replace(worm, line=line, setter=nominee, holder=nominee))


def change(race: Race, command: do.ROSTER) -> Regrouped:
    colour = command.worm
    worm = race.worms[colour]
    move = race.verdict.move_of(colour) if race.verdict else None
    # A worm that has been called to move stands on the floor behind its new head.
    head = move.head if move else next(iter(worm.line), None)

    def regrouped(change: Change, after: Worm, new_head: int | None = head) -> Regrouped:
        verdict = race.verdict
        if verdict and move:
            verdict = bidding.with_move(verdict, replace(move, head=new_head))
        return Regrouped(change, colour, after, verdict)

    if isinstance(command, do.Withdraw):
        return _withdrawn(race, colour)
    if isinstance(command, do.Progress):
        detour = command.ground - worm.segments - (move.moved if move else 0)
        return regrouped("progress", replace(worm, detour=detour))
    if head is None:
        raise Illegal("error.no_people")
    match command:
        case do.Substitute(hat=hat):
            if hat != worm.setter:
                _in_line(colour, worm, hat)
            return regrouped("substitute", _worn_by(worm, hat, command.person))
        case do.Arrive():
            return regrouped("arrive", _joined(worm, head, command.person))
        case do.Leave(hat=hat):
            after = _left(colour, worm, hat)
            return regrouped("leave", after, lineup.behind(worm.line, hat) if hat == head else head)
        case do.Head(hat=hat):
            _in_line(colour, worm, hat)
            if move and move.moved:
                return regrouped("head", worm, hat)
            return regrouped("head", _turned(worm, hat), hat)


def _in_line(colour: Colour, worm: Worm, hat: int) -> None:
    if hat not in worm.line:
        raise Illegal("error.not_in_line", hat=hat, worm=word(colour))


def _worn_by(worm: Worm, hat: int, person: int | None) -> Worm:
    return replace(worm, stand_ins={**worm.stand_ins, hat: person or 0})


def _joined(worm: Worm, head: int, person: int | None) -> Worm:
    """The newcomer becomes the tail."""
    if len(worm.line) >= MAX_SIZE:
        raise Illegal("error.team_full", n=MAX_SIZE)
    hat = worm.last_hat + 1
    line = lineup.led_by((*lineup.led_by(worm.line, head), hat), worm.line[0])
    return _worn_by(replace(worm, line=line, last_hat=hat), hat, person)


def _left(colour: Colour, worm: Worm, hat: int) -> Worm:
    if hat == worm.setter:
        return replace(worm, setter=None, holder=worm.line[0])
    _in_line(colour, worm, hat)
    if len(worm.line) <= FEWEST:
        raise Illegal("error.team_too_small", n=FEWEST)
    holder = lineup.behind(worm.line, hat) if hat == worm.holder else worm.holder
    return replace(worm, line=tuple(h for h in worm.line if h != hat), holder=holder)


def _turned(worm: Worm, head: int) -> Worm:
    """The die stays as many places behind the head as it was."""
    line = lineup.led_by(worm.line, head)
    holder = worm.setter or line[worm.line.index(worm.holder)]
    return replace(worm, line=line, holder=holder)


def _withdrawn(race: Race, colour: Colour) -> Regrouped:
    if len(race.running) == 1:
        raise Illegal("error.last_worm")
    after = replace(race.worms[colour], withdrawn=True)
    # A bid that it has already revealed still counts against the others.
    old = race.verdict
    verdict = old and bidding.rejudge({**race.worms, colour: after}, old, old.bids)
    return Regrouped("withdraw", colour, after, verdict)
