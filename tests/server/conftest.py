"""Here too every server runs on both databases."""

from tests.web.conftest import own_server, server

__all__ = ["own_server", "server"]
