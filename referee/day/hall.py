"""The room's arrangements: screens, settings, keys and the address that phones use."""

from collections.abc import Callable

from msgspec import UNSET
from msgspec.structs import asdict

from referee.day import commands as do
from referee.day import races
from referee.day.model import TRACKS, Day, Holder, Settings
from referee.day.teams import forming as teams
from referee.errors import Illegal
from referee.games.game import Command

STANDING_HOLDERS = (
    *(Holder("referee", track) for track in TRACKS),
    *(Holder("watch", track) for track in TRACKS),
    Holder("signup"),
)


def decide(day: Day, command: do.HALL, track: int) -> Day:
    match command:
        case do.EndPractice():
            return races.without_practice(day, track)
        case do.Follow(race=race):
            if race is None or race < 0:
                raise Illegal("error.no_race")
            return races.without_practice(day, track).set_track(track, race=race, screen="race")
        case do.Show(screen=screen):
            return day.set_track(command.track or track, screen=screen)
        case do.Configure():
            given = {
                name: value
                for name, value in asdict(command).items()
                if value is not UNSET and name not in Command.__struct_fields__
            }
            day = day.set(**given)
            return teams.measured(day, afresh=True) if "room_m" in given else day
        case do.Reissue(role=role, number=number):
            old = [key for key, holder in day.keys.items() if holder == Holder(role, number)]
            if not old:
                raise Illegal("error.no_team")
            return day.put(keys=dict.fromkeys(old))
        case do.NewEvent():
            # The tablets and projectors stay connected. All else starts afresh.
            keys = {
                k: holder for k, holder in day.keys.items() if holder.role in ("referee", "watch")
            }
            kept = Settings(address=day.settings.address, url=day.settings.url)
            return Day(keys=keys, options={1: kept})


def with_keys(day: Day, new_key: Callable[[], str]) -> Day:
    """Everyone who needs a key has one, and nobody else."""
    held = {holder.number for holder in day.keys.values() if holder.role == "team"}
    standing = [holder for holder in day.keys.values() if holder.role != "team"]
    keyless = [holder for holder in STANDING_HOLDERS if holder not in standing]
    keyless += [Holder("team", number) for number in day.teams.keys() - held]
    changes: dict[str, Holder | None] = {new_key(): holder for holder in keyless}
    if gone := held - day.teams.keys():
        changes |= {k: None for k, h in day.keys.items() if h.role == "team" and h.number in gone}
    return day.put(keys=changes) if changes else day


def served_at(day: Day, url: str) -> Day:
    """Notes the address in use, and remembers an old one that codes may have been made with."""
    settings = day.settings
    if url == settings.url:
        return day
    stale = settings.stale_url or (settings.url if day.teams else "")
    return day.set(url=url, stale_url="" if stale == url else stale)
