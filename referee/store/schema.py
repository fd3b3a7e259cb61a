"""The file format. A new version is a new migration at the end of this file."""

from sqlite_utils import Database, Migrations

# "Würm" in Latin-1.
APPLICATION_ID = 0x57FC726D
FORMAT = 1

migrations = Migrations("wuermeln")


@migrations(name="format_1")
def _format_1(db: Database) -> None:
    # AUTOINCREMENT, because steps are built on `seq` and must never come round again.
    db.execute(
        """CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            undoes INTEGER,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        )"""
    )
    db.table("log").create_index(["race"])
    for table in ("people", "teams", "fixtures", "races", "tracks", "options"):
        db.table(table).create({"id": int, "body": str, "crc": int}, pk="id")
    db.table("keys").create({"id": str, "body": str, "crc": int}, pk="id")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")
