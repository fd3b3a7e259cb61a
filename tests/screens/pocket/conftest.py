import pytest

from tests.pocket_site import written
from tests.screens.pocket.devices import Device, PocketHall


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return written(tmp_path_factory.mktemp("host") / "site")


@pytest.fixture
def hall(browser, site):
    """In place of the hall with a server."""
    devices = PocketHall(browser, (site / "wuermeln.html").as_uri())
    yield devices
    devices.close()
    assert devices.problems == []


@pytest.fixture
def device(browser, tmp_path):
    own = Device(browser.browser_type, tmp_path / "profile")
    yield own
    own.close()
    assert own.problems == []
