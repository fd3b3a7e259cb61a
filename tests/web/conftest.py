import pytest

from tests.served import Server


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """One real server for the tests that only need a race of their own."""
    with Server(tmp_path_factory.mktemp("shared") / "event.sqlite") as running:
        yield running
    assert running.log.read_text() == ""
