from tests.web.conftest import local

__all__ = ["local"]
