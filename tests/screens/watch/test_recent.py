"""The pad in the projector's lanes."""

import pytest
from playwright.sync_api import expect

from tests.screens.hall import OLD_PROJECTOR, PROJECTOR, sees


@pytest.mark.parametrize("size", [PROJECTOR, OLD_PROJECTOR])
def test_three_bids_stay_in_the_lane_after_the_lesson_has_brought_its_styles(hall, server, size):
    server.begin()
    projector = hall.projector(size)
    server.send("teach", scene=0, playing=False)
    sees(projector, "It is a race!")
    for _ in range(3):
        server.turn("3 4 5 6 6")
        server.send("next_turn")
    track = projector.locator(".lane .track").first
    expect(track.locator(".bid")).to_have_count(3)
    lane, oldest = track.bounding_box(), track.locator(".bid").first.bounding_box()
    assert oldest["x"] >= lane["x"]
    assert oldest["y"] + oldest["height"] <= track.locator(".body span").last.bounding_box()["y"]
