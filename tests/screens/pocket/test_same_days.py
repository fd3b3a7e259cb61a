"""The server's whole days, in the single file and with no network."""

from tests.screens.referee.test_days import (  # noqa: F401
    test_a_knock_out_takes_late_teams_a_last_chance_and_a_changed_result,
    test_one_path_leads_from_a_list_through_the_practice_to_a_series_and_its_podium,
)
