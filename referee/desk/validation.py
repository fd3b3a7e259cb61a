"""What is wrong with a request, in users' words: which field, and what it allows."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from referee.errors import Malformed
from referee.phrase import Phrase, Value

# The fields that someone types into on a screen. Any other is named by its path.
LABELLED = (
    *("name", "called", "group", "team", "class", "height", "span_cm", "height_cm", "age"),
    *("room_m", "room_width_m", "minutes", "countdown", "ssid", "password", "font"),
    *("title", "starts_at", "time_zone"),
    *("course_m", "daisy", "strawberry", "compost", "edge"),
)
MOST_QUOTED = 60
# msgspec has no structured errors. This is the documented form of its messages.
_MESSAGE = re.compile(r"(.*?)(?: - at (`key` in )?`\$([^`]*)`)?", re.DOTALL)
_FIELD = re.compile(r"Object (missing required|contains unknown) field `(.*)`", re.DOTALL)
_STEP = re.compile(r"\.([^.\[]+)|\[[^\]]*\]")
# Any other message comes from a Struct's own check, which its type does not describe.
_ABOUT_THE_TYPE = re.compile(r"Expected `|Invalid |.* out of range")


def malformed(error: Exception, kind: Any) -> Malformed:
    """The refusal for an error that msgspec raised on decoding or converting to `kind`."""
    if not isinstance(error, msgspec.ValidationError):
        return Malformed("invalid.unreadable")
    parts = _MESSAGE.fullmatch(str(error))
    assert parts
    cause, of_key, path = parts[1], parts[2], parts[3] or ""
    if field := _FIELD.fullmatch(cause):
        path = f"{path}.{field[2]}"
        if field[1] == "missing required":
            return Malformed("invalid.missing", field=_named(path))
        return Malformed("invalid.unknown", field=_quoted(path))
    types = _at(inspect.type_info(kind), path)
    if of_key:
        keys = [each.key_type for each in types if isinstance(each, inspect.DictType)]
        types = [option for key in keys for option in _options(key)]
    allowed = _either(list(_allowed(types)))
    if not (allowed and _ABOUT_THE_TYPE.match(cause)):
        return Malformed("invalid.other", field=_named(path))
    key = "invalid.key" if of_key else "invalid.value"
    return Malformed(key, field=_named(path), allowed=allowed)


def _quoted(path: str) -> Phrase:
    return Phrase("invalid.path", path=path.removeprefix(".")[:MOST_QUOTED])


def _named(path: str) -> Phrase:
    if not path:
        return Phrase("invalid.request")
    name = path.rpartition(".")[2]
    if name not in LABELLED:
        return _quoted(path)
    label = Phrase(f"field.{name}")
    entry = re.search(r"\[(\d+)\]", path)
    return Phrase("invalid.entry", field=label, number=int(entry[1]) + 1) if entry else label


def _options(kind: inspect.Type) -> Iterator[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        yield from _options(kind.type)
    elif isinstance(kind, inspect.UnionType):
        for each in kind.types:
            yield from _options(each)
    else:
        yield kind


def _at(root: inspect.Type, path: str) -> list[inspect.Type]:
    """The types that may stand at a path such as `.people[3].name`."""
    found = list(_options(root))
    for step in _STEP.finditer(path):
        inner = (each for outer in found for each in _inside(outer, step[1]))
        found = [option for each in inner for option in _options(each)]
    return found


def _inside(outer: inspect.Type, name: str | None) -> Sequence[inspect.Type]:
    match outer:
        case inspect.StructType():
            return [field.type for field in outer.fields if field.encode_name == name]
        case inspect.CollectionType():
            return [outer.item_type]
        case inspect.TupleType():
            return outer.item_types
        case inspect.DictType():
            return [outer.value_type]
    return []


def _allowed(types: Sequence[inspect.Type]) -> Iterator[Value]:
    """Null is left out: on a screen it is an empty field, which needs no advice."""
    for kind in types:
        match kind:
            case inspect.IntType():
                yield _bounded("whole", kind.ge, kind.le)
            case inspect.FloatType():
                yield _bounded("number", kind.ge, kind.le)
            case inspect.StrType():
                yield _bounded("text", kind.min_length, kind.max_length)
            case inspect.CollectionType():
                yield _bounded("list", kind.min_length, kind.max_length)
            case inspect.TupleType():
                yield Phrase("allowed.exactly", n=len(kind.item_types))
            case inspect.BytesType():
                yield _bounded("file", None, kind.max_length and kind.max_length >> 20)
            case inspect.LiteralType():
                yield from (msgspec.json.encode(value).decode() for value in kind.values)
            case inspect.BoolType():
                yield from ("true", "false")
            case inspect.StructType() | inspect.DictType():
                yield Phrase("allowed.object")


def _bounded(what: str, least: float | None, most: float | None) -> Phrase:
    limits = {name: str(n) for name, n in (("least", least), ("most", most)) if n is not None}
    if not limits:
        return Phrase(f"allowed.{what}")
    bound = "between" if len(limits) == 2 else next(iter(limits))
    return Phrase(f"allowed.{what}.within", limits=Phrase(f"allowed.{bound}", **limits))


def _either(options: Sequence[Value]) -> "Value | None":
    distinct = list({repr(option): option for option in options}.values())
    if not distinct:
        return None
    *others, wording = distinct
    for count, option in enumerate(reversed(others)):
        wording = Phrase("allowed.comma" if count else "allowed.or", first=option, rest=wording)
    return wording
