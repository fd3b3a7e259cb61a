"""The part of a view that belongs to its key, whatever race that is in."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from referee.day.model import Day, Holder, KeyRole, Screen, current_schedule
from referee.day.people import roster
from referee.day.people.register import is_approved
from referee.day.races import current
from referee.day.schedule import readiness, titles
from referee.desk.views import board
from referee.desk.views.board import Board, BoardTeam
from referee.games.game import word
from referee.phrase import Phrase
from referee.store.ledger import Ledger


class SignupPoster(Struct, frozen=True):
    key: str
    count: int


class Me(Struct, frozen=True):
    """A person's place in their current or next race."""

    name: str
    approved: bool
    team: int | None = None
    colour: str | None = None
    hat: int | None = None


class HallView(Struct, frozen=True):
    role: KeyRole
    # Shown in place of the race: what has happened, and what to do.
    notice: Phrase | UnsetType = UNSET
    # For teams and people.
    team: BoardTeam | UnsetType = UNSET
    next: Phrase | UnsetType | None = UNSET
    me: Me | UnsetType = UNSET
    # For the referee and watchers.
    screen: Screen | UnsetType = UNSET
    url: str | UnsetType = UNSET
    units: Literal["m", "ft"] | UnsetType = UNSET
    board: Board | UnsetType = UNSET
    signup: SignupPoster | UnsetType = UNSET
    # For the sign-up key.
    open: bool | UnsetType = UNSET


def hall_view(ledger: Ledger, holder: Holder, race: int | None) -> HallView:
    day = ledger.day
    if holder.role == "signup":
        return HallView(holder.role, open=day.settings.signup_open)
    void = current.why_void(day, race) if race else None
    if holder.role in ("team", "person"):
        return _player(day, holder, race, void)
    screen, watching = day.track(holder.number).screen, holder.role == "watch"
    signing_up = watching and screen == "signup" and day.settings.signup_open
    return HallView(
        holder.role,
        notice=void or UNSET,
        screen=screen,
        url=day.settings.url,
        units=day.settings.units,
        board=_board(day, holder.number, screen) if watching else UNSET,
        signup=SignupPoster(ledger.key_of[Holder("signup")], len(day.people))
        if signing_up
        else UNSET,
    )


def _board(day: Day, track: int, screen: Screen) -> Board | UnsetType:
    if screen in ("standings", "podium"):
        return board.board(day, board.of_track(day, track), public=True)
    if screen in ("bracket", "next"):
        return board.board(day, current_schedule(day) or board.of_track(day, track), public=True)
    return UNSET


def _player(day: Day, holder: Holder, race: int | None, void: Phrase | None) -> HallView:
    team = current.team_of(day, holder)
    worms = _worms(day, team) if team else []
    own = team and race == current.race_of(day, holder)
    return HallView(
        holder.role,
        notice=void or (current.notice(day, team) if team and own else None) or UNSET,
        team=board.board_team(day, team, worms, public=False) if team else UNSET,
        next=_next_race(day, team) if team else None,
        me=_me(day, holder.number, worms) if holder.role == "person" else UNSET,
    )


def _worms(day: Day, team: int) -> list[str]:
    """What a team wears in the race that it is in, or else in its next, or else in its last."""
    race, upcoming = (
        current.race_of(day, Holder("team", team)),
        readiness.next_fixtures(day).get(team),
    )
    lanes = day.races[race].teams if race else {day.teams[team].colour: team}
    if upcoming and not current.is_racing(day, team):
        lanes = upcoming[0].lanes
    return [worm for worm in lanes if lanes[worm] == team]


def _me(day: Day, person: int, worms: list[str]) -> Me:
    name, approved = day.people[person].name, is_approved(day, person)
    if (place := roster.places(day).get(person)) is None:
        return Me(name, approved)
    return Me(name, approved, place[0], worms[0], place[1])


def _next_race(day: Day, team: int) -> Phrase | None:
    if team not in readiness.next_fixtures(day):
        return None
    slot, ahead = readiness.next_fixtures(day)[team]
    race = titles.of_fixture(slot.fixture)
    if day.settings.courses > 1:
        race = Phrase("race_on_course", race=race, track=readiness.track_of(day, slot))
    colour = next(colour for colour, each in slot.lanes.items() if each == team)
    return Phrase("next.later" if ahead else "next.now", race=race, worm=word(colour), n=ahead)
