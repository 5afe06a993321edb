"""A snapshot is moved to the undo steps where that will do, and written again where it won't."""

import time
from itertools import takewhile

from msgspec.json import encode

from courtclerk_tables import gameplay, keys
from tests.tables.sitting import Sitting


def snapshots_written(redis, work):
    with redis.monitor() as monitor:
        work()
        redis.echo("done")
        seen = takewhile(lambda each: each["command"] != "ECHO done", monitor.listen())
        return sum(each["command"].count("firms") for each in seen if each["client_type"] == "lua")


def travel(table, direction):
    return table.submit(lambda change: gameplay.travel(change, direction, None)).table.state


def test_a_command_writes_one_snapshot_and_a_change_outside_the_game_none(redis):
    table = Sitting(redis)
    assert snapshots_written(redis, lambda: table.send("transfer", payee=0, amount=1)) == 1
    assert snapshots_written(redis, lambda: table.submit(lambda change: change.record("exported"))) == 0
    assert travel(table, "undo").bank.cash[0] == 50_000


def test_a_step_with_a_running_clock_keeps_the_time_at_which_it_was_left(redis):
    table = Sitting(redis).deliberating()
    table.send("extend-clock", seconds=60)
    time.sleep(0.05)
    left = table.send("tender", amount=5000).table
    assert travel(table, "undo").clock.paused_left_ms == left.deadline_ms - left.now_ms


def test_a_deadline_is_listed_exactly_while_a_clock_runs(redis):
    table = Sitting(redis)

    def listed():
        return redis.zscore(keys.DEADLINES, table.code)

    assert listed() is None
    assert table.deliberating().load().deadline_ms == listed()
    table.send("pause-clock")
    assert listed() is None
    assert table.send("resume-clock").table.deadline_ms == listed()
    travel(table, "undo")
    assert listed() is None


def test_a_progress_record_with_its_snapshot_inside_plays_on_and_undoes(redis):
    table = Sitting(redis)
    progress = table.send("transfer", payee=0, amount=1).table.progress
    redis.hset(keys.table(table.code), "progress", encode(progress).replace(b'"counting":false,', b""))
    redis.delete(keys.part(table.code, "snapshot"))
    table.send("transfer", payee=0, amount=10)
    table.send("transfer", payee=0, amount=100)
    assert [travel(table, "undo").bank.cash[0] for _ in range(3)] == [50_011, 50_001, 50_000]
    assert [travel(table, "redo").bank.cash[0] for _ in range(3)] == [50_001, 50_011, 50_111]
