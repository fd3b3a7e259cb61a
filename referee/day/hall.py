"""The room's arrangements: screens, settings and the address that phones use."""

from msgspec.structs import replace

from referee.day import commands as do
from referee.day.commands import Context
from referee.day.model import TRACKS, Day, Settings
from referee.day.people import roster
from referee.day.races import current
from referee.day.schedule import titles
from referee.errors import Illegal
from referee.games.game import Command, fields_of

# What is true of the hall, and so of its next event too.
_LASTING = (
    "watchers_see",
    "units",
    "room_m",
    "room_width_m",
    "countdown",
    "guessing",
    "cards_only",
    "address",
    "url",
)


def show(day: Day, command: do.Show, context: Context) -> Day:
    return day.set_track(command.track or context.track, screen=command.screen)


def configure(day: Day, command: do.Configure, _: Context) -> Day:
    given = {k: v for k, v in fields_of(command).items() if k not in Command.__struct_fields__}
    if "assistants" in given:
        given["listed_assistants"] = roster.listed_assistants(day)
    if given.get("room_m", day.settings.room_m) != day.settings.room_m:
        # Another room may need another kind of course.
        day = day.put(
            tracks={n: replace(t, hold=None, shortened=False) for n, t in day.tracks.items()}
        )
    return day.set(**given)


def new_event(day: Day, command: do.NewEvent, context: Context) -> Day:
    """The tablets and projectors stay connected. All else starts afresh."""
    for track in TRACKS:
        race = current.going_on(day, track)
        if race and track != context.track and not command.end_races:
            raise Illegal("error.other_course_racing", track=track, race=titles.of_race(day, race))
    keys = {key: holder for key, holder in day.keys.items() if holder.role in ("referee", "watch")}
    kept = Settings(**{name: getattr(day.settings, name) for name in _LASTING})
    return Day(keys=keys, options={1: kept})


def served_at(day: Day, url: str) -> Day:
    """Notes the address in use, and remembers an old one that codes may have been made with."""
    settings = day.settings
    if url == settings.url:
        return day
    stale = settings.stale_url or (settings.url if day.teams or day.people else "")
    return day.set(url=url, stale_url="" if url in ("", stale) else stale)
