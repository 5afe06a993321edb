import os
import signal
import time

import pytest

from courtclerk_tables import absences, keys, time_back
from courtclerk_tables.store import Store
from tests.support.client import started
from tests.support.redis_server import RedisServer
from tests.support.server import Server
from tests.support.waiting import until
from tests.tables.sitting import Sitting


def jury_of(server, seconds):
    clerk = started(server, jury_seconds=seconds)
    clerk.send("open-case")
    return clerk, clerk.send("start-jury")


def test_a_host_that_sleeps_through_a_jury_gives_its_time_back(tmp_path):
    with Server(tmp_path) as server:
        (short, asked), (long, _) = jury_of(server, 8), jury_of(server, 300)
        store = Store(server.store())
        due_ms = store.peek(long.code).deadline_ms
        os.killpg(server.process.pid, signal.SIGSTOP)
        time.sleep(absences.LONGEST_IGNORED_MS / 1000 + 1)
        os.killpg(server.process.pid, signal.SIGCONT)

        short.send("tender", seat=1, amount=7000, prompt=asked["prompt"])
        until(lambda: store.peek(long.code).deadline_ms > due_ms + 15_000)
        until(lambda: short.state()["phase"] != "deliberating")
        [given] = [entry["data"] for entry in short.journal() if entry["kind"] == "clock-given-back"]
        assert given["away_seconds"] >= 16
        assert 1 <= given["seconds"] <= 8
        assert long.kinds().count("clock-given-back") == 1
        assert long.post("undo")["state"]["phase"] != "deliberating"


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path) as server:
        yield Store(server.client())


@pytest.mark.parametrize(
    ("left_ms", "back_ms", "counts"),
    [(500, 16_000, True), (500, 15_000, False), (-60_000, 900, False), (-60_000, 16_000, True), (1500, 60_000, False)],
    ids=["long", "short", "before the jury", "with no beat yet", "after the jury's end"],
)
def test_only_a_long_absence_while_the_clock_ran_counts(store, left_ms, back_ms, counts):
    table = Sitting(store.redis).deliberating().load()
    began_ms = table.progress.snapshot.at_ms
    table.absence = absences.Absence(began_ms + left_ms, began_ms + back_ms)
    assert bool(time_back.missed(table)) == counts


def test_an_idle_server_writes_no_beats(store):
    for _ in range(2):
        absences.beat(store.redis)
    store.redis.hset(keys.AWAKE, "beat_ms", 1)
    changes = store.redis.info()["rdb_changes_since_last_save"]
    absences.beat(store.redis)
    assert store.redis.info()["rdb_changes_since_last_save"] == changes
