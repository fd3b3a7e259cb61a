"""A key has one holder for ever, and one that was replaced never works again."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest

from referee.day import keys
from referee.day.model import Day, Holder, Replacement
from referee.store import backups
from tests.cli.test_restore import wuermeln
from tests.served import Refused
from tests.web.clients import status_of
from tests.web.local import Local


@pytest.fixture
def local(local, monkeypatch):
    monkeypatch.setattr(type(local.served.workers), "run", lambda _, job, *values: job(*values))
    local.send("configure", signup_open=True)
    return local


def sign_up(local, name, id_=None):
    command = {"id": id_ or name, "type": "sign_up", "name": name}
    status, answer = local.attempt(command, local.key_of("signup"))
    assert status == 200
    return answer["key"]


def restore(local, backup):
    local.json("POST", "/api/restore", backup)


def owner(local, key):
    """The name of the person or the team that it lets in."""
    day = local.ledger.day
    if (holder := day.keys.get(key)) is None:
        return None
    rows = {"person": day.people, "team": day.teams}.get(holder.role)
    return rows[holder.number].name if rows else str(holder)


def test_a_key_does_not_pass_to_whoever_had_the_same_number(local):
    empty = backups.snapshot(local.event)
    ann = sign_up(local, "Ann")
    restore(local, empty)
    ben = sign_up(local, "Ben")
    local.send("reissue", role="watch", number=1)
    local.json("POST", f"/api/restore?backup={backups.listed(local.event)[0].name}")
    assert status_of(local.view, ben) == (401, "unknown_key")
    assert "Ann" in str(local.view(ann))


def test_a_replaced_key_stays_dead_after_a_new_event(local):
    leaked = sign_up(local, "Ann")
    backup = backups.snapshot(local.event)
    local.send("reissue", role="person", number=1)
    new = local.key_of("person", 1)
    local.send("new_event")
    local.restart()
    restore(local, backup)
    assert (owner(local, leaked), owner(local, new)) == (None, "Ann")


def test_a_replaced_key_stays_dead_when_a_removal_is_taken_back(local):
    leaked = sign_up(local, "Ann")
    listed = backups.snapshot(local.event)
    local.send("remove_people", people=[1])
    removed = backups.snapshot(local.event)
    restore(local, listed)
    local.send("reissue", role="person", number=1)
    new = local.key_of("person", 1)
    restore(local, removed)
    local.send("revert")
    assert (owner(local, leaked), owner(local, new)) == (None, "Ann")


def test_a_key_that_format_2_replaced_stays_dead(local):
    leaked, kept = sign_up(local, "Ann"), sign_up(local, "Ben")
    backup = backups.snapshot(local.event)
    local.send("reissue", role="person", number=1)
    local.kill()
    # That is how such a file is after its upgrade.
    with closing(sqlite3.connect(local.event)) as db, db:
        db.execute("DELETE FROM replacements")
    local.start()
    for _ in range(2):
        restore(local, backup)
        assert (owner(local, leaked), owner(local, kept)) == (None, "Ben")


def test_a_replaced_key_stays_dead_when_the_event_file_is_lost(tmp_path):
    with Local(tmp_path / "event.sqlite") as local:
        leaked = local.begin()["keys"]["red"]
        backups.back_up(local.event, "race")
        local.send("reissue", role="team", number=1)
        new = local.send("win", worm="red", by_decision=True)["keys"]["red"]
    local.event.unlink()
    assert wuermeln("restore", "--event", local.event, backups.listed(local.event)[1].name)[0] == 0
    with Local(local.event) as again:
        assert [status_of(again.view, key)[0] for key in (leaked, new)] == [401, 200]


def test_two_sign_ups_with_one_id_are_two_people_and_each_may_be_repeated(local):
    found = [sign_up(local, name, "1") for name in ("Ann", "Ben", "Ann", "Ben")]
    assert [owner(local, key) for key in found] == ["Ann", "Ben", "Ann", "Ben"]
    assert len(local.day()["people"]) == 2


def test_a_repeated_sign_up_does_not_give_away_the_key_that_replaced_its_own(local):
    sign_up(local, "Ann")
    local.send("reissue", role="person", number=1)
    assert sign_up(local, "Ann") is None


def test_a_loop_of_replacements_ends_in_a_new_key():
    loop = {"a": Replacement("b", ""), "b": Replacement("a", "")}
    day = keys.with_keys(Day(keys={"a": Holder("signup")}, replacements=loop))
    assert Holder("signup") in day.keys.values() and not day.keys.keys() & loop.keys()


@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_no_key_changes_hands_or_comes_back_once_replaced(local, seed):
    chance, names = Random(seed), (f"N{number}" for number in count())
    saved, sign_ups = [backups.snapshot(local.event)], []
    owners, dead = {}, set()

    def anyone():
        return chance.choice(sorted(local.ledger.day.keys.values(), key=str))

    def join(name, id_):
        local.send("configure", signup_open=True)
        sign_ups.append((name, id_))
        if key := sign_up(local, name, id_):
            assert owner(local, key) == name

    def reissue():
        holder = anyone()
        dead.add(local.ledger.key_of[holder])
        local.send("reissue", role=holder.role, number=holder.number)

    def race():
        local.begin(format="table", names={"red": next(names), "blue": next(names)})

    def go_back():
        backup, held = chance.choice(saved[1:] or [(saved[0], {})])
        restore(local, backup)
        for key, name in held.items():
            assert key in dead or owner(local, key) == name

    def back_up():
        held = {key: owner(local, key) for key in local.ledger.day.keys}
        saved.append((backups.snapshot(local.event), held))

    steps = [
        *[lambda: join(next(names), str(chance.randrange(3))), reissue, back_up, go_back] * 3,
        lambda: sign_ups and join(*chance.choice(sign_ups)),
        lambda: local.send("remove_people", people=[anyone().number]),
        lambda: local.send("revert"),
        lambda: local.send("new_event"),
        race,
        local.restart,
    ]
    for _ in range(80):
        with suppress(Refused):
            chance.choice(steps)()
        present = local.ledger.day.keys
        assert not dead & present.keys()
        assert len(set(present.values())) == len(present)
        for key in present:
            assert owners.setdefault(key, owner(local, key)) == owner(local, key)
    assert dead and len(saved) > 1
