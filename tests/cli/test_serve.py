import os
import signal

import psutil
import pytest

from tests.support.client import started
from tests.support.redis_server import RedisServer
from tests.support.server import Process, Server
from tests.support.waiting import free_port


def one_line_failure(folder, *arguments, **how):
    with Process(folder, *arguments, **how) as command:
        assert command.process.wait(60) == 1
        [line] = command.output().splitlines()
    return line


def test_ctrl_c_with_a_stream_open_stops_everything_and_a_restart_keeps_the_table(tmp_path):
    # Longer than a socket's path may be, and awkward for a shell.
    folder = tmp_path / ("game night’s $folder " * 6).strip()
    folder.mkdir()
    with Server(folder) as server:
        assert f"in session at {server.url}\n" in server.output()
        assert server.output().count("█") > 100
        assert server.store().config_get("append*").items() >= {"appendonly": "yes", "appendfsync": "always"}.items()
        clerk = started(server)
        state, family = clerk.send("transfer", payee=0, amount=5)["state"], server.family()
        with clerk.stream() as stream:
            stream.until()
            os.killpg(server.process.pid, signal.SIGINT)
            assert server.process.wait(20) == 0
        assert all(process.status() == psutil.STATUS_ZOMBIE for process in family if process.is_running())
        assert "Traceback" not in server.output()
        assert "restarted" not in server.output()
        server.start()
        assert clerk.state() == state
        assert clerk.post("undo")["state"]["firms"][0]["cash"] == 50_000


def test_a_folder_in_use_gets_one_line(server, tmp_path):
    line = one_line_failure(
        tmp_path, "serve", "--host", "127.0.0.1", "--port", free_port(), "--data-dir", server.data_dir
    )
    assert f"{server.data_dir} is in use" in line
    started(server)


def test_a_busy_port_gets_one_line_and_flags_have_variables(server, tmp_path):
    variables = {"COURTCLERK_HOST": "127.0.0.1", "COURTCLERK_PORT": str(server.port), "XDG_DATA_HOME": str(tmp_path)}
    assert f"Port {server.port} is already in use" in one_line_failure(tmp_path, "serve", environment=variables)
    assert (tmp_path / "courtclerk" / "lock").exists()


@pytest.mark.parametrize("command", ["serve", "api", "worker"])
def test_an_unreachable_store_gets_one_line_without_its_password(tmp_path, command):
    url, variables = f"redis://:hunter2@127.0.0.1:{free_port()}", {"COURTCLERK_DATA_DIR": str(tmp_path)}
    line = one_line_failure(tmp_path, command, "--redis-url", url, environment=variables)
    assert "Can't reach Redis at 127.0.0.1" in line
    assert "hunter2" not in line


def test_a_store_that_can_be_neither_found_nor_fetched_names_the_install_command(tmp_path):
    (tmp_path / "file").touch()
    bare = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "file")}
    line = one_line_failure(
        tmp_path, "serve", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path, environment=bare
    )
    assert "apt install redis-server" in line


def test_the_hosts_own_redis_is_used(tmp_path):
    with RedisServer(tmp_path) as store, Server(tmp_path, "--redis-url", store.url) as server:
        assert store.client().exists(f"cc:table:{started(server).code}")
