"""The file format. A new version is a new migration at the end of this file."""

from contextlib import closing
from functools import cache
from typing import Any

from sqlite_utils import Database, Migrations

from referee.store import format_1, format_2
from referee.store.rows import put
from referee.store.soundness import TABLES

# "Würm" in Latin-1.
APPLICATION_ID = 0x57FC726D
FORMAT = 3

migrations = Migrations("wuermeln")


def has_its_columns(db: Database) -> bool:
    """No checksum covers their names and types, and SQLite accepts any."""
    return _columns(db) == _intended_columns()


@cache
def _intended_columns() -> list[object]:
    with closing(Database(memory=True)) as fresh:
        migrations.apply(fresh)
        return _columns(fresh)


def _columns(db: Database) -> list[object]:
    return [db.table(name).columns for name in ("log", "generation", *TABLES)]


@migrations(name="format_1")
def _format_1(db: Database) -> None:
    _create_log(db, "")
    for table in format_1.TABLES:
        _fill(db, table, str if table == "keys" else int, {})
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


@migrations(name="format_2")
def _format_2(db: Database) -> None:
    log, tables = format_1.upgraded(db)
    last = db.execute("SELECT * FROM sqlite_sequence").fetchall()
    for table in ("log", *format_1.TABLES):
        db.table(table).drop()
    _create_log(db, "undoes INTEGER,")
    db.conn.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", last)
    for row in log:
        put(db, "log", row)
    for table in format_2.TABLES:
        _fill(db, table, str if table in ("keys", "counters") else int, tables.get(table, {}))
    # See `journal.is_stale`.
    db.execute("CREATE TABLE generation (previous INTEGER, present INTEGER)")
    db.execute("INSERT INTO generation VALUES (0, random())")
    db.execute("PRAGMA user_version = 2")


@migrations(name="format_3")
def _format_3(db: Database) -> None:
    tables = format_2.upgraded(db)
    for table in format_2.TABLES:
        db.table(table).drop()
    for table, (id_type, _) in TABLES.items():
        _fill(db, table, id_type, tables.get(table, {}))
    db.execute("PRAGMA user_version = 3")


def _create_log(db: Database, more: str) -> None:
    # AUTOINCREMENT, because steps are built on `seq` and must never come round again.
    db.execute(
        f"""CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            {more}
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        )"""
    )
    db.table("log").create_index(["race"])


def _fill(db: Database, table: str, id_type: type, rows: dict[Any, str]) -> None:
    db.table(table).create({"id": id_type, "body": str, "crc": int}, pk="id")
    for key, body in rows.items():
        put(db, table, (key, body))
