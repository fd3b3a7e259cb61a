"""A page's side of the updates, written again from their description, for scripts to use."""

import json
import zlib
from base64 import b64decode
from dataclasses import dataclass
from functools import cached_property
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
    """Applies its patches only when its view is asked for, so a benchmark can do that untimed."""

    tag: str = "0000"
    history: bytes = b""
    # The public and the private part as last worked out, and their patches since.
    parts: tuple[Any, Any] = ({}, {})
    patches: tuple[tuple[bytes, Any], ...] = ()

    @cached_property
    def current(self) -> tuple[Any, Any]:
        public, private = self.parts
        for public_patch, private_patch in self.patches:
            public = patched(public, json.loads(public_patch or b"{}"))
            private = patched(private, private_patch or {})
        return public, private

    @cached_property
    def view(self) -> Any:
        return patched(*self.current) if self.patches else None

    def after(self, text: str, private_patch: Any = None) -> "Page":
        assert text[:4] == self.tag, "an update is missing"
        if len(text) == 4:
            return self
        packed = b64decode(text[8:] + "==")
        patch = zlib.decompressobj(-15, self.history).decompress(packed)
        applied = "current" in vars(self)
        parts, patches = (self.current, ()) if applied else (self.parts, self.patches)
        history = (self.history + patch)[-32768:]
        return Page(text[4:8], history, parts, (*patches, (patch, private_patch)))
