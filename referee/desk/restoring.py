"""Going back to a backup, in one commit that can itself be taken back."""

import secrets
import time
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from referee.day import hall
from referee.day.model import Day, Holder
from referee.desk.desk import Desk
from referee.desk.safekeeping import Care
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
    return BackupsView([_shown(copy) for copy in copies(event)])


def restore(desk: Desk, holder: Holder, saved: Saved, id_: str = "") -> None:
    old, file = desk.ledger.day, desk.ledger.file
    day = replace(saved.day, keys=_keys(old, saved, file.whole_log()))
    day = hall.served_at(day, old.settings.url).set(address=old.settings.address)
    if old.settings.watchers_see == "no_names":
        # Going back must not put names on a projector from which they were taken off.
        day = day.set(watchers_see="no_names")
    with desk.safekeeping.before(Care(backup="before-restore")):
        write(file, holder, day, saved.log, max(file.next_seq(), saved.next_seq), id_)
    desk.ledger.reload()
    desk.announce(None)


def write(
    file: EventFile, holder: Holder, day: Day, log: Sequence[LogRow], first: int, id_: str = ""
) -> None:
    """The rows are numbered anew from `first`, so that no step that was shown is valid again."""
    if not id_ or any(row.id == id_ for row in log):
        id_ = secrets.token_hex(8)
    done = LogRow(0, str(holder), id_, "restore", None, None, time.time())
    rows = [replace(row, seq=seq) for seq, row in enumerate([*log, done], first)]
    file.commit(rows, day, changes(file.day(), day), afresh=True)


def _keys(present: Day, saved: Saved, log: Sequence[LogRow]) -> dict[str, Holder]:
    """Tablets and projectors stay connected, and a link that was replaced stays dead."""
    known = {(row.sender, row.id) for row in saved.log}
    since = [row for row in log if (row.sender, row.id) not in known]
    # Two events have no command in common, unless one followed the other in the same file.
    related = len(since) < len(log) and all(row.type != "new_event" for row in since)
    reissued = related and any(row.type == "reissue" for row in since)
    theirs = set(saved.day.keys.values())

    def stays(holder: Holder) -> bool:
        if holder.role in ("referee", "watch") or holder not in theirs:
            return holder.role not in ("team", "person")
        return reissued

    kept = {key: holder for key, holder in present.keys.items() if stays(holder)}
    holders = set(kept.values())
    return {key: h for key, h in saved.day.keys.items() if h not in holders} | kept


def _shown(copy: Copy) -> BackupView:
    title = Phrase(TITLES.get(copy.reason, "backup.other"))
    if copy.winner:
        title = Phrase("backup.win", worm=word(copy.winner))
    people, races = Phrase("backup.people", n=copy.people), Phrase("backup.races", n=copy.races)
    holds = Phrase("backup.holds", people=people, races=races)
    return BackupView(copy.path.name, round(copy.made.timestamp() * 1000), title, holds)
