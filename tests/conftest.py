import pytest

from tests.support.redis_server import RedisServer


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    """A client on a real server that this test process shares."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server.client()
