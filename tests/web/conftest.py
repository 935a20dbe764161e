"""Here every server runs on both databases."""

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, new_database):
    with Server(tmp_path_factory.mktemp("server"), database=new_database()) as running:
        yield running


@pytest.fixture
def own_server(tmp_path, new_database):
    with Server(tmp_path, database=new_database()) as running:
        yield running
