"""Who wears which hat, for a team's phones and for the projector."""

from msgspec import Struct

from referee.day.model import Day, Lanes
from referee.day.races import current
from referee.day.schedule import fixtures, readiness, titles
from referee.desk.views import names
from referee.phrase import Phrase

# More would keep someone waiting for over a minute and a half for their team to come round.
RACES_SHOWN = 3


class Wearer(Struct, frozen=True):
    hat: int
    # As the hall calls them. It is empty for someone unlisted, withheld or not yet approved.
    name: str
    setter: bool


class Lineup(Struct, frozen=True):
    race: Phrase
    colour: str
    # Its name or number, if it has more to go by than its colour.
    team: Phrase | None
    line: list[Wearer]


def line(day: Day, team: int, *, public: bool) -> list[Wearer]:
    """As a race starts: the head first, and the setter last."""
    record = day.teams[team]
    return [
        Wearer(hat, names.called(day, record.places[hat], public=public), hat == record.setter)
        for hat in record.crew.all_hats
    ]


def lineups(day: Day, track: int) -> list[Lineup]:
    """The teams of the race that goes on and of the next ones, each team once."""
    found: dict[int, Lineup] = {}
    for race, lanes in _races(day, track)[:RACES_SHOWN]:
        for colour, team in lanes.items():
            if team not in found and day.teams[team].places:
                titled = day.teams[team].name or titles.team_number(day, team)
                title = names.team_title(day, team, [colour], public=True) if titled else None
                found[team] = Lineup(race, colour, title, line(day, team, public=True))
    return [*found.values()]


def _races(day: Day, track: int) -> list[tuple[Phrase, Lanes]]:
    race, schedule = current.going_on(day, track), fixtures.current(day)
    races = [(titles.of_race(day, race), day.races[race].teams)] if race else []
    for slot in schedule.waiting() if schedule else ():
        races.append((readiness.title_with_course(day, slot), slot.lanes))
    return races
