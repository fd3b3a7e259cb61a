"""Takes back an event that a tablet has carried on without a connection. No version is lost."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from referee.day import keys
from referee.day.model import Holder
from referee.day.people import register
from referee.desk import restoring
from referee.desk.desk import Desk
from referee.errors import MovedOn
from referee.phrase import Phrase
from referee.store import backups, standby
from referee.store.rows import LogRow
from referee.store.saved import Saved
from referee.store.standby import Mark

Version = Literal["tablet", "host"]
ERASE = "erase_names"


def bring_back(desk: Desk, holder: Holder, saved: Saved, since: Mark, use: Version | None) -> None:
    """`since` is where the two parted. If both have moved on, `use` must say which one goes on."""
    # The ids of what this function logs. A try whose answer was lost is no news to the next.
    own = f"back-{since.command}"
    log = desk.ledger.file.whole_log()
    on_tablet = _only_in(saved.log, log, since)
    on_host = [row for row in _only_in(log, saved.log, since) if not row.id.startswith(own)]
    if not on_tablet:
        return
    if on_host and not use:
        raise MovedOn("error.moved_on", changes=_described(on_host))
    # Names that were erased on either side leave both versions.
    for row in on_tablet:
        if row.type == ERASE:
            command_id = f"{own}-{hashlib.sha256(row.id.encode()).hexdigest()[:16]}"
            desk.act(holder, msgspec.json.encode({"id": command_id, "type": ERASE}))
    if any(row.type == ERASE for row in on_host):
        saved = replace(saved, day=keys.with_keys(register.erased(saved.day)))
    if use == "host":
        _keep_as_backup(desk, saved)
    else:
        restoring.restore(desk, holder, saved, own, backup="host-version")


def _only_in(log: Sequence[LogRow], other: Sequence[LogRow], since: Mark) -> list[LogRow]:
    """Older rows do not count, as a restore on the other side may have dropped them there."""
    shared = {(row.sender, row.id) for row in other}
    later = (row for row in log if row.at >= since.at and (row.sender, row.id) not in shared)
    return [row for row in later if Mark.of(row).command != since.command]


def _described(rows: Sequence[LogRow]) -> list[Phrase]:
    """Counts alone, so that no sealed bid shows."""
    counts = Counter(_kind(row) for row in rows if row.sender != "desk")
    return [Phrase(f"moved_on.{kind}", n=n) for kind, n in counts.items()]


def _kind(row: LogRow) -> str:
    if row.type == ERASE:
        return "erased"
    role = row.sender.partition(":")[0]
    return role if role in ("referee", "signup") else "phone"


def _keep_as_backup(desk: Desk, saved: Saved) -> None:
    desk.safekeeping.check_room()
    with tempfile.TemporaryDirectory() as scratch, desk.safekeeping.one_at_a_time:
        standby.write_new(source := Path(scratch, "event.sqlite"), saved.day, saved.log)
        backups.back_up(desk.ledger.file.path, "tablet-version", source)
