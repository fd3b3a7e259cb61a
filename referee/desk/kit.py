"""What to print, gathered from an event or a sign-up list into the plain data of a kit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import printables as paper
from referee import catalogue
from referee.desk.ledger import Ledger
from referee.desk.print_order import PrintOrder
from referee.desk.records import records
from referee.event import schedule, teams
from referee.event.course import Course, courses
from referee.event.day import TRACKS, Holder, Settings
from referee.event.person import Person
from referee.event.stature import stretch_cm
from referee.games.wuermeln.model import COLOURS, STANDARD_SIZE, PadRow
from referee.phrase import Illegal, Phrase

Words = Callable[[Phrase], str]
NEED_EVENT = ("slips", "results", "certificates")


def kit_for(order: PrintOrder, ledger: Ledger | None, roster: Sequence[Person] = ()) -> paper.Kit:
    if ledger is None and (parts := [part for part in order.parts if part in NEED_EVENT]):
        raise Illegal("error.needs_event", parts=parts)
    words = partial(catalogue.render, language=order.lang)
    kit = paper.Kit(
        say=partial(catalogue.say, order.lang),
        identities=catalogue.identities(),
        fonts=catalogue.STATIC / "vendor",
        paper=order.paper,
        mono=order.mono,
        backs=order.backs,
        pocket=order.pocket,
        font=order.font,
        numbers_only=order.numbers_only,
        hat=order.hat,
        course=_course(courses([[Person()] * STANDARD_SIZE], None)[0], Settings()),
    )
    if ledger:
        kit = _from_event(kit, order, ledger, words)
    if roster:
        kit = _from_roster(kit, roster, words)
    return _only(kit, order)


def _only(kit: paper.Kit, order: PrintOrder) -> paper.Kit:
    """For a reprint: one colour, one heat, or both."""
    if order.team is None and order.heat is None:
        return kit
    heats = list(dict.fromkeys(team.heat for team in kit.teams))
    chosen = tuple(
        team
        for team in kit.teams
        if order.team in (None, *team.colours) and order.heat in (None, heats.index(team.heat) + 1)
    )
    if not chosen:
        raise Illegal("error.no_team")
    return replace(kit, teams=chosen, officials=(), poster=None)


def _member(hat: int, person: Person) -> paper.Member:
    return paper.Member(hat, person.name, stretch_cm(person))


def _officials(names: Sequence[str]) -> tuple[paper.Official, ...]:
    return (paper.Official(), *(paper.Official("assistant", name) for name in names))


def _course(course: Course, settings: Settings) -> paper.Course:
    return paper.Course(
        length_m=course.length_m,
        team_m=course.team_m,
        paces=course.paces,
        room_m=settings.room_m,
        hold=course.hold,
        units=settings.units,
        fits=course.fits,
    )


def _from_roster(kit: paper.Kit, people: Sequence[Person], words: Words) -> paper.Kit:
    from referee.event.balance import first_that_fits

    _, lineup = first_that_fits(people)
    formed = []
    for number, heat in enumerate(lineup.heats, 1):
        title = words(schedule.billed("heat", number)) if len(lineup.heats) > 1 else ""
        for colour, index in zip(COLOURS, heat, strict=False):
            squad = lineup.teams[index]
            line = tuple(_member(hat, people[p]) for hat, p in enumerate(squad.members, 1))
            setter = None if squad.setter is None else _member(len(line) + 1, people[squad.setter])
            formed.append(paper.Team(colour, squad.name, title, line, setter))
    lines = [[people[position] for position in squad.members] for squad in lineup.teams]
    return replace(
        kit,
        teams=tuple(formed),
        officials=_officials([people[position].name for position in lineup.officials]),
        course=_course(courses(lines, None)[0], Settings()),
    )


def _from_event(kit: paper.Kit, order: PrintOrder, ledger: Ledger, words: Words) -> paper.Kit:
    day = ledger.day
    if "slips" in order.parts and not day.settings.url:
        raise Illegal("error.never_served")
    playing = tuple(_team(ledger, *entry, words) for entry in schedule.in_play(day).items())
    placed = {person for team in day.teams.values() for person in team.people.values()}
    spare = [p.name for n, p in day.people.items() if n not in placed and p.name and day.fixtures]
    track = order.track or TRACKS[0]
    course = day.track(track).course or teams.course_options(day, track)[0]
    wanted = "results" in order.parts or "certificates" in order.parts
    return replace(
        kit,
        teams=playing or kit.teams,
        officials=_officials(spare),
        poster=paper.Poster(ledger.link(Holder("watch", track)), order.ssid, order.password),
        course=_course(course, day.settings),
        results=_results(records(ledger), words) if wanted else None,
    )


def _team(ledger: Ledger, number: int, worms: tuple[str, ...], words: Words) -> paper.Team:
    day, crew = ledger.day, ledger.crew(number)
    members = {hat: _member(hat, person) for hat, person in day.wearers(number, crew).items()}
    ahead = [n for n in schedule.in_order(day) if not schedule.winner_of(day, n)]
    heats = [n for n in ahead if number in schedule.entrants(day, n) and schedule.final_of(day)]
    return paper.Team(
        colour=worms[0],
        second_colour=worms[1] if len(worms) > 1 else None,
        name=day.teams[number].name,
        heat=words(schedule.title(day, heats[0])) if heats else "",
        members=tuple(members[hat] for hat in crew.hats),
        setter=members[crew.setter] if crew.setter else None,
        link=ledger.link(Holder("team", number)),
    )


def _results(recorded: dict[str, Any], words: Words) -> paper.Results:
    standings = tuple(
        paper.Standing(
            **{field: row[field] for field in ("rank", "colour", "name", "wins", "races")},
            note=words(row["reached"]) if row["reached"] else "",
        )
        for row in recorded["standings"]
    )
    races = tuple(_race(race, words(race["title"])) for race in recorded["races"])
    return paper.Results(standings, races, tuple(_winners(recorded["races"], words)))


def _race(race: dict[str, Any], title: str) -> paper.Race:
    lengths = race["lengths"] or {}
    worms = tuple(
        paper.Runner(w, team["name"], lengths.get(w)) for w, team in race["teams"].items()
    )
    pad = tuple(_turn(row, race["teams"]) for row in race["pad"])
    return paper.Race(title, worms, race["winner"], race["by_decision"], pad)


def _turn(row: PadRow, worms: Sequence[Any]) -> paper.Turn:
    bids = tuple(
        paper.Bid(
            row.bids.get(worm, ""),
            "clashed" if worm in row.clashed else "void" if worm in row.void else "",
        )
        for worm in worms
    )
    return paper.Turn(bids, row.x, row.blocked)


def _winners(races: list[dict[str, Any]], words: Words) -> Iterator[paper.Winner]:
    for race in races:
        if worm := race["winner"]:
            team = race["teams"][worm]
            members = tuple(team["members"].values())
            yield paper.Winner(words(race["title"]), worm, team["name"], members)
