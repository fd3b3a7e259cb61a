"""The whole day as the referee's dashboard shows it."""

from typing import Any

from msgspec.structs import asdict

from referee.day.model import TRACKS, Day, Holder
from referee.day.people.person import Person
from referee.day.people.stature import is_child, is_tall, stretch_cm
from referee.day.schedule import fixtures as schedule
from referee.day.teams import forming as teams
from referee.desk.views.board import board
from referee.store.ledger import Ledger

RECENT_RACES = 50


def overview(ledger: Ledger, track: int) -> dict[str, Any]:
    day = ledger.day
    planned = schedule.scheduled(day)
    recent = sorted((n for n in day.races if n > 0), reverse=True)[:RECENT_RACES]
    placed = {person for team in day.teams.values() for person in team.people.values()}
    for race in filter(None, (day.track(number).race for number in TRACKS)):
        for crew in ledger.running(race).timeline.state.crews.values():
            placed.update(crew.stand_ins.values())
    return {
        "track": track,
        "settings": day.settings,
        "people": [
            {"id": number, **asdict(person), **_build(person), "placed": number in placed}
            for number, person in day.people.items()
            if person.name
        ],
        "teams": {number: _team(ledger, number) for number in planned},
        "board": board(day, track, public=False),
        "beaten": sorted(schedule.beaten(day)) if schedule.may_fill_final(day) else [],
        "course": day.track(track).course,
        "courses": teams.course_options(day, track),
        "tracks": {
            number: {
                "screen": day.track(number).screen,
                "referee": ledger.key_of[Holder("referee", number)],
                "watch": ledger.key_of[Holder("watch", number)],
            }
            for number in TRACKS
        },
        "signup": ledger.key_of[Holder("signup")],
        "races": [_race(day, number) for number in recent],
    }


def _build(person: Person) -> dict[str, Any]:
    return {"stretch_cm": stretch_cm(person), "child": is_child(person), "tall": is_tall(person)}


def _team(ledger: Ledger, number: int) -> dict[str, Any]:
    team = ledger.day.teams[number]
    return {
        "key": ledger.key_of[Holder("team", number)],
        "fixed": team.race is not None,
        "members": [
            {"hat": hat, "name": person.name, "setter": hat == team.crew.setter, **_build(person)}
            for hat, person in ledger.day.wearers(number, team.crew).items()
        ],
    }


def _race(day: Day, number: int) -> dict[str, Any]:
    record = day.races[number]
    return {"id": number, "title": schedule.race_title(day, number), "winner": record.winner}
