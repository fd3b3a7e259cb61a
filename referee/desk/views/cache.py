"""The one way out: a caller's view of a race, with the day's part added to the game's."""

from typing import Any

from referee.day.model import Day, Holder
from referee.day.people.person import first_name
from referee.day.schedule import fixtures as schedule
from referee.desk.views import wording
from referee.desk.views.board import board, public_name, team_name
from referee.games.game import Crew, word
from referee.phrase import Phrase
from referee.store.ledger import Ledger

# Who is looking, and at which race. None is the lobby before a first race.
Audience = tuple[Holder, int | None]
MOST_CACHED = 512


class Views:
    """Builds and encodes a view once per audience, however many screens show it."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._encoded: dict[Audience, bytes] = {}

    def forget(self, race: int | None) -> None:
        kept = self._encoded.items() if race else ()
        self._encoded = {audience: view for audience, view in kept if audience[1] != race}

    def of(self, holder: Holder, asked: int | None) -> bytes:
        audience = (holder, self._ledger.race_for(holder, asked))
        if audience not in self._encoded:
            if len(self._encoded) >= MOST_CACHED:
                self._encoded.clear()
            self._encoded[audience] = self._build(*audience)
        return self._encoded[audience]

    def _build(self, holder: Holder, race: int | None) -> bytes:
        shown = self._race(holder, race) if race else {"game": None, "race": None, "teams": {}}

        def called(worm: str, hat: int) -> str:
            return first_name(shown["teams"][worm]["names"].get(hat, ""))

        return wording.encode(shown | self._hall(holder), called)

    def _race(self, holder: Holder, race: int) -> dict[str, Any]:
        ledger, day = self._ledger, self._ledger.day
        record, role, running = day.races[race], ledger.role(holder, race), ledger.running(race)
        state = running.timeline.state
        crews = state.crews
        shown = {
            "game": record.game,
            "race": race,
            "title": schedule.race_title(day, race),
            **running.timeline.view(role),
            "teams": {
                worm: _team(day, team, crews[worm], public=not role.plays(worm))
                for worm, team in record.teams.items()
            },
        }
        if course := day.track(record.track).course:
            shown["course"] = {"length_m": course.length_m, "segment_m": course.segment_m}
        if day.settings.countdown and state.timed:
            shown["deadline"] = round((running.since + day.settings.countdown) * 1000)
        if role.worms:
            shown["yours"] = role.worms
        if role.referee:
            holders = {worm: Holder("team", team) for worm, team in record.teams.items()}
            holders["watch"] = Holder("watch", record.track)
            shown["keys"] = {name: ledger.key_of[held] for name, held in holders.items()}
        return shown

    def _hall(self, holder: Holder) -> dict[str, Any]:
        day = self._ledger.day
        shown: dict[str, Any] = {"role": holder.role}
        if holder.role == "signup":
            return shown | {"open": day.settings.signup_open}
        if holder.role == "team":
            team = day.teams[holder.number]
            next_race = _next_race(day, holder.number)
            number = schedule.team_numbers(day).get(holder.number)
            about = {"name": team.name, "number": number, "colour": team.colour}
            return shown | {"team": about, "next": next_race}
        screen = day.track(holder.number).screen
        shown |= {"screen": screen, "url": day.settings.url, "units": day.settings.units}
        if holder.role == "watch" and screen in ("standings", "bracket", "next", "podium"):
            shown["board"] = board(day, holder.number, public=True)
        if holder.role == "watch" and screen == "signup" and day.settings.signup_open:
            key = self._ledger.key_of[Holder("signup")]
            shown["signup"] = {"key": key, "count": len(day.people)}
        return shown


def _team(day: Day, team: int, crew: Crew, *, public: bool) -> dict[str, Any]:
    names = {}
    if crew.stand_ins or day.teams[team].people:
        for hat, person in day.wearers(team, crew).items():
            if name := public_name(day, person.name) if public else person.name:
                names[hat] = name
    return {"id": team, "name": team_name(day, team, public=public), "names": names}


def _next_race(day: Day, team: int) -> Phrase | None:
    for ahead, fixture in enumerate(schedule.waiting(day)):
        if team in schedule.entrants(day, fixture):
            colour = next(c for c, t in schedule.colours(day, fixture).items() if t == team)
            key = "next.later" if ahead else "next.now"
            return Phrase(key, race=schedule.title(day, fixture), worm=word(colour), n=ahead)
    return None
