import pytest

from tests.day.event import Event


@pytest.fixture
def event(tmp_path):
    with Event(tmp_path / "event.sqlite") as running:
        yield running
        day, shown = running.ledger.day, running.day()
        running.restart()
        assert (running.ledger.day, running.day() | {"backups": 0}) == (day, shown | {"backups": 0})
