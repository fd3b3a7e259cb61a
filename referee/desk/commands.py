"""The table of commands: who may send each, what decides it, and what goes with its commit."""

from collections.abc import Callable
from typing import Any, get_args

from msgspec import Struct

from referee.day import commands as do
from referee.day import history, keys, lesson, settings
from referee.day.commands import Context
from referee.day.model import Day, KeyRole
from referee.day.people import moving, register
from referee.day.races import lifecycle, opening
from referee.day.races.opening import Opening
from referee.day.schedule import competitions, deciding, editing
from referee.day.teams import forming, gaps, measuring
from referee.desk import parsing
from referee.desk.safekeeping import BackupPolicy
from referee.games import ALL_RULES
from referee.games.game import Command, Game


class Handler(Struct, frozen=True):
    command: type[Command]
    # Gives the day as it will be, or a race to open.
    decide: Callable[[Day, Any, Context], Day | Opening]
    revertible: bool = False
    policy: BackupPolicy = BackupPolicy()
    sender: KeyRole = "referee"
    parse: Callable[[bytes], Command] | None = None


_ENTRIES = (
    # People
    Handler(do.AddPeople, register.add_people, revertible=True),
    Handler(do.SignUp, register.sign_up, sender="signup"),
    Handler(do.CheckIn, register.check_in),
    Handler(do.ApproveNames, register.approve_names, revertible=True),
    Handler(do.EditPerson, register.edit_person, revertible=True),
    Handler(do.Rename, moving.rename, revertible=True),
    Handler(do.EraseNames, register.erase_names, policy=BackupPolicy(wipe=True)),
    Handler(
        do.RemovePeople, moving.remove_people, True, BackupPolicy(backup="before-remove_people")
    ),
    Handler(do.PlacePerson, moving.place_person, revertible=True),
    Handler(do.CloseUp, moving.close_up, revertible=True),
    Handler(do.SwapPlaces, moving.swap_places, revertible=True),
    # Teams and the schedule
    Handler(do.FormTeams, forming.form_teams, True, BackupPolicy(backup="before-form_teams")),
    Handler(do.AddTeams, forming.add_teams, revertible=True),
    Handler(do.FillGaps, gaps.fill_gaps, revertible=True),
    Handler(do.CloseGaps, gaps.close_gaps, revertible=True),
    Handler(do.MarkAway, editing.mark_away, revertible=True),
    Handler(do.Series, editing.set_series, revertible=True),
    Handler(do.LastChance, editing.last_chance, revertible=True),
    Handler(do.DecidingRace, deciding.deciding_race, revertible=True),
    Handler(do.ShareTitle, deciding.share_title, revertible=True),
    Handler(do.EditFixture, editing.edit_fixture, revertible=True),
    Handler(do.NameCompetition, competitions.name_competition, revertible=True),
    Handler(do.Revert, history.revert),
    # Races
    Handler(do.Start, opening.start, revertible=True, parse=parsing.start),
    Handler(do.StartFixture, opening.start_fixture, revertible=True),
    Handler(do.Rematch, opening.rematch, revertible=True),
    Handler(do.Practise, opening.practise),
    Handler(do.EndPractice, lifecycle.end_practice),
    Handler(do.Follow, lifecycle.follow),
    Handler(do.MoveRace, lifecycle.move_race),
    Handler(do.LastTurn, lifecycle.last_turn),
    Handler(do.CancelRace, lifecycle.cancel_race, revertible=True),
    Handler(do.DiscardRace, lifecycle.discard_race, revertible=True),
    # The hall
    Handler(do.SetCourse, measuring.set_course),
    Handler(do.Show, settings.show),
    Handler(do.Teach, lesson.teach),
    Handler(do.Configure, settings.configure),
    Handler(do.Reissue, keys.reissue),
    Handler(do.Pair, keys.pair),
    Handler(do.NewEvent, settings.new_event, policy=BackupPolicy(archive=True)),
)

TABLE = {parsing.type_of(entry.command): entry for entry in _ENTRIES}
# Every other command is a move in a race, and its game decides it.
MOVES: dict[Game, dict[str, type[Command]]] = {
    rules: {parsing.type_of(kind): kind for kind in get_args(rules.COMMANDS)} for rules in ALL_RULES
}
PLAYERS: tuple[KeyRole, ...] = ("referee", "team", "person")
TYPES = {*TABLE}.union(*MOVES.values())
