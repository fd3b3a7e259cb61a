import pytest

from referee.day.people.person import Person
from referee.day.teams.course import courses

ADULTS = [[Person()] * 7] * 5


def test_three_and_a_half_average_teams():
    teams = [[Person(span_cm=200)] * 5, [Person(height_cm=120)] * 5]
    course = courses(teams, None)[0]
    assert (course.team_m, course.length_m, course.segment_m, course.paces) == (8, 28, 1.6, 37)
    assert course.floor_m == 10 + 28 + 3


@pytest.mark.parametrize(
    ("room", "hold", "length", "shortened", "fits"),
    [
        (None, "hands", 41.6, False, True),
        (56.5, "hands", 41.6, False, True),
        (56.4, "elbows", 15.9, False, True),
        (22.5, "elbows", 15.9, False, True),
        (20, "elbows", 13.4, True, True),
        (5, "elbows", 6.8, True, False),
    ],
)
def test_elbows_come_before_a_shorter_course(room, hold, length, shortened, fits):
    best = courses(ADULTS, room)[0]
    assert (best.hold, best.length_m, best.shortened, best.fits) == (hold, length, shortened, fits)


def test_a_shorter_course_at_full_stretch_is_an_alternative():
    offered = [(course.hold, course.length_m, course.fits) for course in courses(ADULTS, 40)]
    assert offered == [("elbows", 15.9, True), ("hands", 25.1, True), ("hands", 41.6, False)]


def test_what_fits_is_within_the_room():
    for room in (cm / 100 for cm in range(100, 6000, 37)):
        assert all(course.fits == (course.floor_m <= room) for course in courses(ADULTS, room))


@pytest.mark.parametrize(
    ("width", "side_by_side", "lane", "side", "needed", "fits"),
    [
        (None, 1, 2, 1, 10, True),
        (20, 1, 2, 6, 10, True),
        (8, 1, 1.6, 0.8, 8, True),
        (12, 2, 1.2, 0.6, 6, True),
        (4.9, 1, 1, 0.5, 5, False),
    ],
)
def test_lanes_close_up_in_a_narrow_room(width, side_by_side, lane, side, needed, fits):
    best = courses(ADULTS * 2, None, width, 5, side_by_side)[0]
    assert (best.lane_m, best.side_m, best.width_m, best.goal_m) == (lane, side, needed, 3)
    assert (best.fits, best.narrow) == (fits, not fits)


def test_the_measures_add_up_to_the_floor():
    teams = [[Person(span_cm=143)] * 6, [Person(span_cm=181)] * 7]
    for room in (None, 9, 17.3, 30):
        for course in courses(teams, room, 3.3, lanes=2):
            assert course.start_m + course.length_m + course.run_out_m == pytest.approx(
                course.floor_m
            )
            assert course.start_m >= course.team_m
            assert course.run_out_m >= course.goal_m
            assert course.goal_m < course.width_m <= 3.3
