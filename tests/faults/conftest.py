import os

import pytest

from tests.web.conftest import local

__all__ = ["local"]


@pytest.fixture
def size():
    """Picks the quick size, or the long one that `scripts/soak` asks for."""
    return lambda quick, long: long if os.environ.get("WUERMELN_SOAK") else quick
