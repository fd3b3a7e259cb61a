"""Moving people between teams, into them and out of them, from the pages of the day."""

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import UNLISTED, Day, current_schedule
from referee.day.people import register, roster
from referee.day.races import players
from referee.day.races.current import is_racing, latest_race
from referee.day.schedule import attendance
from referee.errors import Illegal, Malformed


def remove_people(day: Day, command: do.RemovePeople, _: Context) -> Day:
    """Each leaver's worm closes up. A team that would become too short is marked as gone."""
    leavers = set(command.people)
    for person in leavers:
        roster.check_listed(day, person)
    # Removing the whole list removes only the names, and the teams keep their hats.
    if len(leavers) == len(day.people) > 1:
        return register.cleared(day)
    places, gone = roster.places(day), set()
    for number, hat in sorted(places[person] for person in leavers if person in places):
        team = day.teams[number]
        if not roster.can_close_up(team, hat) and team.schedule:
            gone.add(number)
        day = day.put(teams={number: roster.without(team, hat)})
    for number in sorted(gone):
        if day.teams[number].schedule == current_schedule(day):
            day = attendance.marked(day, number, away=True)
    return register.deleted(day, leavers)


def rename(day: Day, command: do.Rename, context: Context) -> Day:
    team = day.teams.get(command.team)
    is_seat = team and not (team.places or team.bot) and command.hat is None
    return (players.rename if is_seat else register.rename)(day, command, context)


def place_person(day: Day, command: do.PlacePerson, context: Context) -> Day:
    day, person = register.found_or_added(day, command.person, command.name)
    if command.worm is not None:
        if (command.team, command.hat, command.remove_wearer) != (None, None, False):
            raise Malformed("error.seat_or_hat")
        return players.seated(day, context.race, command.worm, person)
    if command.remove_wearer and command.hat is None:
        raise Malformed("error.place_needed")
    if command.team is None:
        if command.hat is not None or not person:
            raise Malformed("error.place_needed")
        was = roster.places(day).get(person)
        return roster.closed_up(day, *was) if was else day
    team = roster.active_team(day, command.team)
    if command.hat is None:
        return roster.joined(day, command.team, person, racing=is_racing(day, command.team))
    hat = roster.check_hat(team, command.hat)
    day, wearer = roster.seated(day, command.team, hat, person), team.places[hat]
    if command.remove_wearer and wearer not in (UNLISTED, person):
        return register.deleted(day, {wearer})
    return day


def close_up(day: Day, command: do.CloseUp, _: Context) -> Day:
    team = roster.active_team(day, command.team)
    return roster.closed_up(day, command.team, roster.check_hat(team, command.hat))


def swap_places(day: Day, command: do.SwapPlaces, _: Context) -> Day:
    first, second = command.first, command.second
    for place, person in ((first, _person_at(day, second)), (second, _person_at(day, first))):
        if place.team and place.hat:
            if place.hat != day.teams[place.team].setter:
                roster.check_runs(day, person)
            places = {**day.teams[place.team].places, place.hat: person}
            day = day.set_team(place.team, places=places)
    return day


def _person_at(day: Day, place: do.Place) -> int:
    if place.person is not None and place.team is None:
        roster.check_listed(day, place.person)
        if place.person in roster.places(day):
            raise Illegal("error.person_twice")
        return place.person
    team = roster.active_team(day, place.team)
    if latest_race(day, place.team or 0):
        raise Illegal("error.order_fixed")
    return team.places[roster.check_hat(team, place.hat)]
