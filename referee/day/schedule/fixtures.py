"""Heats, semi-finals and the final, or a series: who meets whom, in which colour, and when."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.day.model import Day, Fixture, RaceRecord, Stage, next_id
from referee.day.teams.plans import FULL_HEAT, heats_of
from referee.errors import Illegal
from referee.games.wuermeln.model import COLOURS
from referee.phrase import Phrase


def knockout(heats: Sequence[tuple[int, ...]]) -> dict[int, Fixture]:
    """Winners go on until one race is left."""
    stage: Stage = "heat" if len(heats) > 1 else "series"
    fixtures = {n: Fixture(stage, 1, n, teams) for n, teams in enumerate(heats, 1)}
    feeding = list(fixtures)
    while len(feeding) > 1:
        groups = heats_of(len(feeding))
        stage, first = "semi" if len(groups) > 1 else "final", next_id(fixtures)
        round_ = fixtures[feeding[0]].round + 1
        for n, group in enumerate(groups):
            winners = tuple(feeding[index] for index in group)
            fixtures[first + n] = Fixture(stage, round_, n + 1, winners_of=winners)
        feeding = list(range(first, first + len(groups)))
    return fixtures


def series(day: Day, races: int) -> Day:
    if not is_series(day):
        raise Illegal("error.series_needs_one_heat")
    if any(fixture.race for n, fixture in day.fixtures.items() if n > races):
        raise Illegal("error.series_already_run")
    teams = day.fixtures[1].teams
    wanted = {n: day.fixtures.get(n, Fixture("series", 1, n, teams)) for n in range(1, races + 1)}
    return replace(day, fixtures=wanted)


def is_series(day: Day) -> bool:
    return 1 in day.fixtures and day.fixtures[1].stage == "series"


def final_of(day: Day) -> int | None:
    return next((n for n, fixture in day.fixtures.items() if fixture.stage == "final"), None)


def may_fill_final(day: Day) -> bool:
    final = day.fixtures.get(final_of(day) or 0)
    return final is not None and final.race is None and len(final.winners_of) < FULL_HEAT


def last_chance(day: Day, teams: tuple[int, ...]) -> Day:
    """One more race among beaten teams, for a free lane in the final."""
    number = final_of(day)
    if number is None or not may_fill_final(day):
        raise Illegal("error.final_full")
    if len(set(teams)) < len(teams) or not set(teams) <= beaten(day):
        raise Illegal("error.not_beaten")
    final, new = day.fixtures[number], next_id(day.fixtures)
    count = sum(fixture.stage == "last_chance" for fixture in day.fixtures.values())
    return day.put(
        fixtures={
            new: Fixture("last_chance", final.round - 1, count + 1, teams),
            number: replace(final, winners_of=(*final.winners_of, new)),
        }
    )


def in_order(day: Day) -> list[int]:
    return sorted(day.fixtures, key=lambda n: (day.fixtures[n].round, n))


def record_of(day: Day, fixture: int) -> RaceRecord | None:
    return day.races.get(day.fixtures[fixture].race or 0)


def winner_of(day: Day, fixture: int) -> int | None:
    record = record_of(day, fixture)
    return record.winning_team if record else None


def entrants(day: Day, fixture: int) -> list[int | None]:
    """None stands for a winner who is not yet known."""
    planned = day.fixtures[fixture]
    return [*planned.teams, *(winner_of(day, earlier) for earlier in planned.winners_of)]


def colours(day: Day, fixture: int) -> dict[str, int]:
    """Teams keep the colour of their hats where they can. Two Red winners cannot both."""
    if record := record_of(day, fixture):
        return record.teams
    return fresh_colours(day, [team for team in entrants(day, fixture) if team])


def fresh_colours(day: Day, teams: Sequence[int]) -> dict[str, int]:
    taken: dict[str, int] = {}
    for team in teams:
        taken.setdefault(day.teams[team].colour, team)
    spare = [colour for colour in COLOURS if colour not in taken]
    taken |= zip(spare, [team for team in teams if team not in taken.values()], strict=False)
    return {colour: taken[colour] for colour in COLOURS if colour in taken}


def is_flagged(day: Day, fixture: int) -> bool:
    """Whether it was run on a result that has changed since."""
    record = record_of(day, fixture)
    return record is not None and (
        set(record.teams.values()) != set(entrants(day, fixture))
        or any(is_flagged(day, earlier) for earlier in day.fixtures[fixture].winners_of)
    )


def waiting(day: Day) -> list[int]:
    return [fixture for fixture in in_order(day) if day.fixtures[fixture].race is None]


def obstacle(day: Day, fixture: int) -> Phrase | None:
    """Why a fixture cannot start now."""
    teams = entrants(day, fixture)
    if undecided := [n for n in day.fixtures[fixture].winners_of if not winner_of(day, n)]:
        titles = [title(day, n) for n in undecided]
        return Phrase("error.winners_unknown", races=titles, n=len(titles))
    if len(set(teams)) < len(teams):
        return Phrase("error.team_twice")
    for other in day.fixtures:
        record = record_of(day, other)
        if (
            other != fixture
            and record
            and not record.winner
            and {*record.teams.values()} & {*teams}
        ):
            return Phrase("error.still_racing", race=title(day, other))
    return None


def scheduled(day: Day) -> list[int]:
    return list(dict.fromkeys(team for fixture in day.fixtures.values() for team in fixture.teams))


def team_numbers(day: Day) -> dict[int, int]:
    """In a knock-out, colours repeat, so a team without a name goes by its number."""
    return {team: n for n, team in enumerate(scheduled(day), 1)} if final_of(day) else {}


def team_titles(day: Day) -> dict[int, str | Phrase]:
    """What each team is called on paper, which may be nothing but its colour."""
    numbered = {team: Phrase("team_number", number=n) for team, n in team_numbers(day).items()}
    return {team: record.name or numbered.get(team, "") for team, record in day.teams.items()}


def beaten(day: Day) -> set[int]:
    """Teams with no race left to run and no final won."""
    going_on = {winner_of(day, final) for final in [final_of(day)] if final}
    for fixture in day.fixtures:
        if not winner_of(day, fixture):
            going_on.update(entrants(day, fixture))
    return set(scheduled(day)) - going_on


def in_play(day: Day) -> dict[int, tuple[str, ...]]:
    """The teams that still need their links, with the worms that each plays next."""
    entries = [colours(day, n) for n in in_order(day) if not winner_of(day, n)]
    current = {track.race for track in day.tracks.values()}
    for number, record in day.races.items():
        unscheduled = record.billing is None and number > 0
        if unscheduled and (number in current or not record.winner):
            entries.append(record.teams)
    if not entries:
        entries = [day.races[number].teams for number in current if number]
    playing: dict[int, tuple[str, ...]] = {}
    for teams in entries:
        for team in teams.values():
            playing.setdefault(team, tuple(worm for worm in teams if teams[worm] == team))
    return playing


def billed(stage: Stage, number: int) -> Phrase:
    return Phrase(f"stage.{stage}", number=number)


def title(day: Day, fixture: int) -> Phrase:
    return billed(day.fixtures[fixture].stage, day.fixtures[fixture].number)


def race_title(day: Day, race: int) -> Phrase:
    billing = day.races[race].billing
    if race < 0:
        return Phrase("stage.practice")
    return billed(*billing) if billing else Phrase("stage.race", number=race)
