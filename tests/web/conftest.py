import pytest

from tests.served import Server
from tests.web.local import Local


@pytest.fixture
def local(tmp_path):
    with Local(tmp_path / "event.sqlite") as running:
        yield running


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """One real server for the tests that only need a race of their own."""
    with Server(tmp_path_factory.mktemp("shared") / "event.sqlite") as running:
        yield running
    assert running.log.read_text() == ""
