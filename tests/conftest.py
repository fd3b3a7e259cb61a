import pytest
from hypothesis import settings

from tests.served import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "event.sqlite") as running:
        yield running
    assert "Traceback" not in running.log.read_text()
