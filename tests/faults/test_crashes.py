import resource
import signal

import psutil
import pytest
import requests

from tests.faults.load import Load, jury_in_progress, wait_for_one_verdict
from tests.support.client import problem, started
from tests.support.server import Server
from tests.support.waiting import until


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def newest_log(server):
    return max(server.data_dir.glob("appendonlydir/*.incr.aof"))


def test_each_part_is_killed_under_load_and_comes_back(server):
    with Load(server) as load:
        for part in ("api", "api-master", "timers", "push", "store"):
            jury, victim = jury_in_progress(server, 1), server.part(part)
            orphans = victim.children()
            victim.kill()
            until(lambda part=part, victim=victim: server.part(part).pid != victim.pid)
            until(lambda orphans=orphans: not any(map(is_alive, orphans)))
            load.gets_on()
            wait_for_one_verdict(jury)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.long
def test_play_goes_on_without_the_supervisor_and_the_next_start_takes_over(server):
    with Load(server) as load:
        jury, orphans = jury_in_progress(server), server.family()
        server.process.kill()
        server.process.wait()
        load.gets_on()
        server.start()
        assert not any(map(is_alive, orphans))
        load.gets_on()
        wait_for_one_verdict(jury)


@pytest.mark.parametrize(
    "torn",
    [b"", b"*1\r\n$5\r\nMULTI\r\n*4\r\n$4\r\nHSET\r\n$15\r\ncc:tab", b"*3\r\n$3" + b"\0" * 5000],
    ids=["whole", "cut", "zeros"],
)
def test_everything_is_killed_at_once(server, torn):
    push_key = requests.get(f"{server.url}/api/v1/server").json()["push_key"]
    with Load(server) as load:
        jury, family = jury_in_progress(server), server.family()
        server.kill_all()
        until(lambda: not any(map(is_alive, family)))
        with newest_log(server).open("ab") as log:
            log.write(torn)
        server.start()
        load.gets_on()
        wait_for_one_verdict(jury)
    assert requests.get(f"{server.url}/api/v1/server").json()["push_key"] == push_key


def test_while_the_disk_takes_no_writes_commands_get_503_and_streams_catch_up_after(server):
    clerk = started(server)
    with Load(server) as load, clerk.stream() as stream:
        supervisor, full = psutil.Process(server.process.pid), newest_log(server).stat().st_size
        # The supervisor's limit is inherited by each store that it restarts.
        for process in (supervisor, server.part("store")):
            process.rlimit(resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))
        until(lambda: 503 in load.statuses)
        problem(clerk.attempt("end-turn"), 503)
        supervisor.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        load.gets_on()
        assert clerk.state()["turn"] == 0
        jury = jury_in_progress(server, 1)
        clerk.send("open-case")
        stream.until(lambda view: view["state"]["phase"] == "pleading")
        wait_for_one_verdict(jury)


def test_a_stream_hears_of_the_workers_changes_after_the_store_restarts(server):
    jury = jury_in_progress(server)
    with jury.stream() as stream:
        stream.until()
        server.part("store").send_signal(signal.SIGKILL)
        stream.until(lambda view: view["state"]["phase"] == "verdict")
