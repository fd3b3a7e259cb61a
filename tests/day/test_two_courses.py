"""What one referee does must not surprise the other, and the projectors must agree."""

import pytest


def called(event, track):
    view = event.view(event.key_of("watch", track))
    return view.get("up_next") and view["up_next"]["title"]["en"]


@pytest.mark.parametrize("kind", ["revert", "form_teams", "new_event"])
def test_ending_the_other_courses_race_needs_consent(event, kind):
    event.send("configure", courses=2)
    event.knockout(3, 3)
    race = event.send("start_fixture", event.second, fixture=2)["race"]
    fields = {"teams": [{"members": [0] * 3}] * 2, "heats": [[0, 1]]} if "teams" in kind else {}
    event.refuses("Course 2 is still in Heat 2", kind, **fields)
    assert event.view(event.second)["race"] == race
    event.send(kind, end_races=True, **fields)
    assert event.view(event.second)["race"] is None


def test_no_race_is_called_up_on_both_projectors(event):
    event.send("configure", courses=2)
    event.knockout(2, 2, 2)
    assert (called(event, 1), called(event, 2)) == ("Heat 1", "Heat 2")
    event.run(1)
    event.run(2, key=event.second)
    assert (called(event, 1), called(event, 2)) == ("Heat 3", None)
    event.run(3)
    assert (called(event, 1), called(event, 2)) == ("Final", None)


def test_a_race_on_hold_keeps_its_hats_while_an_earlier_winner_is_corrected(event):
    event.knockout(2, 2, 2)
    heat = event.run(1, 1)
    event.send("start_fixture", fixture=2)
    event.send("follow", race=heat)
    event.crown(heat, 2)
    up_next = event.view(event.key_of("watch"))["up_next"]
    assert (up_next["title"]["en"], [lane["hats_from"] for lane in up_next["lanes"]]) == (
        "Heat 2",
        [None, None],
    )
    assert event.phone(1)["agenda"]["hats"] == []


def test_the_schedules_podium_can_be_shown_after_a_side_game(event):
    event.knockout(3)
    event.run(1, 2)
    event.begin(format="table")
    event.send("show", screen="podium", competition=1)
    assert event.view(event.key_of("watch"))["board"]["champion"] == 2
    event.refuses("no such competition", "show", screen="podium", competition=9)


def test_a_reveal_brings_the_projector_back_to_the_race(event):
    event.begin()
    event.send("show", screen="standings")
    assert event.turn("3 4 5 6 7")["screen"] == "race"
