import os

import pytest


@pytest.fixture
def size():
    """Picks the quick size, or the long one that `scripts/soak` asks for."""
    return lambda quick, long: long if os.environ.get("WUERMELN_SOAK") else quick
