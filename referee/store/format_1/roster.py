"""One place for each person. Format 1 knew stand-ins only in the log, and allowed two places."""

from itertools import pairwise

from referee.store.format_1.log import Json, Log, Moment
from referee.store.format_1.repairs import Tables

UNLISTED = 0
Places = dict[int, int]


def make_roster(day: Tables, log: Log, schedule: int | None) -> None:
    """Gives each team its places, and each race who ran and what its undos must take back."""
    latest = _latest_races(day)
    homes = _homes(day, log, latest, schedule)
    lost = set()
    for number, team in day["teams"].items():
        crew = _crew(day, log, number, latest.get(number))
        places = _places(day, number, crew)
        lost |= {(number, hat, p) for hat, p in places.items() if homes.get(p) != (number, hat)}
        kept = {hat: UNLISTED if (number, hat, p) in lost else p for hat, p in places.items()}
        team |= {"places": kept, "setter": crew.get("setter")}
    for race, record in day["races"].items():
        moments = log.moments[race]
        record["raced"] = _line_ups(day, record, moments[-1])
        pairs = (pair for pair in pairwise(moments) if _people(pair[0]) != _people(pair[1]))
        changes = (_change(day, record, *pair, lost) for pair in pairs)
        record["roster_changes"] = [change for change in changes if change]


def _latest_races(day: Tables) -> dict[int, int]:
    """A practice counts while it runs, and takes its changes back when it ends."""
    latest = {number: team["race"] for number, team in day["teams"].items() if team["race"]}
    practices = [race for race in day["races"] if race < 0]
    return latest | {
        team: race for race in practices for team in day["races"][race]["teams"].values()
    }


def _homes(
    day: Tables, log: Log, latest: dict[int, int], schedule: int | None
) -> dict[int, tuple[int, int]]:
    """A person with two places keeps the one that races sooner, or else the one taken later."""
    claims = []
    for number, team in day["teams"].items():
        if team.get("schedule") not in (None, schedule):
            continue
        race = latest.get(number)
        # Racing, yet to race, or through.
        need = 1 if race is None else 0 if day["races"][race]["winner"] else 2
        for hat, person in _places(day, number, _crew(day, log, number, race)).items():
            claims.append((need, _taken_at(day, log, number, race, hat), person, number, hat))
    return {person: (team, hat) for *_, person, team, hat in sorted(claims) if person}


def _taken_at(day: Tables, log: Log, team: int, race: int | None, hat: int) -> int:
    """The `seq` at which a stand-in took the hat, or 0 for someone who has had it all along."""
    if race is None:
        return 0
    worm = _worm(day["races"][race], team)
    moments = log.moments[race]

    def wearer(moment: Moment) -> object:
        return moment.worms[worm].get("stand_ins", {}).get(str(hat))

    last = wearer(moments[-1])
    return next(moment.seq for moment in moments if wearer(moment) == last) if last else 0


def _worm(record: Json, team: int) -> str:
    return str(next(worm for worm, number in record["teams"].items() if number == team))


def _crew(day: Tables, log: Log, team: int, race: int | None) -> Json:
    """In the shape of a logged worm."""
    if race is None:
        formed: Json = day["teams"][team]["crew"]
        return formed | {"line": formed["hats"]}
    return log.moments[race][-1].worms.get(_worm(day["races"][race], team), {})


def _places(day: Tables, team: int, crew: Json) -> Places:
    hats = sorted(filter(None, [*crew.get("line", ()), crew.get("setter")]))
    stand_ins, formed = crew.get("stand_ins", {}), day["teams"][team]["people"]
    wearers = {hat: stand_ins.get(str(hat)) or formed.get(str(hat)) for hat in hats}
    return {hat: person if person in day["people"] else UNLISTED for hat, person in wearers.items()}


def _people(moment: Moment) -> list[object]:
    """All that line-ups depend on. Most moments change none of it."""
    return [
        (colour, {*worm.get("line", ())}, worm.get("setter"), worm.get("stand_ins"))
        for colour, worm in moment.worms.items()
    ]


def _line_ups(day: Tables, record: Json, moment: Moment) -> dict[int, Places]:
    lanes = record["teams"].items()
    return {team: _places(day, team, moment.worms.get(worm, {})) for worm, team in lanes}


def _change(
    day: Tables, record: Json, before: Moment, after: Moment, lost: set[tuple[int, int, int]]
) -> Json | None:
    was, now = _line_ups(day, record, before), _line_ups(day, record, after)
    hats = [
        [team, hat, was[team].get(hat), UNLISTED if (team, hat, person) in lost else person]
        for team in now
        for hat in sorted({*was[team], *now[team]})
        if was[team].get(hat) != (person := now[team].get(hat))
    ]
    setters = {
        record["teams"][colour]: worm.get("setter")
        for colour, worm in before.worms.items()
        if worm.get("setter") != after.worms[colour].get("setter")
    }
    return {"outcome": after.outcome, "hats": hats, "setters": setters} if hats or setters else None
