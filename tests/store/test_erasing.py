"""Erased names are in no file's bytes, also where SQLite leaves deleted rows in place."""

import sqlite3
from contextlib import closing
from random import Random
from string import ascii_lowercase

import pytest

from referee.store import backups, saved
from tests.web.local import Local


@pytest.fixture(autouse=True)
def careless_sqlite(monkeypatch):
    """Debian's SQLite has `secure_delete` on by default. Pyodide's and many others have it off."""
    connect = sqlite3.connect

    def careless(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", careless)


def children(count, seed):
    chance = Random(seed)
    return ["Zq" + "".join(chance.choices(ascii_lowercase, k=12)) for _ in range(count)]


def left_in(folder, names):
    held = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return [name for name in names if name.encode() in held]


@pytest.mark.parametrize("count", [60, 300])
def test_no_name_stays_in_an_earlier_event_or_in_this_one(tmp_path, count):
    earlier, present = children(count, 1), children(count, 2)
    with Local(tmp_path / "event.sqlite") as local:
        local.send("add_people", people=[{"name": name} for name in earlier])
        local.send("new_event")
        local.send("add_people", people=[{"name": name} for name in present])
        local.send("remove_people", people=list(range(1, count, 3)))
        assert left_in(tmp_path, earlier + present) == earlier + present
        local.send("erase_names")
        assert left_in(tmp_path, earlier + present) == []
        local.restart()
        assert local.begin()["turn"] == 1


def test_what_another_program_left_in_unused_pages_is_erased_too(tmp_path):
    names = children(400, 3)
    with Local(event := tmp_path / "event.sqlite") as local:
        local.begin()
        local.send("win", worm="red", by_decision=True)
        local.send("new_event")
    (archive,) = backups.archives(event)
    for path in (event, archive):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("CREATE TABLE notes AS SELECT ?", [" ".join(names * 20)])
            db.execute("DROP TABLE notes")
        assert names[0].encode() in path.read_bytes()
    with Local(event) as local:
        local.send("erase_names")
        assert left_in(tmp_path, names) == []
    assert saved.read(archive).day.races[1].winner == "red"
