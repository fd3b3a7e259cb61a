"""Someone takes the hat of a person who has not come."""

import pytest

from tests.served import Refused


def listed(event):
    return [person["id"] for person in event.day()["people"]]


def test_a_no_show_is_replaced_and_struck_off_in_one_step_that_one_undo_takes_back(event):
    event.knockout(2)
    (spare,) = event.people(1)
    event.send("place_person", person=spare, team=1, hat=2, remove_wearer=True)
    assert (event.hats(1), listed(event)) == ({1: 1, 2: spare, 3: 3}, [1, 3, 4, 5, 6, spare])
    event.send("revert")
    assert (event.hats(1), listed(event)) == ({1: 1, 2: 2, 3: 3}, [1, 2, 3, 4, 5, 6, spare])


def test_nobody_is_struck_off_for_taking_their_own_hat_or_without_a_hat(event):
    event.knockout(2)
    event.send("place_person", person=2, team=1, hat=2, remove_wearer=True)
    with pytest.raises(Refused) as refusal:
        event.send("place_person", name="Lou", team=1, remove_wearer=True)
    assert refusal.value.code == "malformed"
    assert listed(event) == [1, 2, 3, 4, 5, 6]
