"""Keeps tablets' standby copies current, by sending only what each one lacks."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.day.model import Day
from referee.desk.commands import TABLE
from referee.store import standby
from referee.store.ledger import Ledger
from referee.store.standby import Mark

# Days share the rows that did not change, so these cost little memory.
REMEMBERED = 16
# After these commands a copy starts afresh: its log no longer fits, or it holds erased names.
_AFRESH = {
    "restore",
    *(kind for kind, each in TABLE.items() if each.policy.wipe or each.policy.archive),
}


class CopyUpdate(NamedTuple):
    mark: Mark
    # Whether it takes the place of the tablet's copy. Otherwise it is appended.
    whole: bool
    lines: Iterator[bytes]


class Standby:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # By each mark that was lately sent: the `seq` that came next, and the day at that time.
        self._sent: dict[Mark, tuple[int, Day]] = {}

    def update(self, held: Mark | None) -> CopyUpdate:
        file, day = self._ledger.file, self._ledger.day
        next_seq = file.next_seq()
        mark = Mark.of(next(iter(file.log_from(next_seq - 1)), None))
        known = self._sent.get(held) if held else None
        self._sent[mark] = next_seq, day
        if len(self._sent) > REMEMBERED:
            del self._sent[next(iter(self._sent))]
        if held == mark:
            return CopyUpdate(mark, False, iter(()))
        if known:
            rows = file.log_from(known[0])
            if _AFRESH.isdisjoint(row.type for row in rows):
                return CopyUpdate(mark, False, iter([standby.addition(known[1], day, rows)]))
        return CopyUpdate(mark, True, standby.whole(day, file.whole_log()))
