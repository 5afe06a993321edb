"""The remembered copy of a table is only a guess, and a faulty timer doesn't trap its table."""

import time

import pytest

from courtclerk_rules import play
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import gameplay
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
