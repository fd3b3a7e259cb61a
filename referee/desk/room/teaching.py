"""The lesson that fits this event, and the words that guide its practice turn."""

from statistics import median_low
from typing import TYPE_CHECKING

from msgspec.structs import replace

from referee.catalogue import walked
from referee.day.model import Holder
from referee.day.races import current
from referee.day.schedule import readiness
from referee.day.teams import measuring
from referee.games.game import Call
from referee.games.wuermeln import calls, dice
from referee.games.wuermeln.model import MAX_SIZE, MIN_SIZE, STANDARD_SIZE, ExtraDice, Face, Race
from referee.phrase import Phrase
from referee.store.ledger import Ledger

if TYPE_CHECKING:
    from referee.games.wuermeln.lesson import Lesson


def lesson_for(ledger: Ledger, holder: Holder) -> "Lesson":
    """For the race that the key is in, or else for the one that comes next."""
    from referee.games.wuermeln.lesson import lesson

    day, race = ledger.day, current.race_of(ledger.day, holder)
    own_track = holder.number if holder.role in ("referee", "watch") else 1
    track = day.races[race].track if race else own_track
    state = ledger.timeline(race).state if race else None
    slot = next(iter(readiness.ready(day, track)), None)
    sizes: list[int] = []
    setters = 0
    blocked: tuple[Face, ...] = ()
    rule: ExtraDice = "none"
    if isinstance(state, Race) and not (state.winner and slot):
        sizes = [len(worm.line) for worm in state.worms.values() if worm.line]
        setters = sum(bool(worm.setter) for worm in state.worms.values())
        rule, blocked = state.settings.extra_dice, state.settings.fixed
    elif slot:
        sizes = [len(day.teams[team].crew.hats) for team in slot.lanes.values()]
        setters = sum(bool(day.teams[team].crew.setter) for team in slot.lanes.values())
        rule = day.settings.extra_dice if dice.count(len(sizes)) else "none"
        blocked = dice.fixed_faces(len(sizes), day.settings.blocked) if rule == "fixed" else ()
    size = min(MAX_SIZE, max(MIN_SIZE, median_low(sizes or [STANDARD_SIZE])))
    hold, walking = measuring.course(day, track).hold, day.settings.walking
    rolled = rule in ("before", "after")
    whole = lesson(
        size,
        hold == "elbows",
        dice.in_order(blocked),
        rolled,
        2 * setters > len(sizes),
        ribbons=hold == "ribbons",
        walking=walking,
    )
    if not walking:
        return whole
    return replace(whole, scenes=[replace(s, caption=walked(s.caption)) for s in whole.scenes])


def guide(race: Race, call: Call, *, phones: bool) -> Phrase | None:
    """What a beginner needs to hear after this call."""
    if call.kind == "turn" and race.blocked is not None:
        return Phrase("guide.bid" if phones else "guide.bid_cards")
    if race.verdict is None:
        return None
    if call.kind == "choose":
        return Phrase("guide.choose", free=race.verdict.free, n=len(race.verdict.free))
    if call.kind == "posts":
        return Phrase("guide.posts")
    move = race.verdict.move_of(call.worms[0]) if call.kind == "move" else None
    if move and (runners := calls.runners(race, move)):
        return Phrase("guide.run", first=runners[0], n=len(runners))
    return None
