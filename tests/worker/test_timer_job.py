"""The timer job alone, with no dispatcher to make up for what it leaves."""

import time

import pytest
from redis import RedisError

from courtclerk_tables import keys
from courtclerk_tables.settings import TIMER_QUEUE
from courtclerk_worker import timers
from tests.tables.sitting import Sitting


@pytest.fixture
def juries(redis, monkeypatch):
    """Three tables whose deadlines the job finds within its reach, and the first of them as its batch."""
    redis.delete(keys.DEADLINES)
    tables = [Sitting(redis).deliberating() for _ in range(3)]
    monkeypatch.setattr(timers, "tables", lambda: tables[0].tables)
    deadlines = [table.load().deadline_ms for table in tables]
    time.sleep(max(0, deadlines[-1] - 150 - tables[0].tables.store.now_ms()) / 1000)
    return tables, deadlines, [(tables[0].code, deadlines[0])]


def phases(tables):
    return [table.load().state.phase for table in tables]


def test_a_job_takes_on_the_deadlines_that_follow_its_own(redis, juries):
    tables, deadlines, batch = juries
    timers.fire(batch)
    assert (phases(tables), redis.zcard(keys.DEADLINES)) == (["verdict"] * 3, 0)
    assert all(table.load().progress.updated_ms >= due for table, due in zip(tables, deadlines, strict=True))


def test_a_job_gives_way_to_one_that_waits(redis, juries):
    tables, _, batch = juries
    redis.rpush(f"rq:queue:{TIMER_QUEUE}", "another")
    timers.fire(batch)
    redis.delete(f"rq:queue:{TIMER_QUEUE}")
    assert phases(tables) == ["verdict", "deliberating", "deliberating"]


def test_a_job_takes_on_no_more_once_its_time_is_up(juries, monkeypatch):
    tables, _, batch = juries
    monkeypatch.setattr(timers, "LEASING_SECONDS", 0)
    timers.fire(batch)
    assert phases(tables) == ["verdict", "deliberating", "deliberating"]


def test_a_job_that_loses_the_store_hands_leasing_back_to_the_dispatcher(juries, monkeypatch):
    tables, _, batch = juries

    def unreachable(code):
        assert timers.SCHEDULE.job_is_leasing.is_set()
        raise RedisError

    monkeypatch.setattr(tables[0].tables, "fire", unreachable)
    with pytest.raises(RedisError):
        timers.fire(batch)
    assert not timers.SCHEDULE.job_is_leasing.is_set()
