"""What undo and redo say, and reversing a payment of the journal."""

import csv

import pytest

from courtclerk_rules.journal import Entry
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import gameplay, journal, lobby
from tests.tables.sitting import Sitting


def travel(table, direction):
    (entry,) = table.submit(lambda change: gameplay.travel(change, direction, None)).table.progress.latest
    assert (entry.kind, entry.audience) == (direction, None)
    return entry.data["entries"]


def reverse(table, entry, instead=None):
    return table.submit(lambda change: gameplay.reverse(change, entry, instead)).table.state


def entries(table):
    return journal.page(table.tables.store.redis, table.load(), None, 0, journal.MAX_PAGE).entries


def test_undo_and_redo_retell_their_step(redis):
    table = Sitting(redis)
    for amount in (1, 2, 3):
        table.send("transfer", payee=0, amount=amount)
    table.send("recess")
    assert travel(table, "undo") == [{"kind": "recess", "data": {"seat": 0}}]
    assert [travel(table, "undo")[0]["data"]["amount"] for _ in range(3)] == [3, 2, 1]
    assert [travel(table, "redo")[0]["data"]["amount"] for _ in range(3)] == [1, 2, 3]


def test_a_private_entry_is_not_retold(redis):
    def confide(change):
        court = change.context()
        court.entries += [Entry("card-chosen", {"card": "left"}, (1,)), Entry("voted", {"seat": 1})]
        change.advance(change.table.started(), court, new_question=False)

    table = Sitting(redis)
    table.submit(confide)
    assert travel(table, "undo") == travel(table, "redo") == [{"kind": "voted", "data": {"seat": 1}}]


def test_undoing_the_periods_own_end_gives_back_a_moment_and_not_the_time_since_the_last_step(redis, monkeypatch):
    table = Sitting(redis)
    tables = table.tables
    game = table.load().game
    done = tables.create(
        lobby.blank_roster(game, game.options_type(minutes=30)), lambda change: lobby.open_table(change, ["Ana", "Ben"])
    )
    table.code, table.token = done.table.code, done.token
    table.submit(lambda change: gameplay.start(change, 0))
    table.send("end-turn")
    load = tables.store.load_with

    def an_hour_later(*arguments):
        loaded = load(*arguments)
        loaded[0].now_ms += 3_600_000
        return loaded

    monkeypatch.setattr(tables.store, "load_with", an_hour_later)
    tables.fire(table.code)
    assert table.load().status == "finished"
    for _ in range(2):
        travel(table, "undo")
        assert table.load().state.period.paused_left_ms == 1000


def test_a_reversal_shows_in_the_journal_and_the_ledger_until_it_is_undone(redis):
    table = Sitting(redis)
    wrong = table.send("transfer", payer=0, payee=1, amount=16_000).table.progress.entries
    for _ in range(10):
        table.send("end-turn")
    assert [entry.id for entry in entries(table) if entry.reversible] == [wrong]
    assert reverse(table, wrong).bank.cash == [50_000] * 3
    assert [(entry.id, entry.reversible) for entry in entries(table) if entry.reversed] == [(wrong, False)]
    rows = list(csv.reader(journal.ledger_csv(redis, table.load()).decode("utf-8-sig").splitlines()))
    assert [row[1:] for row in rows[-2:]] == [
        ["Ana", "Ben", "16000", "transfer", "", "34000", "66000", "50000"],
        ["Ben", "Ana", "16000", "reversal", "", "50000", "50000", "50000"],
    ]
    assert travel(table, "undo")[0]["kind"] == "payment-reversed"
    assert [entry.id for entry in entries(table) if entry.reversible] == [wrong]


def test_what_cannot_be_reversed_says_why(redis):
    table = Sitting(redis)
    spent = table.send("transfer", payee=1, amount=90_000).table.progress.entries
    table.send("transfer", payer=1, amount=100_000)
    undone = table.send("transfer", payee=2, amount=1).table.progress.entries
    travel(table, "undo")
    assert entries(table)[spent - 1].obstacle == "Ben has only $40,000 and can't give back $90,000."
    codes = {spent: "insufficient-funds", undone: "payment-undone", 1: "no-such-payment", 999: "no-such-payment"}
    for entry, code in codes.items():
        with pytest.raises(Refusal) as refusal:
            reverse(table, entry)
        assert refusal.value.code == code
