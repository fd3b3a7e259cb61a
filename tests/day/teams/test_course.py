import pytest

from referee.day.people.person import Person
from referee.day.teams.course import courses

ADULTS = [[Person()] * 7] * 5


def test_three_and_a_half_average_teams():
    teams = [[Person(span_cm=200)] * 5, [Person(height_cm=120)] * 5]
    course = courses(teams, None)[0]
    assert (course.team_m, course.length_m, course.segment_m, course.paces) == (8, 28, 1.6, 37)
    assert course.floor_m == 10 + 28 + 2


@pytest.mark.parametrize(
    ("room", "hold", "length", "shortened", "fits"),
    [
        (None, "hands", 41.6, False, True),
        (55.5, "hands", 41.6, False, True),
        (55.4, "elbows", 15.9, False, True),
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
    assert offered == [("elbows", 15.9, True), ("hands", 26.1, True), ("hands", 41.6, False)]


def test_what_fits_is_within_the_room():
    for room in (cm / 100 for cm in range(100, 6000, 37)):
        assert all(course.fits == (course.floor_m <= room) for course in courses(ADULTS, room))
