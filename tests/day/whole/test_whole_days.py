"""Seeded days of every command, on both courses and with restarts, against a notebook."""

import os
from collections import Counter
from random import Random

from referee.desk.commands import TYPES
from tests.day.whole.play import Play
from tests.day.whole.steps import STEPS, hall, people, schedule
from tests.web.local import Local

DAYS, STEPS_A_DAY = (60, 250) if os.environ.get("WUERMELN_SOAK") else (8, 130)
# They need a long game, and change nothing but their own race. Their games' tests walk them.
OF_LONG_GAMES = {"pick", "move"}


def test_whole_days(tmp_path):
    accepted = Counter()
    for seed in range(4 * DAYS):
        # A few more days are played if chance has not come to every command yet.
        if seed >= DAYS and TYPES - accepted.keys() <= OF_LONG_GAMES:
            break
        with Local(tmp_path / f"{seed}.sqlite", seed) as desk:
            play = Play(desk, Random(seed), accepted)
            try:
                people.add_people(play, 26)
                if seed % 4:
                    schedule.form_teams(play)
                for step in play.chance.choices([*STEPS], [*STEPS.values()], k=STEPS_A_DAY):
                    step(play)
                play.restart()
                hall.new_event(play)
            except Exception as error:
                error.add_note("\n".join(map(str, [f"Seed {seed}:", *play.story[-25:]])))
                raise
    assert TYPES - accepted.keys() <= OF_LONG_GAMES
