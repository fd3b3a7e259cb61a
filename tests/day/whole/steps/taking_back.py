"""A step, and at once its `revert` or its `undo`."""

from tests.day.whole.steps.moves import change_people_in_the_race
from tests.day.whole.steps.people import add_people, close_up, remove_person, swap_places
from tests.day.whole.steps.races import cancel_or_discard, start_fixture, start_side_game
from tests.day.whole.steps.schedule import add_teams, edit_fixture, form_teams, mark_away


def change_ones_mind(play):
    changes = [add_people, remove_person, close_up, swap_places, form_teams, add_teams, mark_away]
    changes += [edit_fixture, start_fixture, start_side_game, cancel_or_discard]
    play.and_back(play.some(changes), "revert")


def _win_in_haste(play):
    if play.goes_on(view := play.view) and view["game"] == "wuermeln":
        worm, run = play.some(view["teams"]), play.notes.runs.get(view["race"])

        def note(_):
            run.winner = view["teams"][worm]["id"]

        if run and not run.fixture:
            play.send("win", worm=worm, by_decision=True, note=note)


def slip_of_the_thumb(play):
    play.and_back(play.some([change_people_in_the_race, _win_in_haste]), "undo")
