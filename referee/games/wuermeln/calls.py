"""A turn as sentences to shout. The tablet shows them, the projector too, and the voice speaks."""

from collections.abc import Iterator

from referee.games.game import Call, word
from referee.games.wuermeln import bidding, lineup
from referee.games.wuermeln.model import FACES, CalledMove, Colour, Race, Verdict
from referee.phrase import Hat, Phrase, Value

Calls = Iterator[Call]


def calls(race: Race) -> Calls:
    if race.winner:
        key = "call.win_by_decision" if race.by_decision else "call.win"
        yield Call("win", [race.winner], Phrase(key, worm=word(race.winner)))
    elif race.verdict is None:
        yield from _bidding(race)
    else:
        yield from _staying(race, race.verdict)
        yield from _moving(race, race.verdict)


def head(race: Race, move: CalledMove) -> int | None:
    """Who leads a worm after its move."""
    return next(iter(line_after(race, move.worm)), None)


def line_after(race: Race, colour: Colour) -> tuple[int, ...]:
    assert race.verdict
    return bidding.worm_after(race.worms[colour], colour, race.verdict).line


def runners(race: Race, move: CalledMove) -> tuple[int, ...]:
    """Those who were called to run, less any who have left."""
    worm = race.worms[move.worm]
    called = lineup.runners(lineup.as_called(worm).line, move.head, move.moved)
    return tuple(hat for hat in called if hat in worm.line)


def posts(race: Race, move: CalledMove) -> tuple[int, ...] | None:
    """The members whom an X sends to the left and the right post, if that job is theirs."""
    assert race.verdict
    if move.worm != race.verdict.lone_x or race.settings.assistants:
        return None
    called = lineup.hindmost(lineup.as_called(race.worms[move.worm]).line, move.head)
    members = line_after(race, move.worm)[1:]
    # The hindmost of the others goes for one who has left.
    others = (hat for hat in reversed(members) if hat not in called)
    sent = (hat if hat in members else next(others, None) for hat in called)
    return tuple(filter(None, sent)) or None


def _sentences(*phrases: Phrase) -> Phrase:
    first, *rest = phrases
    return Phrase("call.then", first=first, then=_sentences(*rest)) if rest else first


def _blocked(faces: tuple[str, ...]) -> Call:
    return Call("blocked", [], Phrase("call.blocked", faces=faces, n=len(faces)))


def _bidding(race: Race) -> Calls:
    key = "call.roll_dice" if race.blocked is None else "call.bid"
    yield Call("turn", [], Phrase(key, turn=race.turn))
    if race.blocked:
        yield _blocked(race.blocked)
    elif seen := race.foreseen.get(race.turn):
        yield Call("blocked", [], Phrase("call.roll_stands", faces=seen, n=len(seen)))
    for colour in race.running:
        for face in race.worms[colour].barred:
            yield Call("bar", [colour], Phrase("call.bar", worm=word(colour), face=face))
        if colour in race.dropped and colour not in race.bids:
            yield Call("bid_again", [colour], Phrase("call.bid_again", worm=word(colour)))
    for swap in race.swaps:
        old, new = Hat(swap.worm, swap.old), Hat(swap.worm, swap.new)
        yield Call("swap", [swap.worm], Phrase("call.swap", worm=word(swap.worm), old=old, new=new))


def _die(race: Race, verdict: Verdict, colours: list[Colour]) -> Iterator[Phrase]:
    for colour in colours:
        worm = race.worms[colour]
        holder = bidding.worm_after(worm, colour, verdict).holder
        if holder and holder not in (lineup.as_called(worm).holder, worm.setter):
            yield Phrase("call.die", worm=word(colour), hat=Hat(colour, holder))


def _staying(race: Race, verdict: Verdict) -> Calls:
    if race.settings.extra_dice == "after":
        yield _blocked(verdict.blocked)
    for face in FACES:
        if rivals := [colour for colour in verdict.clashed if verdict.bids[colour] == face]:
            clash = Phrase("call.clash", worms=[word(colour) for colour in rivals], face=face)
            yield Call("clash", rivals, _sentences(clash, *_die(race, verdict, rivals)))
    for colour in verdict.void:
        shown = verdict.bids[colour]
        why = "pass" if shown == "pass" else "blocked" if shown in verdict.blocked else "barred"
        void = Phrase(f"call.void_{why}", worm=word(colour), face=shown)
        yield Call("void", [colour], _sentences(void, *_die(race, verdict, [colour])))


def _moving(race: Race, verdict: Verdict) -> Calls:
    if verdict.waiting and (colour := verdict.lone_x):
        holder = race.worms[colour].holder
        key = "call.choose_hat" if holder else "call.choose"
        text = Phrase(key, worm=word(colour), hat=Hat(colour, holder or 0))
        yield Call("choose", [colour], text)
    elif not verdict.moves:
        yield Call("still", [], Phrase("call.nobody_moves"))
    for move in verdict.moves:
        yield Call("move", [move.worm], _sentences(*_move(race, verdict, move)))
        if move.worm == verdict.lone_x:
            yield from _goal(race, verdict, move)


def _move(race: Race, verdict: Verdict, move: CalledMove) -> Iterator[Phrase]:
    colour, leader = move.worm, head(race, move)
    line = lineup.as_called(race.worms[colour]).line
    key = "call.move_x" if colour == verdict.lone_x else "call.move"
    if move.moved < move.number:
        key = "call.short" if move.moved else "call.stuck"
    yield Phrase(key, worm=word(colour), n=move.moved, number=move.number)
    # Whoever has left since the call is not counted.
    running = runners(race, move)
    if not move.moved:
        yield from _die(race, verdict, [colour])
    elif leader and move.moved == len(line) and leader == line[0] and len(running) > 1:
        yield Phrase("call.whole_worm", n=len(running) - 1, hat=Hat(colour, leader))
    elif leader:
        if again := len(running) - len(set(running)):
            yield Phrase("call.round_again", n=again)
        yield Phrase("call.leads", hat=Hat(colour, leader))


def _goal(race: Race, verdict: Verdict, move: CalledMove) -> Calls:
    colour, sent, leader = move.worm, posts(race, move), head(race, move)
    key = "call.posts" if sent else "call.assistants" if leader else "call.may_swing"
    movers: dict[str, Value] = {"worm": word(colour), "n": len(sent or ()), "hats": sent or ()}
    sides = {"left": Hat(colour, sent[0]), "right": Hat(colour, sent[-1])} if sent else {}
    yield Call("posts", [colour], Phrase(key, head=Hat(colour, leader or 0), **movers, **sides))
    if swing := verdict.swing:
        way = "clockwise" if swing.degrees > 0 else "anticlockwise"
        degrees = round(abs(swing.degrees))
        key = f"call.swing_{swing.pivot}_{way}" if degrees else "call.no_swing"
        yield Call("swing", [colour], Phrase(key, degrees=degrees))
    if sent:
        yield Call("rejoin", [colour], Phrase("call.rejoin", **movers))
