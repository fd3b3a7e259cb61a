"""Who is at the posts, and of which races."""

from referee.day.model import COURSES, Day, Holder
from referee.day.people.register import is_approved
from referee.day.races import current
from referee.day.schedule.fixtures import counts


def courses_judged(day: Day, holder: Holder) -> tuple[int, ...]:
    """A person at the posts may stand at either course's goal."""
    if holder.role == "judge":
        return (holder.number,)
    return COURSES if holder.role == "person" and _is_at_posts(day, holder.number) else ()


def races_on(day: Day, courses: tuple[int, ...]) -> list[int]:
    return [race for track in courses if (race := day.track(track).shown) and counts(day, race)]


def _is_at_posts(day: Day, person: int) -> bool:
    has_job = person in day.settings.officials or day.people[person].job == "posts"
    # Anyone can ask for the job when signing up, so the referee must have seen their name.
    return has_job and is_approved(day, person) and current.place_of(day, person) is None
