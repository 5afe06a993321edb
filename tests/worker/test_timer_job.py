"""The timer job alone, with no dispatcher to make up for what it leaves."""

import time

import pytest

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


def test_a_job_does_its_batch_in_order_and_never_early(redis, juries):
    tables, deadlines, _ = juries
    timers.fire([(table.code, due) for table, due in zip(tables, deadlines, strict=True)][::-1])
    assert (phases(tables), redis.zcard(keys.DEADLINES)) == (["verdict"] * 3, 0)
    ended = [table.load().progress.updated_ms for table in tables]
    assert ended == sorted(ended)
    assert all(at >= due for at, due in zip(ended, deadlines, strict=True))


def test_a_job_leaves_later_deadlines_to_the_next(juries):
    tables, _, batch = juries
    timers.fire(batch)
    assert phases(tables) == ["verdict", "deliberating", "deliberating"]


def test_nothing_is_leased_while_a_stalled_workers_queue_is_full(redis, juries):
    tables, _, _ = juries
    time.sleep(0.15)
    redis.rpush(f"rq:queue:{TIMER_QUEUE}", *range(timers.SCHEDULE.most_waiting))
    assert timers.SCHEDULE.lease(redis) == []
    redis.delete(f"rq:queue:{TIMER_QUEUE}")
    assert {code for code, _ in timers.SCHEDULE.lease(redis)} == {table.code for table in tables}
    assert timers.SCHEDULE.lease(redis) == []
