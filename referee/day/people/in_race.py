"""Changes of people that are made in a race: the roster takes them on, and undo takes them back."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from referee.day.model import UNLISTED, Day, PlaceChange, RosterChange, Team, is_retired
from referee.day.people import register, roster
from referee.errors import Illegal
from referee.games.game import Crew
from referee.games.wuermeln.model import MAX_SIZE
from referee.games.wuermeln.roster import FEWEST

Crews = Mapping[str, Crew]


class Newcomer(Struct, frozen=True):
    """Someone from the list, or a name. Without a `hat` they get the one that the worm gains."""

    worm: str
    hat: int | None
    person: int | None
    name: str


def taken_on(
    day: Day, race: int, outcome: int, before: Crews, after: Crews, newcomer: Newcomer | None
) -> Day:
    old, lanes, added, taken = day, day.races[race].teams, None, None
    for worm in (worm for worm in lanes if before[worm] != after[worm]):
        team = roster.active_team(day, lanes[worm])
        gone, come = _only_in(before[worm], after[worm]), _only_in(after[worm], before[worm])
        kept = {hat: person for hat, person in team.places.items() if hat not in gone}
        places = dict.fromkeys(come, UNLISTED) | kept
        setter = after[worm].setter if after[worm].setter in places else None
        day = day.set_team(lanes[worm], places=places, setter=setter)
    if newcomer:
        number, worm = lanes[newcomer.worm], newcomer.worm
        team = roster.active_team(day, number)
        day, person = register.found_or_added(day, newcomer.person, newcomer.name)
        if person and newcomer.hat is None and person in team.places.values():
            raise Illegal("error.already_in_team")
        hat = newcomer.hat or max(_only_in(after[worm], before[worm]))
        day = roster.seated(day, number, roster.check_hat(team, hat), person)
        added, taken = person if person and person not in old.people else None, (number, hat)
    if day is old:
        return day
    change = replace(_difference(old, day, outcome, taken), added=added)
    return day.set_race(race, roster_changes=(*day.races[race].roster_changes, change))


def taken_back(day: Day, race: int, outcome: int) -> Day:
    """Takes back the changes of this outcome and of all after it."""
    changes = day.races[race].roster_changes
    kept = tuple(change for change in changes if change.outcome < outcome)
    for change in reversed(changes[len(kept) :]):
        day = _reversed(day, change)
    return day if kept == changes else day.set_race(race, roster_changes=kept)


def votes_taken_back(day: Day, race: int) -> Day:
    """Puts back the setters who were voted out. Whoever came or went stays as they are now."""
    for change in reversed(day.races[race].roster_changes):
        if not change.hats:
            day = _reversed(day, change)
    return day


def _only_in(crew: Crew, other: Crew) -> set[int]:
    return {*crew.all_hats} - {*other.all_hats}


def _difference(old: Day, new: Day, outcome: int, taken: tuple[int, int] | None) -> RosterChange:
    """The change between two rosters. It includes the hat that was `taken`, even if neither wearer
    is on the list.
    """
    pairs = {n: (old.teams[n], team) for n, team in new.teams.items() if team is not old.teams[n]}
    hats = tuple(
        PlaceChange(number, hat, was.places.get(hat), now.places.get(hat))
        for number, (was, now) in pairs.items()
        for hat in sorted({*was.places, *now.places})
        if was.places.get(hat) != now.places.get(hat) or (number, hat) == taken
    )
    setters = {n: was.setter for n, (was, now) in pairs.items() if was.setter != now.setter}
    return RosterChange(outcome, hats, setters)


def _reversed(day: Day, change: RosterChange) -> Day:
    """Undoes a change of the roster, except for hats that were changed again afterwards, and for
    people who have been given a job since.
    """
    active = {*change.setters, *(each.team for each in change.hats)} & day.teams.keys()
    active = {number for number in active if not is_retired(day, number)}
    standing = [
        each
        for each in change.hats
        if each.team in active and day.teams[each.team].places.get(each.hat) == each.after
    ]
    day = roster.unnamed(day, {each.after for each in standing if each.after})
    free = {UNLISTED, *roster.spare(day)}
    for number in active:
        own = [each for each in standing if each.team == number]
        team, stays = day.teams[number], roster.crew_of(day, number).setter_stays
        setter = team.setter if stays else change.setters.get(number, team.setter)
        day = day.put(teams={number: _restored(team, own, setter, free)})
    for person in roster.running_with_job(day):
        day = roster.put_to_job(day, person)
    if change.added in day.people and change.added not in roster.places(day):
        day = day.put(people={change.added: None})
    return day


def _restored(team: Team, changes: list[PlaceChange], setter: int | None, free: set[int]) -> Team:
    back = {each.hat: each.before for each in changes if each.before in free}
    places = team.places | {hat: person or UNLISTED for hat, person in back.items()}
    restored = replace(team, places=places, setter=setter if setter in places else team.setter)
    for each in changes:
        if each.hat in places and each.hat not in back:
            restored = roster.without(restored, each.hat)
    return restored if FEWEST <= len(restored.crew.hats) <= MAX_SIZE else team
