"""Differences between two encoded JSON values. static/js/net/patches.js applies them.

A patch is one of these. Unlike a merge patch it can set null, add to a list and keep keys in order.

    7, "a", null     the new value
    [value]          the new value, if it is an object or a list
    {key: patch}     changes within an object, or within a list by index and `length`
    []               removes a key
    [value, index]   adds a key at that place. Without an index a new key goes last.
"""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw

# One level at a time, so that unchanged parts are compared as bytes and never parsed.
_object = msgspec.json.Decoder(dict[str, Raw]).decode
_list = msgspec.json.Decoder(list[Raw]).decode
_encode = msgspec.json.encode
# Each role's view of a change has most of its parts in common with the others'.
_remembered = lru_cache(maxsize=48)


@_remembered
def diff(old: bytes, new: bytes) -> bytes:
    """The patch that turns one into the other."""
    kinds = old[:1] + new[:1]
    if kinds == b"{{":
        edits = _object_edits(_object(old), _object(new))
        return whole(new) if edits is None else _encode(edits)
    if kinds == b"[[":
        return min(whole(new), _encode(_list_edits(_list(old), _list(new))), key=len)
    return whole(new)


@_remembered
def split(own: bytes, other: bytes) -> tuple[bytes, bytes]:
    """What the first value shares with the other, and the patch that makes that whole again.

    The shared part lacks the keys that the other lacks, and has null where the two differ.
    """
    kinds = own[:1] + other[:1]
    if kinds == b"{{":
        fields, theirs = _object(own), _object(other)
        shared = {key: value for key, value in fields.items() if key in theirs}
        edits = _taken_out(shared, theirs, [key for key in shared if shared[key] != theirs[key]])
        return _encode(shared), _encode(edits | _added(shared, fields))
    if kinds == b"[[" and len(items := _list(own)) == len(others := _list(other)):
        edits = _taken_out(items, others, [n for n, item in enumerate(items) if item != others[n]])
        return _encode(items), _encode(edits)
    return own if own == other else b"null", whole(own)


def _taken_out(values: Any, others: Any, places: list[Any]) -> dict[str, Any]:
    """Leaves only the shared part at these places, and gives the edits that put the rest back."""
    edits: dict[str, Any] = {}
    for place in places:
        own = bytes(values[place])
        shared, patch = split(own, bytes(others[place]))
        if shared != own:
            values[place], edits[str(place)] = Raw(shared), Raw(patch)
    return edits


def whole(value: bytes) -> bytes:
    return b"[%b]" % value if value[:1] in b"{[" else value


def _object_edits(old: dict[str, Raw], new: dict[str, Raw]) -> dict[str, Any] | None:
    """None if the keys that stay have changed their order."""
    if list(old) == list(new):
        return _changed(old, new)
    staying = {key: value for key, value in new.items() if key in old}
    if list(staying) != [key for key in old if key in new]:
        return None
    return {key: [] for key in old if key not in new} | _changed(old, staying) | _added(old, new)


def _changed(old: dict[str, Raw], new: dict[str, Raw]) -> dict[str, Any]:
    return {k: Raw(diff(bytes(old[k]), bytes(v))) for k, v in new.items() if v != old[k]}


def _added(old: dict[str, Raw], new: dict[str, Raw]) -> dict[str, Any]:
    if new.keys() <= old.keys():
        return {}
    last_old = next((key for key in reversed(new) if key in old), None)
    end = 0 if last_old is None else list(new).index(last_old)
    return {
        key: [value, index] if index < end else Raw(whole(bytes(value)))
        for index, (key, value) in enumerate(new.items())
        if key not in old
    }


def _list_edits(old: list[Raw], new: list[Raw]) -> dict[str, Any]:
    edits: dict[str, Any] = {"length": len(new)} if len(new) < len(old) else {}
    for index, value in enumerate(new):
        if index >= len(old):
            edits[str(index)] = Raw(whole(bytes(value)))
        elif value != old[index]:
            edits[str(index)] = Raw(diff(bytes(old[index]), bytes(value)))
    return edits
