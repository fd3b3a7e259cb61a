from referee.day.schedule.clock import BRIEFING, CHANGEOVER, TURN, Run, Waiting, forecast

RACE = 720
SLOT = RACE + CHANGEOVER
HEATS = [Waiting(1, (1, 2)), Waiting(2, (3, 4)), Waiting(3, (5, 6))]
DAY = [*HEATS, Waiting(4, (), after=(1, 2, 3))]


def test_before_the_first_race_the_assumptions_hold():
    day = forecast([], DAY, 1000, RACE, minutes=65)
    assert day.starts == {n + 1: 1000 + n * SLOT for n in range(4)}
    assert (day.ends, day.deadline) == (1000 + 3 * SLOT + RACE, 1000 - BRIEFING + 65 * 60)


def test_two_courses_run_at_once_and_a_final_waits_for_its_heats():
    assert forecast([], DAY, 0, RACE, courses=2).starts == {1: 0, 2: 0, 3: SLOT, 4: 2 * SLOT}


def test_a_free_course_waits_for_a_team_that_is_still_racing():
    running = [Run(9, (2, 7), 1, started=0)]
    assert forecast(running, HEATS[:1], 60, RACE, courses=2).starts == {1: SLOT}
    assert forecast(running, HEATS[1:2], 60, RACE, courses=2).starts == {2: 60}


def test_estimates_follow_the_real_pace():
    runs = [Run(None, (9,), 1, n * 1500, n * 1500 + 1200) for n in range(6)]
    assert forecast(runs[:1], DAY, 1200, RACE).race == (RACE + 1200) / 2
    day = forecast(runs, DAY, 8700, RACE)
    assert (day.race, day.changeover) == (1200, 300)
    assert day.starts[2] == 10_500


def test_a_slip_or_a_lunch_break_does_not_set_the_pace():
    runs = [Run(None, (9,), 1, 0, 5), Run(None, (9,), 1, 4000, 9000)]
    day = forecast(runs, DAY, 9900, RACE)
    assert (day.race, day.changeover, day.starts[1]) == (RACE, CHANGEOVER, 9900)


def test_a_race_that_drags_on_pushes_the_day_over():
    running = [Run(1, (1, 2), 1, started=0)]
    late = forecast(running, DAY[1:], 1500, RACE, minutes=65)
    assert (late.starts[2], late.ends - late.deadline) == (1500 + TURN + CHANGEOVER, 680)
    assert forecast(running, DAY[1:], 9000, RACE).deadline is None
