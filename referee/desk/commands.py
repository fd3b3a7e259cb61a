"""The table of commands: who may send each, what decides it, and what goes with its commit."""

from collections.abc import Callable
from typing import Any, get_args

from msgspec import Struct

from referee.day import commands as do
from referee.day import hall, history, keys, lesson
from referee.day.commands import Context
from referee.day.model import Day, KeyRole
from referee.day.people import moving, register
from referee.day.races import closing, opening
from referee.day.races.opening import Opening
from referee.day.schedule import competitions, editing
from referee.day.teams import forming, measuring
from referee.desk import parsing
from referee.desk.safekeeping import Care
from referee.games import ALL_RULES
from referee.games.game import Command


class Entry(Struct, frozen=True):
    command: type[Command]
    # Gives the day as it will be, or a race to open.
    decide: Callable[[Day, Any, Context], Day | Opening]
    revertible: bool = False
    care: Care = Care()
    sender: KeyRole = "referee"
    parse: Callable[[bytes], Command] | None = None


_ENTRIES = (
    # People
    Entry(do.AddPeople, register.add_people, revertible=True),
    Entry(do.SignUp, register.sign_up, sender="signup"),
    Entry(do.ApproveNames, register.approve_names, revertible=True),
    Entry(do.EditPerson, register.edit_person, revertible=True),
    Entry(do.Rename, register.rename, revertible=True),
    Entry(do.EraseNames, register.erase_names, care=Care(wipe=True)),
    Entry(do.RemovePeople, moving.remove_people, True, Care(backup="before-remove_people")),
    Entry(do.PlacePerson, moving.place_person, revertible=True),
    Entry(do.CloseUp, moving.close_up, revertible=True),
    Entry(do.SwapPlaces, moving.swap_places, revertible=True),
    # Teams and the schedule
    Entry(do.FormTeams, forming.form_teams, True, Care(backup="before-form_teams")),
    Entry(do.AddTeams, forming.add_teams, revertible=True),
    Entry(do.MarkAway, editing.mark_away, revertible=True),
    Entry(do.Series, editing.set_series, revertible=True),
    Entry(do.LastChance, editing.last_chance, revertible=True),
    Entry(do.EditFixture, editing.edit_fixture, revertible=True),
    Entry(do.NameCompetition, competitions.name_competition, revertible=True),
    Entry(do.Revert, history.revert),
    # Races
    Entry(do.Start, opening.start, revertible=True, parse=parsing.start),
    Entry(do.StartFixture, opening.start_fixture, revertible=True),
    Entry(do.Rematch, opening.rematch, revertible=True),
    Entry(do.Practise, opening.practise),
    Entry(do.EndPractice, closing.end_practice),
    Entry(do.Follow, closing.follow),
    Entry(do.MoveRace, closing.move_race),
    Entry(do.LastTurn, closing.last_turn),
    Entry(do.CancelRace, closing.cancel_race, revertible=True),
    Entry(do.DiscardRace, closing.discard_race, revertible=True),
    # The hall
    Entry(do.SetCourse, measuring.set_course),
    Entry(do.Show, hall.show),
    Entry(do.Teach, lesson.teach),
    Entry(do.Configure, hall.configure),
    Entry(do.Reissue, keys.reissue),
    Entry(do.NewEvent, hall.new_event, care=Care(archive=True)),
)

TABLE = {parsing.type_of(entry.command): entry for entry in _ENTRIES}
# Every other command is a move in a race, and its game decides it.
MOVES = {rules: {*map(parsing.type_of, get_args(rules.COMMANDS))} for rules in ALL_RULES}
PLAYERS: tuple[KeyRole, ...] = ("referee", "team", "person")
TYPES = {*TABLE}.union(*MOVES.values())
