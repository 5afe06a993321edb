import time

import pytest

from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import keys
from courtclerk_worker.expiry import DAY_MS, sweep
from tests.tables.sitting import Sitting


def test_a_late_tender_never_counts(redis):
    table = Sitting(redis).deliberating()
    time.sleep(1.01)
    with pytest.raises(Refusal):
        table.send("tender", amount=5000)
    assert table.load().state.trial.award == 0
    assert redis.zscore(keys.DEADLINES, table.code) is None


def test_a_job_that_comes_early_or_twice_changes_nothing(redis):
    table = Sitting(redis).deliberating()
    before = table.send("extend-clock", seconds=30).table
    redis.zadd(keys.DEADLINES, {table.code: 0})
    assert (table.tables.fire(table.code), table.tables.fire(table.code)) == (None, None)
    assert table.load().progress.version == before.progress.version
    assert redis.zscore(keys.DEADLINES, table.code) == before.state.clock.ends_at_ms


def test_a_sweep_deletes_only_idle_tables(redis):
    idle, fresh = Sitting(redis).deliberating(), Sitting(redis).deliberating()
    redis.zrem(keys.DEADLINES, idle.code, fresh.code)

    def age(change):
        change.table.progress.updated_ms -= 3 * DAY_MS
        change.table.state.clock = None
        change.place(change.table.state, 0, 1, new_question=False)
        change.table.progress.moved = 0

    idle.submit(age)
    sweep(idle.tables, days=2)
    assert fresh.load().status == "playing"
    with pytest.raises(Missing):
        idle.load()
