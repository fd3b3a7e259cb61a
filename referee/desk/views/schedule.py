"""The schedule for programs: a competition's view, under the names that this route has."""

from typing import Any

from msgspec.structs import asdict

from referee.day.model import Day
from referee.desk.views import competition


def schedule_view(day: Day, track: int) -> dict[str, Any]:
    """A lane that is not decided yet is null."""
    whole = competition.view(day, competition.of_day(day, track), public=False)
    fixtures = [
        asdict(each)
        | {"teams": [*each.teams.values(), *[None] * each.undecided], "colours": each.teams}
        for each in whole.fixtures
    ]
    standings = [
        asdict(row)
        | {"place": row.rank, "score": row.ground_percent, "away": whole.teams[row.team].away}
        for row in whole.standings
    ]
    return asdict(whole) | {"fixtures": fixtures, "standings": standings}
