"""Where the lesson stands on a course's projector. Each screen works out the rest by its clock."""

from msgspec import UNSET

from referee.day.commands import Context, Teach
from referee.day.model import Day, Playhead


def teach(day: Day, command: Teach, context: Context) -> Day:
    since = round(1000 * (context.now - command.seconds))
    playhead = Playhead(command.scene, command.playing, since, command.loop or UNSET)
    return day.set_track(context.track, screen="lesson", playhead=playhead)
