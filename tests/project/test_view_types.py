"""The browser's types say what the Structs send."""

import re

import msgspec
import pytest
from msgspec import UNSET, Struct, UnsetType

from referee.desk.views.by_key import KeyView
from referee.desk.views.race import RaceView
from referee.desk.views.room import RoomView
from referee.games import ALL_RULES
from referee.phrase import Phrase
from scripts.view_types import NameTaken, declarations


class Sparse(Struct, omit_defaults=True):
    turn: int
    void: tuple[str, ...] = ()


class Sample(Struct):
    title: Phrase | None
    rows: list[Sparse]
    count: int = 0
    undo: Phrase | UnsetType | None = UNSET


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_parts_of_a_view_have_no_field_in_common(rules):
    parts = (RaceView, rules.VIEW, KeyView, RoomView)
    fields = [name for part in parts for name in part.__struct_encode_fields__]
    assert sorted(fields) == sorted(set(fields))


def test_a_field_is_optional_only_if_it_can_be_left_out():
    written = " ".join(declarations([Sparse], [Sample]).split())
    sample = "title: Phrase | null; rows: Sparse[]; count: number; undo?: Phrase | null;"
    assert f"type Sample = View & {{ {sample} }}" in written
    assert "interface Sparse { turn: number; void?: string[]; }" in written
    assert "export" not in written


@pytest.mark.parametrize(
    ("name", "other"), [("Sparse", __name__), ("Screen", "lib.dom.d.ts"), ("Shown", "types.d.ts")]
)
def test_a_name_that_is_taken_is_refused(name, other):
    twin = msgspec.defstruct(name, [("n", int)], module="twins")
    with pytest.raises(NameTaken, match=f"{name} is in both twins and .*{re.escape(other)}"):
        declarations([Sample, twin], [])
