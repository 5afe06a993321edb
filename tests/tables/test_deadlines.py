"""With no worker running, so that what `submit` does by itself shows."""

import time

import pytest

from courtclerk_rules.games.blind_justice import GAME, commands
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import gameplay, keys, lobby
from courtclerk_tables.submit import Tables
from courtclerk_worker.expiry import DAY_MS, sweep


@pytest.fixture
def tables(redis):
    return Tables(redis)


def deliberating(tables):
    roster = lobby.blank_roster(GAME, commands.Options(jury_seconds=1))
    done = tables.create(roster, lambda change: lobby.open_table(change, ["Ana", "Ben", "Cy"]))

    def send(name, fields):
        action = lambda change: gameplay.command(change, GAME.id, GAME.rule(name), fields, None, None)  # noqa: E731
        return tables.submit(done.table.code, done.token, action)

    tables.submit(done.table.code, done.token, lambda change: gameplay.start(change, 0))
    send("open-case", commands.OpenCase())
    send("start-jury", commands.StartJury())
    return done.table.code, send


def test_a_late_tender_never_counts(tables):
    code, send = deliberating(tables)
    time.sleep(1.01)
    with pytest.raises(Refusal):
        send("tender", commands.Tender(5000))
    assert tables.store.load(code).state.trial.award == 0
    assert tables.store.redis.zscore(keys.DEADLINES, code) is None


def test_a_job_that_comes_early_or_twice_changes_nothing(tables):
    code, send = deliberating(tables)
    before = send("extend-clock", GAME.rule("extend-clock").example).table
    tables.store.redis.zadd(keys.DEADLINES, {code: 0})
    assert (tables.fire(code), tables.fire(code)) == (None, None)
    assert tables.store.load(code).progress.version == before.progress.version
    assert tables.store.redis.zscore(keys.DEADLINES, code) == before.state.clock.ends_at_ms


def test_a_sweep_deletes_only_idle_tables(tables):
    (idle, _), (fresh, _) = deliberating(tables), deliberating(tables)
    for code in (idle, fresh):
        tables.store.redis.zrem(keys.DEADLINES, code)

    def age(change):
        change.table.progress.updated_ms -= 3 * DAY_MS
        change.table.state.clock = None
        change.place(change.table.state, 0, 1, new_question=False)
        change.table.progress.moved = 0

    tables.submit(idle, None, age)
    sweep(tables, days=2)
    assert tables.store.load(fresh).status == "playing"
    with pytest.raises(Missing):
        tables.store.load(idle)
