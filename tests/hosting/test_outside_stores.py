import shutil
import subprocess
from contextlib import ExitStack

import pytest
import redis
import requests
from click import ClickException

from courtclerk import stores
from courtclerk.store_program import fetched
from courtclerk_tables.store import connect
from tests.faults.load import Load, jury_in_progress
from tests.support.client import problem, started
from tests.support.redis_server import RedisServer
from tests.support.server import Server
from tests.support.waiting import free_port, until

SOUND = ("--appendfsync", "always")


def user_with(*rules):
    return ("--user", "default", "on", "nopass", *rules)


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        (SOUND, None),
        ((), "set appendfsync always, not everysec"),
        (("--appendonly", "no"), "set appendonly yes"),
        ((*SOUND, "--maxmemory-policy", "allkeys-lru"), "noeviction, not allkeys-lru"),
        ((*SOUND, "--maxmemory", "1"), "refuses writes just now"),
        (user_with("~*", "&*", "+@all", "-config"), "doesn't allow CONFIG GET"),
        (user_with("~*", "&*", "+@all", "-info"), "doesn't allow INFO"),
    ],
)
def test_a_store_that_can_work_is_taken_with_a_warning(tmp_path, settings, warning):
    with RedisServer(tmp_path, *settings) as store:
        assert [warning in str(each) for each in stores.require_fit(store.url)] == [True] * bool(warning)
        assert store.client().dbsize() == 0


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (user_with("~*", "&*", "+@all", "-@scripting"), "doesn't allow Court Clerk's scripts"),
        (user_with("~other:*", "&*", "+@all"), "the keys cc"),
        (user_with("~*", "resetchannels", "+@all"), "the channels"),
        (("--replicaof", "127.0.0.1", "0"), "read-only replica"),
    ],
)
def test_a_store_that_cannot_work_is_refused_with_the_cause(tmp_path, settings, cause):
    with RedisServer(tmp_path, *settings) as store, pytest.raises(ClickException, match=cause):
        stores.require_fit(store.url)


def test_an_old_redis_is_refused_by_its_version(tmp_path):
    program = fetched("redis-server", "redis-server 6.*", cached_as="redis-6")
    with RedisServer(tmp_path, program=program) as store, pytest.raises(ClickException, match=r"is Redis 6\.\d"):
        stores.require_fit(store.url)


def test_health_is_503_while_the_store_refuses_writes(tmp_path):
    with RedisServer(tmp_path) as store, Server(tmp_path, "--redis-url", store.url, mode="api") as server:
        assert "Warning: A power cut" in server.output()
        clerk = started(server)
        for setting, value in (("maxmemory", 1), ("min-replicas-to-write", 1)):
            store.client().config_set(setting, value)
            problem(requests.get(f"{server.url}/healthz"), 503)
            assert "takes no changes" in problem(clerk.attempt("transfer", payee=0, amount=1), 503)
            store.client().config_set(setting, 0)
            assert requests.get(f"{server.url}/healthz").ok


@pytest.mark.parametrize("url", ["redis+sentinel://127.0.0.1:1", "redis+sentinel://127.0.0.1:x/main"])
def test_a_malformed_sentinel_address_is_explained(url):
    with pytest.raises(ClickException, match="must look like"):
        stores.require_fit(url)


def start_sentinel(stack, folder, primary):
    port = free_port()
    settings = folder / f"sentinel-{port}.conf"
    settings.write_text(
        f"bind 127.0.0.1\nport {port}\nsentinel monitor court 127.0.0.1 {primary.port} 2\n"
        "sentinel down-after-milliseconds court 1000\nsentinel failover-timeout court 3000\n"
    )
    command = [shutil.which("redis-server"), settings, "--sentinel"]
    process = stack.enter_context(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL))
    stack.callback(process.kill)
    return port


def test_the_primary_is_killed_during_a_jury_and_no_acknowledged_payment_is_lost(tmp_path):
    for name in ("primary", "replica"):
        (tmp_path / name).mkdir()
    with ExitStack() as stack:
        primary = stack.enter_context(RedisServer(tmp_path / "primary", *SOUND, "--repl-diskless-sync-delay", "0"))
        following = ("--replicaof", "127.0.0.1", str(primary.port))
        replica = stack.enter_context(RedisServer(tmp_path / "replica", *SOUND, *following))
        until(lambda: replica.client().info()["master_link_status"] == "up", ignoring=redis.RedisError)
        ports = [start_sentinel(stack, tmp_path, primary) for _ in range(3)]
        for port in ports:
            known = redis.Redis("127.0.0.1", port).sentinel_master
            until(lambda known=known: known("court")["num-other-sentinels"] == 2, 60, ignoring=redis.RedisError)
        url = f"redis+sentinel://{','.join(f'127.0.0.1:{port}' for port in ports)}/court"
        server = stack.enter_context(Server(tmp_path, "--redis-url", url))

        with Load(server) as load:
            jury = jury_in_progress(server, 3)
            with jury.stream() as phone:
                primary.process.kill()
                until(lambda: 503 in load.statuses)
                load.gets_on()
                phone.until(lambda view: view["state"]["phase"] == "verdict")
        assert jury.kinds().count("verdict") == 1
        assert connect(url).info()["tcp_port"] == replica.port
        assert requests.post(f"{server.url}/api/v1/verdict-books", data="case,award\n41,85000").ok
