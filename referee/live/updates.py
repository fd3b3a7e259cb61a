"""What a page is sent in place of a complete view. static/js/net/updates.js reads it.

A view is split in two. The public part is what watchers see as well, and its patches are deflated
against those that the same page was sent before. The private part is the rest. Its patches are
never compressed, because the length of compressed text depends on what it says.
"""

import zlib
from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from referee.live.patches import diff, split, whole

# Deflate's whole window. Pages that have been sent this much get the very same bytes.
HISTORY_BYTES = 32 << 10
NOTHING = b"{}"


class Held(Struct, frozen=True, eq=False):
    """What a page holds. Pages in the same state share one of these, compared by identity."""

    public: bytes
    # The patch that turns the public part into the view.
    private: bytes
    history: bytes
    # Four characters that name the view. A page that holds another has missed an update.
    tag: str


START = Held(NOTHING, NOTHING, b"", "0000")


class Update(NamedTuple):
    # The tags before and after, and then the public patch, if any, deflated and in base64.
    text: str
    private: bytes
    held: Held


class Updater:
    """Brings pages to one view, and works out each distinct update once."""

    def __init__(self, view: bytes, watchers_view: bytes) -> None:
        self._public, self._private = _parts(view, watchers_view)
        self.tag = b64encode(zlib.crc32(view).to_bytes(4)[:3]).decode()
        self._updates: dict[Held, Update] = {}
        self._by_history: dict[bytes, Held] = {}

    def update(self, held: Held) -> Update:
        if held not in self._updates:
            packed, history = _deflated(held.public, self._public, held.history)
            after = Held(self._public, self._private, history, self.tag)
            self._updates[held] = Update(
                held.tag + self.tag + packed,
                diff(held.private, self._private),
                self._by_history.setdefault(history, after),
            )
        return self._updates[held]


def _parts(view: bytes, watchers_view: bytes) -> tuple[bytes, bytes]:
    if view == watchers_view:
        return view, NOTHING
    # Kept in one piece, so that `diff` has already cached its patch for the command's answer.
    if watchers_view == NOTHING:
        return NOTHING, whole(view)
    return split(view, watchers_view)


# The phones of one team have views of their own, but the same public part.
@lru_cache(maxsize=16)
def _deflated(old: bytes, new: bytes, history: bytes) -> tuple[str, bytes]:
    if old == new:
        return "", history
    patch = diff(old, new)
    packer = zlib.compressobj(9, wbits=-15, memLevel=6, zdict=history)
    packed = b64encode(packer.compress(patch) + packer.flush()).rstrip(b"=")
    return packed.decode(), (history + patch)[-HISTORY_BYTES:]
