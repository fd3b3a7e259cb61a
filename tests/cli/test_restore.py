"""`wuermeln restore`."""

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.store import backups
from referee.web.server.keeping import claim
from tests.web.local import Local


def wuermeln(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.output


@pytest.fixture
def played(tmp_path):
    with Local(tmp_path / "event.sqlite") as local:
        local.begin()
        won = local.send("win", worm="red", by_decision=True)
        local.begin()
    return local, won


SPOILED = {
    "sound": lambda event: None,
    "gone": lambda event: event.unlink(),
    "damaged": lambda event: event.write_bytes(event.read_bytes()[:9000]),
    "overwritten": lambda event: event.write_text("x" * 9000),
}


@pytest.mark.parametrize("state", SPOILED)
def test_the_list_says_what_to_run_and_that_brings_the_event_back(played, state):
    local, won = played
    SPOILED[state](local.event)
    (backup,) = backups.listed(local.event)
    _, listing = wuermeln("restore", "--event", local.event)
    assert "After Red won (Race 1): 0 people, 1 race" in listing
    assert f'wuermeln restore --event "{local.event}" "{backup.name}"' in listing
    assert wuermeln("restore", "--event", local.event, backup.name)[0] == 0
    with Local(local.event) as again:
        assert again.key == local.key
        assert again.view()["step"] != won["step"]
        assert again.view() | {"step": won["step"]} == won
    assert len(list(backup.parent.iterdir())) == (1 if state == "gone" else 2)


@pytest.mark.parametrize("state", ["damaged", "overwritten"])
def test_a_damaged_event_names_the_command(played, state):
    SPOILED[state](event := played[0].event)
    assert "wuermeln restore" in wuermeln("export", "--event", event, "--format", "csv")[1]


def test_it_refuses_and_changes_nothing(played, tmp_path):
    event = played[0].event
    (backup,) = backups.listed(event)
    (notes := tmp_path / "notes.txt").write_text("Ann\n" * 200)
    before = event.read_bytes(), notes.read_bytes()
    with claim(event):
        assert "already being served" in wuermeln("restore", "--event", event, backup)[1]
    for arguments, words in {
        (event, notes): "not an event",
        (notes, backup): "not an event",
        (event, "yesterday"): "no such backup",
        (notes,): "no backups",
    }.items():
        code, said = wuermeln("restore", "--event", *arguments)
        assert code == 1 and words in said
    assert (event.read_bytes(), notes.read_bytes()) == before
