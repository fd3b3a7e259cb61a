"""Players' commands that share a commit: each is judged alone, and none is acknowledged early."""

import sqlite3
from contextlib import closing

import gevent
import pytest

from referee.store.journal import connect
from tests.served import COLOURS


def together(local, view, bids):
    """The status and the answer of each bid, given as its sender, id, worm and face."""
    commands = [
        ({"id": id_, "type": "bid", "step": view["step"], "worm": worm, "face": face}, sender)
        for sender, id_, worm, face in bids
    ]
    sent = [gevent.spawn(local.attempt, command, view["keys"][by]) for command, by in commands]
    return [each.get() for each in sent]


def ready(view):
    return [colour for colour, worm in view["worms"].items() if worm["ready"]]


FIVE = [(colour, "1", colour, face) for colour, face in zip(COLOURS, "34567", strict=True)]


def test_five_bids_share_one_commit_and_are_on_disk_before_the_first_answer(local, monkeypatch):
    view, statements, on_disk = local.begin(), [], []
    local.ledger.file._db.conn.set_trace_callback(statements.append)
    views = local.served.desk.views

    def answering(*audience, of=views.of):
        with closing(connect(local.event, "mode=ro")) as reader:
            on_disk.extend(reader.execute("SELECT count(*) FROM log WHERE type = 'bid'"))
        return of(*audience)

    monkeypatch.setattr(views, "of", answering)
    answers = together(local, view, FIVE)
    assert statements.count("COMMIT") == 1 and on_disk == [(5,)] * 5
    for (colour, _, _, face), (status, answer) in zip(FIVE, answers, strict=True):
        bids = {worm: shown["bid"] for worm, shown in answer["worms"].items() if "bid" in shown}
        assert (status, bids) == (200, {colour: face})


def test_a_refusal_or_a_repeat_in_a_group_touches_no_other_command(local):
    view = local.begin()
    bids = [
        ("red", "1", "red", "3"),
        ("blue", "1", "red", "4"),
        ("red", "1", "red", "5"),
        ("green", "1", "green", "9"),
        ("yellow", "1", "yellow", "X"),
    ]
    assert [status for status, _ in together(local, view, bids)] == [200, 403, 200, 400, 200]
    local.restart()
    assert ready(local.view()) == ["red", "yellow"]
    assert local.view(view["keys"]["red"])["worms"]["red"]["bid"] == "3"


@pytest.mark.parametrize(("statement", "nth"), [("INSERT", 1), ("INSERT", 4), ("COMMIT", 1)])
def test_a_group_that_cannot_be_saved_is_neither_acknowledged_nor_shown(
    local, monkeypatch, statement, nth
):
    view, db, seen = local.begin(), local.ledger.file._db, []

    def failing(sql, *values):
        seen.append(sql.split()[0])
        if seen[-1] == statement and seen.count(statement) == nth:
            # As SQLite may when the disk is full.
            real.execute("ROLLBACK")
            raise sqlite3.OperationalError("database or disk is full")
        return real.execute(sql, *values)

    class Failing:
        execute = staticmethod(failing)

        def __getattr__(self, name):
            return getattr(real, name)

    real = db.conn
    monkeypatch.setattr(db, "conn", Failing())
    assert [status for status, _ in together(local, view, FIVE)] == [507] * 5
    assert local.view() == view
    assert [status for status, _ in together(local, view, FIVE)] == [200] * 5
    local.restart()
    assert ready(local.view()) == list(COLOURS)


def test_a_repeat_is_acknowledged_though_its_group_cannot_be_saved(local):
    view = local.begin()
    together(local, view, FIVE[:1])
    local.ledger.file._db.execute("PRAGMA query_only = true")
    answers = together(local, view, FIVE[:2])
    assert [status for status, _ in answers] == [200, 507]
    assert ready(answers[0][1]) == ["red"]
