"""What there is to print before there is an event: from a sign-up list, or with no names."""

from collections.abc import Sequence

import printables as paper
from referee.day.model import Settings
from referee.day.people.person import Person
from referee.day.teams.course import courses
from referee.games.wuermeln.model import COLOURS, STANDARD_SIZE
from referee.phrase import Phrase
from referee.reports import printed_teams as printed
from referee.reports.printed_teams import STANDARD_TEAMS, Source, Words


def gather(people: Sequence[Person], words: Words) -> Source:
    if not people:
        return _source({1: STANDARD_TEAMS}, [[Person()] * STANDARD_SIZE], [])
    from referee.day.teams.balance import first_that_fits

    _, lineup = first_that_fits(people)

    def team(colour: str, index: int, heat: int) -> paper.PrintedTeam:
        squad = lineup.teams[index]
        title = words(Phrase("stage.heat", number=heat)) if len(lineup.heats) > 1 else ""
        line = tuple(printed.member(hat, people[p]) for hat, p in enumerate(squad.members, 1))
        if squad.setter is None:
            return paper.PrintedTeam(colour, squad.name, title, line)
        setter = printed.member(len(line) + 1, people[squad.setter])
        return paper.PrintedTeam(colour, squad.name, title, line, setter)

    heats = {
        number: tuple(team(*lane, number) for lane in zip(COLOURS, heat, strict=False))
        for number, heat in enumerate(lineup.heats, 1)
    }
    lines = [[people[position] for position in squad.members] for squad in lineup.teams]
    return _source(heats, lines, [people[position] for position in lineup.officials])


def _source(
    heats: dict[int, tuple[paper.PrintedTeam, ...]],
    lines: list[list[Person]],
    officials: list[Person],
) -> Source:
    settings, sizes = Settings(), {len(heat) for heat in heats.values()}
    teams = tuple(team for heat in heats.values() for team in heat)
    fixtures = (
        paper.PrintedFixture(
            heat[0].heat, tuple(paper.Runner(team.colour, team.name) for team in heat)
        )
        for heat in heats.values()
    )
    # Later rounds are left open, to be filled in by hand.
    later = paper.PrintedFixture("", (paper.Runner(""),) * min(len(heats), len(COLOURS)))
    return Source(
        teams=teams,
        heats=heats,
        play=printed.play(
            teams, printed.planned_dice(settings, sizes), later_rounds=len(heats) > 1
        ),
        course=printed.course(courses(lines, None, lanes=max(sizes))[0], settings),
        officials=printed.officials(officials),
        schedule=(*fixtures, later) if len(heats) > 1 else (),
    )
