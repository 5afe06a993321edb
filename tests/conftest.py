import pytest

from tests.support.redis_server import RedisServer
from tests.support.server import Server

pytest_plugins = ["tests.browser.fixtures"]


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    """A client on a real server that this test process shares."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server.client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`courtclerk serve`, shared by the tests that don't disturb it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "a request failed" not in running.output(), running.output()
