"""Where the lesson stands on a course's projector. Each screen works out the rest by its clock."""

from referee.day.commands import Context, Teach
from referee.day.model import TRACKS, Day, Playhead


def teach(day: Day, command: Teach, context: Context) -> Day:
    since = round(1000 * (context.now - command.seconds))
    playhead = Playhead(command.scene, command.playing, since)
    return day.set_track(context.track, screen="lesson", playhead=playhead)


def given_way(day: Day, race: int) -> Day:
    """Shows this race again wherever the lesson was put on over it."""
    for number in TRACKS:
        track = day.track(number)
        if track.shown == race and track.screen == "lesson":
            day = day.set_track(number, screen="race")
    return day
