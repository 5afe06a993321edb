"""A copy offered as `recall` changes no outcome, and a faulty timer doesn't trap its table."""

import time

import pytest

from courtclerk_rules import play
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import gameplay, keys, lobby
from courtclerk_worker.expiry import DAY_MS, sweep
from tests.tables.sitting import Sitting


def test_a_command_made_on_an_old_copy_is_made_again_on_the_stored_table(redis):
    table = Sitting(redis)
    old = table.load()
    table.send("transfer", payee=0, amount=100)
    table.send("transfer", payee=0, amount=7, recall=lambda code: old)
    assert table.load().state.bank.cash[0] == 50_107


def test_a_command_that_only_an_old_copy_refuses_is_accepted(redis):
    table = Sitting(redis)
    old = table.load()
    table.send("open-case")
    table.send("start-jury", recall=lambda code: old)
    assert table.load().state.clock.running


def test_a_command_that_only_an_old_copy_accepts_is_refused(redis):
    table = Sitting(redis)
    old = table.load()
    version = table.send("open-case").table.progress.version
    with pytest.raises(Refusal):
        table.send("open-case", recall=lambda code: old)
    assert table.load().progress.version == version


@pytest.fixture
def stuck(redis, monkeypatch):
    table = Sitting(redis).deliberating()
    time.sleep(1.01)
    monkeypatch.setattr(play, "expire", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.send("tender", amount=5000)
    return table


def test_a_table_whose_timer_has_a_fault_can_be_undone(stuck):
    stuck.submit(lambda change: gameplay.travel(change, "undo", None), expire_first=False)
    assert stuck.load().state.clock is None


def test_a_table_whose_timer_has_a_fault_can_be_deleted(stuck):
    stuck.submit(gameplay.delete, expire_first=False)
    with pytest.raises(Missing):
        stuck.load()


def test_a_sweep_gets_past_a_faulty_timer_and_a_damaged_table(redis, stuck, monkeypatch):
    damaged = Sitting(redis)
    redis.hset(keys.table(damaged.code), "roster", b'{"format":1,')
    monkeypatch.setattr(stuck.tables.store, "codes", lambda: [damaged.code, stuck.code])
    stuck.submit(lambda change: setattr(change.table.progress, "updated_ms", DAY_MS), expire_first=False)
    sweep(stuck.tables, days=1)
    redis.delete(*keys.everything_of(damaged.code))
    with pytest.raises(Missing):
        stuck.load()


def test_a_conflict_leaves_no_stray_table(redis):
    table, tried = Sitting(redis), []

    def open_another(change):
        roster = lobby.blank_roster(change.table.game, change.table.options)
        tried.append(change.open_another(roster, lambda new: lobby.open_again(new, change.table)).code)
        if len(tried) == 1:
            redis.hincrby(keys.table(table.code), "revision")

    table.submit(open_another)
    assert [table.tables.store.exists(code) for code in tried] == [False, True]
    assert table.tables.store.load(tried[1]).roster.names == ["Ana", "Ben", "Cy"]
