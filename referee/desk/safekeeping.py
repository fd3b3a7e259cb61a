"""What is kept or destroyed on disk around a commit: backups, archives and erased names."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from msgspec import Struct

from referee.day.model import Day, is_practice
from referee.store import backups
from referee.store.erasing import erase_everywhere
from referee.store.event_file import EventFile

Job = Callable[[], None]


class BackupPolicy(Struct, frozen=True):
    """What a command needs besides its commit."""

    # Backs up first, with this reason in the file's name: letters, "_" and "-".
    backup: str = ""
    # Keeps the event so far as a file of its own.
    archive: bool = False
    # Afterwards no other file may hold a name either.
    wipe: bool = False
    # The race that it decided.
    won: int | None = None


class Safekeeping:
    def __init__(self, file: EventFile, erased: Callable[[Day], Day]) -> None:
        self._file, self._erased = file, erased
        # A server sets these two. It makes the backups that nothing waits for on a thread,
        # and one under way must not outlive the wipe that erases names.
        self.in_background: Callable[[Job], object] = lambda job: job()
        self.one_at_a_time: AbstractContextManager[object] = nullcontext()
        # An open host sets this, to refuse a commit once the event takes too much of the disk.
        self.check_room: Callable[[], None] = lambda: None

    @contextmanager
    def before(self, policy: BackupPolicy) -> Iterator[None]:
        """Makes the backups that precede a commit, and removes them if the commit fails."""
        if not policy.wipe:
            self.check_room()
        with ExitStack() as copies:
            if policy.archive or policy.backup:
                self._file.journal.check_place()
                copies.enter_context(self.one_at_a_time)
            if policy.archive:
                copies.enter_context(backups.archiving(self._file.path))
            if policy.backup:
                copies.enter_context(backups.before(self._file.path, policy.backup))
            yield

    def after(self, policy: BackupPolicy) -> None:
        """Erases or backs up after a commit. It is safe to call again for a repeated command."""
        if policy.wipe:
            try:
                with self.one_at_a_time:
                    erase_everywhere(self._file, self._erased)
            finally:
                self._back_up_later("names-erased")
        elif policy.won and not is_practice(policy.won):
            self._back_up_later(f"race-{policy.won}")

    def tidy_up(self) -> None:
        """Leaves the event file whole by itself. A server calls it every few seconds."""
        self._file.journal.settle()

    def _back_up_later(self, reason: str) -> None:
        def job() -> None:
            with self.one_at_a_time:
                backups.back_up(self._file.path, reason)

        self.in_background(job)
