"""A step, and at once its `revert` or its `undo`."""

from tests.day.whole.steps.moves import change_people_in_the_race
from tests.day.whole.steps.people import add_people, close_up, remove_person, swap_places
from tests.day.whole.steps.races import cancel_or_discard, start_fixture, start_side_game, win
from tests.day.whole.steps.schedule import add_teams, edit_fixture, form_teams, mark_away


def change_ones_mind(play):
    changes = [add_people, remove_person, close_up, swap_places, form_teams, add_teams, mark_away]
    changes += [edit_fixture, start_fixture, start_side_game, cancel_or_discard]
    play.and_back(play.some(changes), "revert")


def slip_of_the_thumb(play):
    play.and_back(play.some([change_people_in_the_race, win]), "undo")
