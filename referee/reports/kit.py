"""What to print, gathered from an event or a sign-up list into the plain data of a kit."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import printables as paper
from referee import catalogue
from referee.day.model import TRACKS, Holder, Settings
from referee.day.people.person import Person
from referee.day.people.stature import is_measured, stretch_cm
from referee.day.schedule import fixtures as schedule
from referee.day.teams import forming as teams
from referee.day.teams.course import Course, courses
from referee.errors import Illegal
from referee.games.wuermeln.model import COLOURS, STANDARD_SIZE
from referee.reports.exports import records
from referee.reports.print_order import OFFICIALS, PrintOrder
from referee.reports.printed_results import Words, printed_results
from referee.store.ledger import Ledger

Heats = Mapping[int, Sequence[paper.Team]]
NEED_EVENT = ("slips", "results", "certificates")
_NO_HEAT = 0
_SPARE_JOBS: tuple[paper.Job, ...] = ("posts", "posts", "assistant", "assistant")


def kit_for(order: PrintOrder, ledger: Ledger | None, roster: Sequence[Person] = ()) -> paper.Kit:
    if ledger is None and (parts := [part for part in order.parts if part in NEED_EVENT]):
        raise Illegal("error.needs_event", parts=parts)
    if order.password and not order.ssid:
        raise Illegal("print.error.password")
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
        course=_course(courses([[Person()] * STANDARD_SIZE], None)[0], Settings(), len(COLOURS)),
    )
    if ledger:
        kit = _from_event(kit, order, ledger, words)
    elif roster:
        kit = _from_roster(kit, order, roster, words)
    else:
        kit = replace(kit, teams=_in_heat({1: kit.teams}, order))
    return _only(_with_spares(kit) if order.spares else kit, order)


def _in_heat(heats: Heats, order: PrintOrder) -> tuple[paper.Team, ...]:
    if order.heat is None:
        return tuple(team for heat in heats.values() for team in heat)
    if order.heat not in heats:
        choices = ", ".join(str(heat) for heat in sorted(heats) if heat != _NO_HEAT)
        key = "print.error.heat" if choices else "print.error.no_heats"
        raise Illegal(key, heat=order.heat, heats=choices)
    return tuple(heats[order.heat])


def _with_spares(kit: paper.Kit) -> paper.Kit:
    def with_setter(team: paper.Team) -> paper.Team:
        hats = [member.hat for member in team.members]
        return replace(team, setter=team.setter or paper.Member(max(hats) + 1)) if hats else team

    missing = Counter(_SPARE_JOBS) - Counter(official.role for official in kit.officials)
    officials = (*kit.officials, *map(paper.Official, missing.elements()))
    return replace(kit, teams=tuple(map(with_setter, kit.teams)), officials=officials)


def _only(kit: paper.Kit, order: PrintOrder) -> paper.Kit:
    """For a reprint: one colour, one heat or one hat."""
    if order.team == OFFICIALS:
        return replace(kit, teams=(), poster=None)
    if order.team is not None:
        kit = _one_colour(kit, order.team)
    if order.hat and all(member.hat != order.hat for team in kit.teams for member in team.people):
        raise Illegal("print.error.hat", hat=order.hat)
    return replace(kit, officials=(), poster=None) if order.team or order.heat else kit


def _one_colour(kit: paper.Kit, colour: str) -> paper.Kit:
    winners = kit.results.winners if kit.results else ()
    known = [*(c for team in kit.teams for c in team.colours), *(w.colour for w in winners)]
    if colour not in known:
        choices = ", ".join(dict.fromkeys([*known, OFFICIALS]))
        raise Illegal("print.error.team", team=colour, teams=choices)
    won = tuple(winner for winner in winners if winner.colour == colour)
    return replace(
        kit,
        teams=tuple(team for team in kit.teams if colour in team.colours),
        results=kit.results and replace(kit.results, winners=won),
    )


def _member(hat: int, person: Person) -> paper.Member:
    return paper.Member(hat, person.name, stretch_cm(person), not is_measured(person))


def _officials(names: Sequence[str]) -> tuple[paper.Official, ...]:
    """The referee, then two for the posts if there are two, then assistants."""
    movers = 2 if len(names) >= 2 else 0
    return (
        paper.Official(),
        *(paper.Official("posts", name) for name in names[:movers]),
        *(paper.Official("assistant", name) for name in names[movers:]),
    )


def _course(course: Course, settings: Settings, lanes: int) -> paper.Course:
    return paper.Course(
        length_m=course.length_m,
        team_m=course.team_m,
        paces=course.paces,
        room_m=settings.room_m,
        hold=course.hold,
        units=settings.units,
        lanes=lanes,
        fits=course.fits,
        shortened=course.shortened,
        floor_m=course.floor_m,
    )


def _from_roster(
    kit: paper.Kit, order: PrintOrder, people: Sequence[Person], words: Words
) -> paper.Kit:
    from referee.day.teams.balance import first_that_fits

    _, lineup = first_that_fits(people)
    heats: dict[int, list[paper.Team]] = defaultdict(list)
    for number, heat in enumerate(lineup.heats, 1):
        title = words(schedule.billed("heat", number)) if len(lineup.heats) > 1 else ""
        for colour, index in zip(COLOURS, heat, strict=False):
            squad = lineup.teams[index]
            line = tuple(_member(hat, people[p]) for hat, p in enumerate(squad.members, 1))
            setter = None if squad.setter is None else _member(len(line) + 1, people[squad.setter])
            heats[number].append(paper.Team(colour, squad.name, title, line, setter))
    lines = [[people[position] for position in squad.members] for squad in lineup.teams]
    return replace(
        kit,
        teams=_in_heat(heats, order),
        officials=_officials([people[position].name for position in lineup.officials]),
        course=_course(courses(lines, None)[0], Settings(), max(map(len, lineup.heats))),
    )


def _from_event(kit: paper.Kit, order: PrintOrder, ledger: Ledger, words: Words) -> paper.Kit:
    day = ledger.day
    if "slips" in order.parts and not day.settings.url:
        raise Illegal("error.never_served")
    heats = _playing(ledger, words) or {1: kit.teams}
    track = order.track or TRACKS[0]
    course = day.track(track).course or teams.course_options(day, track)[0]
    lanes = len({colour for heat in heats.values() for team in heat for colour in team.colours})
    wanted = "results" in order.parts or "certificates" in order.parts
    return replace(
        kit,
        teams=_in_heat(heats, order),
        officials=_officials(_unplaced(ledger)),
        poster=paper.Poster(ledger.link(Holder("watch", track)), order.ssid, order.password),
        course=_course(course, day.settings, min(lanes, len(COLOURS))),
        results=printed_results(records(ledger), words) if wanted else None,
    )


def _playing(ledger: Ledger, words: Words) -> Heats:
    """The teams still in play, by the fixture that each runs next. Without rounds, all are in 1."""
    day = ledger.day
    next_up: dict[int | None, int] = {}
    for fixture in schedule.in_order(day) if schedule.final_of(day) else ():
        if not schedule.winner_of(day, fixture):
            next_up = dict.fromkeys(schedule.entrants(day, fixture), fixture) | next_up
    playing, scheduled = schedule.in_play(day), set(schedule.scheduled(day))
    # A race outside the schedule has a Red of its own, which its title tells from the others.
    outside = {n: day.teams[n].race or 0 for n in playing if n not in scheduled}
    several = len({outside.get(number) for number in playing}) > 1
    heats: dict[int, list[paper.Team]] = defaultdict(list)
    names = schedule.team_titles(day)
    for number, worms in playing.items():
        heat, title = 1, ""
        if number in next_up:
            heat, title = next_up[number], words(schedule.title(day, next_up[number]))
        elif several and outside.get(number):
            heat, title = _NO_HEAT, words(schedule.race_title(day, outside[number]))
        heats[heat].append(_team(ledger, number, worms, words(names[number]), title))
    return heats


def _unplaced(ledger: Ledger) -> list[str]:
    """Once there are teams, whoever signed up and is in none has a job beside them."""
    day = ledger.day
    if not day.fixtures:
        return []
    placed = {
        person
        for number, team in day.teams.items()
        for person in (*team.people.values(), *ledger.crew(number).stand_ins.values())
    }
    names = [person.name for number, person in day.people.items() if number not in placed]
    return names + [""] * (2 - len(names)) if day.settings.assistants else names


def _team(ledger: Ledger, number: int, worms: tuple[str, ...], name: str, heat: str) -> paper.Team:
    day, crew = ledger.day, ledger.crew(number)
    members = {hat: _member(hat, person) for hat, person in day.wearers(number, crew).items()}
    return paper.Team(
        colour=worms[0],
        second_colour=worms[1] if len(worms) > 1 else None,
        name=name,
        heat=heat,
        members=tuple(members[hat] for hat in crew.hats),
        setter=members[crew.setter] if crew.setter else None,
        link=ledger.link(Holder("team", number)),
    )
