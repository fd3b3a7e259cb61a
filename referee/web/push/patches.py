"""Differences between two encoded JSON values. static/js/net/patches.js applies them.

A patch is one of these. Unlike a merge patch it can set null, add to a list and keep keys in order.

    7, "a", null     the new value
    [value]          the new value, if it is an object or a list
    {key: patch}     changes within an object, or within a list by index and `length`
    []               removes a key
    [value, index]   adds a key at that place. Without an index a new key goes last.
"""

from typing import Any

import msgspec
from msgspec import Raw

# One level at a time, so that unchanged parts are compared as bytes and never parsed.
_object = msgspec.json.Decoder(dict[str, Raw]).decode
_list = msgspec.json.Decoder(list[Raw]).decode
_encode = msgspec.json.encode


def diff(old: bytes, new: bytes) -> bytes:
    """The patch that turns one into the other."""
    kinds = old[:1] + new[:1]
    if kinds == b"{{":
        edits = _object_edits(_object(old), _object(new))
        return _whole(new) if edits is None else _encode(edits)
    if kinds == b"[[":
        return min(_whole(new), _encode(_list_edits(_list(old), _list(new))), key=len)
    return _whole(new)


def common(own: bytes, other: bytes) -> bytes:
    """The first value without the keys that the other lacks, and with null where they differ."""
    if own == other:
        return own
    kinds = own[:1] + other[:1]
    if kinds == b"{{":
        theirs = _object(other)
        return _encode({k: _common(v, theirs[k]) for k, v in _object(own).items() if k in theirs})
    if kinds == b"[[" and len(items := _list(own)) == len(others := _list(other)):
        return _encode(list(map(_common, items, others)))
    return b"null"


def _common(own: Raw, other: Raw) -> Raw:
    return own if own == other else Raw(common(bytes(own), bytes(other)))


def _whole(value: bytes) -> bytes:
    return b"[%b]" % value if value[:1] in b"{[" else value


def _object_edits(old: dict[str, Raw], new: dict[str, Raw]) -> dict[str, Any] | None:
    """None if the keys that stay have changed their order."""
    staying = [key for key in new if key in old]
    if staying != [key for key in old if key in new]:
        return None
    edits: dict[str, Any] = {key: [] for key in old if key not in new}
    ahead = len(staying)
    for index, (key, value) in enumerate(new.items()):
        if key not in old:
            edits[key] = [value, index] if ahead else Raw(_whole(bytes(value)))
            continue
        ahead -= 1
        if value != old[key]:
            edits[key] = Raw(diff(bytes(old[key]), bytes(value)))
    return edits


def _list_edits(old: list[Raw], new: list[Raw]) -> dict[str, Any]:
    edits: dict[str, Any] = {"length": len(new)} if len(new) < len(old) else {}
    for index, value in enumerate(new):
        if index >= len(old):
            edits[str(index)] = Raw(_whole(bytes(value)))
        elif value != old[index]:
            edits[str(index)] = Raw(diff(bytes(old[index]), bytes(value)))
    return edits
