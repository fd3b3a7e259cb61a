"""What those at the posts see, which is taken from the watchers' view, and what they claim."""

from msgspec import UNSET, Struct, UnsetType

from referee.day.model import Holder
from referee.day.races import judging
from referee.desk.room.claims import Claims, movers
from referee.desk.views.race import race_views
from referee.games.game import WATCHER
from referee.games.wuermeln.model import Race, Swing
from referee.phrase import Phrase
from referee.store.ledger import Ledger


class JudgedGoal(Struct, frozen=True):
    race: int
    step: str
    title: Phrase
    # Its course, when there are two.
    track: int | None
    turn: int
    phase: str
    winner: str | None
    lone_x: str | None
    # The order to swing the goal, once it is given, and its call.
    swing: Swing | None
    call: Phrase | None
    movers: list[str]
    claims: list[str]


class JudgeView(Struct, frozen=True):
    # For a judge, and for a person at the posts: one for each race on a floor.
    goals: list[JudgedGoal] | UnsetType = UNSET
    # For the referee, while a judge says that these worms are through.
    claims: list[str] | UnsetType = UNSET


def judge_view(ledger: Ledger, claims: Claims, holder: Holder, race: int | None) -> JudgeView:
    if holder.role == "referee":
        return JudgeView(claims=(claims.of(race) or UNSET) if race else UNSET)
    if not (courses := judging.courses_judged(ledger.day, holder)):
        return JudgeView()
    races = judging.races_on(ledger.day, courses)
    return JudgeView(
        [_goal(ledger, claims, n) for n in races if isinstance(ledger.timeline(n).state, Race)]
    )


def _goal(ledger: Ledger, claims: Claims, race: int) -> JudgedGoal:
    own, game = race_views(ledger, race, WATCHER)
    return JudgedGoal(
        race=race,
        step=own.step,
        title=own.title,
        track=None if own.track is UNSET else own.track,
        turn=game.turn,
        phase=game.phase,
        winner=game.winner,
        lone_x=game.lone_x,
        swing=game.swing,
        call=next((call.text for call in game.calls if call.kind == "swing"), None),
        movers=movers(ledger.timeline(race)),
        claims=claims.of(race),
    )
