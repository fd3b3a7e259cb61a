"""What each role sees of a race, field by field. A sealed phone bid goes to its own seat alone."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from referee.games.game import Call, Role
from referee.games.wuermeln import bidding, calls, roster, standing
from referee.games.wuermeln.amend import differences
from referee.games.wuermeln.honours import Honour, honours
from referee.games.wuermeln.model import (
    FACES,
    CalledMove,
    Card,
    Colour,
    ExtraDice,
    Face,
    Goal,
    PadRow,
    Phase,
    Race,
    Swing,
)
from referee.phrase import Phrase


class WormView(Struct, frozen=True):
    line: tuple[int, ...]
    holder: int | None
    barred: tuple[Face, ...]
    ready: bool
    segments: int
    ground: int
    rank: int
    rank_before: int | UnsetType = UNSET
    withdrawn: bool | UnsetType = UNSET
    line_after: tuple[int, ...] | UnsetType = UNSET
    holder_after: int | UnsetType | None = UNSET
    barred_after: tuple[Face, ...] | UnsetType = UNSET
    setter: int | UnsetType = UNSET
    votes: dict[int, int] | UnsetType = UNSET
    majority: int | UnsetType = UNSET
    closed: bool | UnsetType = UNSET
    card: bool | UnsetType = UNSET
    bid: Card | UnsetType = UNSET


class MoveView(Struct, frozen=True):
    worm: Colour
    number: int
    moved: int
    head: int | None
    runners: tuple[int, ...]
    posts: tuple[int, ...] | None


class DiceView(Struct, frozen=True):
    rule: ExtraDice
    count: int
    real: bool


class WuermelnView(Struct, frozen=True):
    turn: int
    phase: Phase
    format: str
    faces: tuple[Face, ...]
    dice: DiceView
    blocked: tuple[Face, ...]
    lone_x: Colour | None
    free: tuple[int, ...]
    worms: dict[Colour, WormView]
    order: list[MoveView]
    swing: Swing | None
    goal: Goal
    usual_course: float
    pad: tuple[PadRow, ...]
    calls: list[Call]
    winner: Colour | None
    may: list[str]
    by_decision: bool | UnsetType = UNSET
    honours: list[Honour] | UnsetType = UNSET
    replay: list[standing.Frame] | UnsetType = UNSET
    amended: list[Phrase] | UnsetType = UNSET
    # For the referee: the command that is to carry real dice now.
    dice_with: Literal["dice", "reveal"] | UnsetType = UNSET


# Every role's view of a state is asked for in a row, and most of it is the same for all.
_latest: tuple[Race, WuermelnView] | None = None


def view(state: Race, role: Role) -> WuermelnView:
    global _latest
    if _latest is None or _latest[0] is not state:
        _latest = state, _public(state)
    public = _latest[1]
    own = {c: _own(state, c, role, worm) for c, worm in public.worms.items() if role.plays(c)}
    may = _may(state, role)
    return replace(
        public,
        worms=public.worms | own,
        may=may,
        amended=list(differences(state)) if role.referee and state.amended else UNSET,
        dice_with=_dice_with(state, may) if role.referee else UNSET,
    )


def _public(state: Race) -> WuermelnView:
    verdict, settings, phase = state.verdict, state.settings, state.phase
    pad, now = state.full_pad, standing.now(state)
    before = standing.before_moves(state) if phase == "moving" else None
    return WuermelnView(
        turn=state.turn,
        phase=phase,
        format=settings.format,
        faces=FACES,
        dice=DiceView(settings.extra_dice, settings.dice_count, settings.real_dice),
        blocked=verdict.blocked if verdict else state.blocked or (),
        lone_x=verdict.lone_x if verdict else None,
        free=verdict.free if verdict and phase == "choosing" else (),
        worms={colour: _worm(state, colour, now, before) for colour in state.worms},
        order=[_move(state, move) for move in state.moves_made if phase == "moving"],
        swing=pad[-1].swing if verdict else None,
        goal=now.goal,
        usual_course=standing.usual_course(state),
        pad=pad,
        calls=list(calls.calls(state)),
        winner=state.winner,
        may=[],
        by_decision=state.by_decision if state.winner else UNSET,
        honours=list(honours(state)) if state.winner else UNSET,
        replay=standing.replay(state) if state.winner else UNSET,
    )


def _own(race: Race, colour: Colour, role: Role, public: WormView) -> WormView:
    bid = race.bids.get(colour)
    return replace(
        public,
        closed=race.is_closed(colour),
        card=bool(bid and bid.card),
        # People can look at the referee's tablet, so it shows only the cards entered on it.
        bid=bid.face if bid and (bid.card or colour in role.worms) else UNSET,
    )


def _worm(
    race: Race, colour: Colour, now: standing.Frame, before: standing.Frame | None
) -> WormView:
    worm = race.worms[colour]
    moving = any(move.worm == colour for move in race.moves_made)
    shown = WormView(
        line=worm.line,
        holder=worm.holder,
        barred=worm.barred,
        ready=colour in race.bids,
        segments=worm.segments,
        ground=now.ground[colour],
        rank=now.rank[colour],
        rank_before=before.rank[colour] if before else UNSET,
        withdrawn=worm.withdrawn or UNSET,
        setter=worm.setter or UNSET,
        line_after=calls.line_after(race, colour) if moving else UNSET,
    )
    if race.verdict and race.phase == "moving":
        after = bidding.worm_after(worm, colour, race.verdict)
        shown = replace(shown, holder_after=after.holder, barred_after=after.barred)
    if worm.may_vote:
        votes = dict(sorted(race.votes.get(colour, {}).items()))
        shown = replace(shown, votes=votes, majority=roster.majority(worm))
    return shown


def _move(race: Race, move: CalledMove) -> MoveView:
    people = calls.head(race, move), calls.runners(race, move), calls.posts(race, move)
    return MoveView(move.worm, move.number, move.moved, *people)


def _dice_with(race: Race, may: list[str]) -> Literal["dice", "reveal"] | UnsetType:
    if "dice" in may:
        return "dice"
    rolled_now = race.settings.real_dice and race.settings.extra_dice == "after"
    return "reveal" if rolled_now and "reveal" in may else UNSET


def _may(race: Race, role: Role) -> list[str]:
    """The commands that move the turn along and that this role could send now."""
    own = [colour for colour in race.running if role.plays(colour)]
    verdict, referee = race.verdict, role.referee
    if race.winner or not own:
        return []
    if verdict:
        x = verdict.lone_x in own
        x = x and role.acts_for(bidding.in_charge_of_x(race, swinging=not verdict.waiting))
        may = {
            "choose": x and verdict.waiting,
            "gate": x and not verdict.waiting,
            "correct": referee,
            "next_turn": referee and not verdict.waiting,
        }
    else:
        open_ = [race.worms[colour] for colour in own if referee or not race.is_closed(colour)]
        may = {
            "dice": referee and race.blocked is None,
            "bid": any(role.acts_for(worm.holder) for worm in open_) and race.blocked is not None,
            "vote": any(worm.may_vote and role.hat in (None, *worm.line) for worm in open_),
            "close": referee and not race.closed.issuperset(own),
            "reopen": referee and any(map(race.is_closed, own)),
            "reveal": referee and all(colour in race.bids for colour in own),
            "paper": referee,
        }
    return [name for name, allowed in may.items() if allowed]
