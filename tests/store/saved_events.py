"""Events that released versions saved, kept as SQL. A folder holds those of one format."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent
FORMAT_1 = sorted((HERE / "format_1").glob("*.sql"))
ALL_FORMATS = sorted(HERE.glob("format_*/*.sql"))


def unpacked(dump, folder):
    event = folder / f"{dump.stem}.sqlite"
    with closing(sqlite3.connect(event)) as saved:
        saved.execute("PRAGMA synchronous = OFF")
        saved.executescript(dump.read_text())
        saved.execute("PRAGMA journal_mode = WAL")
    return event


def of_format_1(name, folder):
    return unpacked(HERE / "format_1" / f"{name}.sql", folder)


def shown(dump):
    """What the release that saved it showed, from a comment at its top."""
    return json.loads(re.search(r"^-- shown: (.*)", dump.read_text(), re.MULTILINE)[1])


def rows(event, table):
    with closing(sqlite3.connect(event)) as db:
        return {key: json.loads(body) for key, body in db.execute(f"SELECT id, body FROM {table}")}


def without_judges(keys):
    """The keys that can be on paper. A judge's is made when the event is first served."""
    return {key: holder for key, holder in keys.items() if holder.role != "judge"}
