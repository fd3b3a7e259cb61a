"""Going back to a backup, in one commit that can itself be taken back."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from referee.catalogue import render
from referee.day import keys, settings
from referee.day.model import Day, Holder
from referee.desk.desk import Desk
from referee.desk.safekeeping import BackupPolicy
from referee.games.game import word
from referee.phrase import Phrase
from referee.store.changes import changes
from referee.store.event_file import EventFile
from referee.store.rows import LogRow
from referee.store.saved import Copy, Saved, copies

TITLES = {
    "before-remove_people": "backup.before_removing",
    "before-form_teams": "backup.before_planning",
    "before-restore": "backup.before_restoring",
    "before-upgrade": "backup.before_upgrading",
    "host-version": "backup.host_version",
    "tablet-version": "backup.tablet_version",
    "names-erased": "backup.names_erased",
    "archive": "backup.archive",
    "race": "backup.race",
}


class BackupView(Struct, frozen=True):
    name: str
    # In milliseconds since 1970.
    at: int
    title: Phrase
    holds: Phrase


class BackupsView(Struct, frozen=True):
    backups: list[BackupView]


def backup_list(event: Path) -> BackupsView:
    """Those that would have the same title are counted, from the oldest."""
    found = [_shown(copy) for copy in copies(event)]
    titles = [render(each.title, "en") for each in found]
    for place, title in enumerate(titles):
        if (alike := titles.count(title)) > 1:
            number = titles[place:].count(title)
            counted = Phrase("backup.one_of", title=found[place].title, number=number, alike=alike)
            found[place] = replace(found[place], title=counted)
    return BackupsView(found)


def restore(
    desk: Desk, holder: Holder, saved: Saved, id_: str = "", backup: str = "before-restore"
) -> None:
    old, file = desk.ledger.day, desk.ledger.file
    day = keys.restored(_without_doubtful_keys(saved, old, file.whole_log()), old)
    day = settings.served_at(day, old.settings.url, desk.own_url).set(address=old.settings.address)
    if old.settings.watchers_see == "no_names":
        # Going back must not put names on a projector from which they were taken off.
        day = day.set(watchers_see="no_names")
    with desk.safekeeping.before(BackupPolicy(backup=backup)):
        write(file, holder, day, saved.log, max(file.next_seq(), saved.next_seq), id_)
    desk.ledger.reload()
    desk.announce(None)


def write(
    file: EventFile, holder: Holder, day: Day, log: Sequence[LogRow], first: int, id_: str = ""
) -> None:
    """The rows are numbered anew from `first`, so that no step that was shown is valid again."""
    if not id_ or any(row.id == id_ for row in log):
        id_ = secrets.token_hex(8)
    latest = max([file.latest_moment(), *(row.at for row in log)])
    done = LogRow(0, str(holder), id_, "restore", None, None, latest)
    rows = [replace(row, seq=seq) for seq, row in enumerate([*log, done], first)]
    file.commit(rows, day, changes(file.day(), day), afresh=True)


def _without_doubtful_keys(saved: Saved, present: Day, log: Sequence[LogRow]) -> Day:
    """Formats 1 and 2 did not note which key a `reissue` replaced. It may be any that is gone."""
    day, known = saved.day, {(row.sender, row.id) for row in saved.log}
    since = [row for row in log if (row.sender, row.id) not in known]
    noted = {each.command for each in present.replacements.values()}
    unnoted = [row.id for row in since if row.type == "reissue" and row.id not in noted]
    # Two events have no command in common, unless one followed the other in the same file.
    if not unnoted or len(since) == len(log):
        return day
    # A new id, so that the next restore still finds this `reissue` without a noted key.
    return keys.replacing(day, day.keys.keys() - present.keys.keys(), "")


def _shown(copy: Copy) -> BackupView:
    title = Phrase(TITLES.get(copy.reason, "backup.other"))
    result = copy.result
    if result.winner and result.number:
        race = Phrase(f"stage.{result.stage or 'race'}", number=result.number)
        title = Phrase("backup.win_of", worm=word(result.winner), race=race)
    elif result.winner:
        title = Phrase("backup.win", worm=word(result.winner))
    people, races = Phrase("backup.people", n=copy.people), Phrase("backup.races", n=copy.races)
    holds = Phrase("backup.holds", people=people, races=races)
    return BackupView(copy.path.name, round(copy.made.timestamp() * 1000), title, holds)
