"""A page's side of the updates, written again from their description, for scripts to use."""

import json
import zlib
from base64 import b64decode
from dataclasses import dataclass, field
from typing import Any


def patched(old: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch[0] if isinstance(patch, list) else patch
    if isinstance(old, list):
        items = dict(enumerate(old[: patch.get("length")]))
        for index in (int(name) for name in patch if name != "length"):
            items[index] = patched(items.get(index), patch[str(index)])
        return list(items.values())
    pairs = [
        (key, patched(value, patch[key]) if key in patch else value)
        for key, value in old.items()
        if patch.get(key) != []
    ]
    for key, edit in patch.items():
        if key not in old:
            placed = isinstance(edit, list) and len(edit) == 2
            pairs.insert(edit[1] if placed else len(pairs), (key, patched(None, edit)))
    return dict(pairs)


@dataclass(frozen=True, eq=False)
class Page:
    tag: str = "0000"
    history: bytes = b""
    public: Any = field(default_factory=dict)
    private: Any = field(default_factory=dict)
    view: Any = None
    primer: bytes = b""

    def after(self, text: str, private_patch: Any = None) -> "Page":
        assert text[:4] == self.tag, "an update is missing"
        if len(text) == 4:
            return self
        public, patch, primer = self.public, b"", self.primer
        if packed := b64decode(text[8:] + "=="):
            lines = zlib.decompressobj(-15, primer + self.history).decompress(packed)
            first, _, patch = lines.rpartition(b"\n")
            primer = first or primer
            public = patched(public, json.loads(patch))
        private = patched(self.private, private_patch or {})
        history = (self.history + patch)[-8192:]
        return Page(text[4:8], history, public, private, patched(public, private), primer)
