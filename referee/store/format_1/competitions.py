"""Format 1 kept the fixtures of the latest plan alone, and grouped no races at all."""

from collections import Counter, defaultdict

from msgspec import Struct

from referee.store.format_1.log import Json, Log
from referee.store.format_1.repairs import Tables

COLOURS = ("red", "yellow", "blue", "green", "purple")


class Group(Struct):
    """A competition in the making."""

    # The `seq` at which it began.
    begun: int
    style: str
    label: str
    fixtures: list[Json] = []
    # Each race with the fixture that it was run for, if any.
    races: dict[int, Json | None] = {}


def competitions(day: Tables, log: Log) -> dict[int, Json]:
    """Also notes in each race and team where it belongs."""
    groups = _plans(day, log)
    _add_side_games(groups, day, log)
    labels: Counter[str] = Counter()
    found = {}
    for number, group in enumerate(sorted(groups, key=lambda group: group.begun), 1):
        labels[group.label] += 1
        last = max((fixture["id"] for fixture in group.fixtures), default=0)
        found[number] = {
            "style": group.style,
            "label": group.label,
            "number": labels[group.label],
            "fixtures": sorted(group.fixtures, key=lambda each: (each["round"], each["id"])),
            "last_fixture": last,
        }
        teams = dict.fromkeys(team for each in group.fixtures for team in each["lanes"].values())
        for place, team in enumerate(teams, 1):
            day["teams"][team] |= {"schedule": number, "number": place}
        for place, (race, fixture) in enumerate(group.races.items(), 1):
            day["races"][race] |= {"competition": number, "number": place}
            if fixture:
                day["races"][race] |= {"stage": fixture["stage"], "number": fixture["number"]}
                day["races"][race] |= {"fixture": fixture["id"], "last_fixture": last}
    return found


def _plans(day: Tables, log: Log) -> list[Group]:
    """A scheduled race belongs to the last plan that was made before it."""
    runs: defaultdict[int, list[int]] = defaultdict(list)
    for race, record in day["races"].items():
        if record["billing"]:
            start = log.moments[race][0].seq
            runs[max(seq for seq in log.commands["form_teams"] if seq < start)].append(race)
    groups = []
    if day["fixtures"]:
        begun = log.commands["form_teams"][-1]
        groups.append(_plan(begun, _latest(day, log, begun), runs.pop(begun, []), day))
    return groups + [_plan(seq, _rebuilt(day, races), races, day) for seq, races in runs.items()]


def _plan(begun: int, fixtures: list[Json], races: list[int], day: Tables) -> Group:
    style = "series" if fixtures[0]["stage"] == "series" else "knockout"
    # Two rounds of semi-finals repeat their numbers, so a fixture's own note comes first.
    by_race = {fixture.pop("race", None): fixture for fixture in fixtures}
    by_billing = {(fixture["stage"], fixture["number"]): fixture for fixture in fixtures}
    run_for: dict[int, Json | None] = {
        race: by_race.get(race) or by_billing[tuple(day["races"][race]["billing"])]
        for race in races
    }
    return Group(begun, style, style, fixtures, run_for)


def _latest(day: Tables, log: Log, begun: int) -> list[Json]:
    chances = iter(seq for seq in log.commands["last_chance"] if seq > begun)
    fixtures = []
    for number, old in day["fixtures"].items():
        fixture = {
            field: old[field] for field in ("stage", "number", "round", "winners_of", "race")
        }
        fixture |= {"id": number, "lanes": _lanes(day, old["teams"])}
        if old["stage"] == "last_chance":
            fixture["winners_then"] = _winners(day, log, next(chances), number)
        fixtures.append(fixture)
    return fixtures


def _winners(day: Tables, log: Log, seq: int, chance: int) -> dict[int, int]:
    """Of the fixtures that a last chance's teams had lost when it was planned."""
    found, beaten = {}, {*day["fixtures"][chance]["teams"]}
    for number, fixture in day["fixtures"].items():
        if (race := fixture["race"]) and (worm := log.winner(race, seq)):
            teams = day["races"][race]["teams"]
            if beaten & {*teams.values()} - {teams[worm]}:
                found[number] = teams[worm]
    return found


def _lanes(day: Tables, teams: list[int]) -> dict[str, int]:
    """Teams keep the colour of their hats where they can."""
    lanes: dict[str, int] = {}
    for team in teams:
        lanes.setdefault(day["teams"][team]["colour"], team)
    spare = [colour for colour in COLOURS if colour not in lanes]
    return lanes | dict(zip(spare, [t for t in teams if t not in lanes.values()], strict=False))


def _rebuilt(day: Tables, races: list[int]) -> list[Json]:
    """A replaced plan, as far as it was raced."""
    lanes = {tuple(day["races"][race]["billing"]): day["races"][race]["teams"] for race in races}
    stages = {stage for stage, _ in lanes}
    last = 1 + ("semi" in stages)
    rounds = {"semi": 2, "last_chance": last}
    fixtures = [
        {"id": n, "stage": stage, "number": number, "round": rounds.get(stage, 1), "lanes": teams}
        for n, ((stage, number), teams) in enumerate(sorted(lanes.items()), 1)
        if stage != "final"
    ]
    if "series" in stages:
        return fixtures
    # Also where it was never run, or else a heat's winner would count as the champion.
    feeders = [fixture["id"] for fixture in fixtures if fixture["round"] == last]
    final = {"id": len(lanes) + 1, "stage": "final", "number": 1, "round": last + 1}
    return [*fixtures, final | {"lanes": {}, "winners_of": feeders}]


def _add_side_games(groups: list[Group], day: Tables, log: Log) -> None:
    """A rematch goes on with its series or its side game. After a heat it begins a side game."""
    group_of = {race: group for group in groups for race in group.races}
    latest: dict[frozenset[int], Group] = {}
    for race, record in day["races"].items():
        if race < 0:
            continue
        teams = frozenset(record["teams"].values())
        group = group_of.get(race) or latest.get(teams)
        if group is None or (group.style == "knockout" and race not in group_of):
            label = record["setup"].get("format", "live")
            label = label if record["game"] == "wuermeln" else record["game"]
            groups.append(group := Group(log.moments[race][0].seq, "rematches", label))
        if race not in group_of:
            group.races[race] = _next_of_series(group) if group.style == "series" else None
        latest[teams] = group


def _next_of_series(series: Group) -> Json:
    for fixture in series.fixtures:
        if fixture not in series.races.values():
            return fixture
    number = max(fixture["number"] for fixture in series.fixtures) + 1
    series.fixtures.append(series.fixtures[0] | {"id": number, "number": number})
    return series.fixtures[-1]
