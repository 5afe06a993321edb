import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from courtclerk_rules.games.blind_justice import GAME, commands
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import gameplay, keys, last_call, lobby, teams
from courtclerk_tables.submit import Tables, overdue_ms
from tests.support.waiting import until


def test_a_tender_that_came_in_time_counts_however_long_it_queues_and_a_late_one_never(redis, monkeypatch):
    # Long enough for the slowest machine. The test ends it.
    monkeypatch.setattr(last_call, "QUIET_MS", 60_000)
    monkeypatch.setattr(last_call, "LONGEST_MS", 60_000)
    tables, roster = Tables(redis), lobby.blank_roster(GAME, commands.Options(jury_seconds=1, teams=True))
    opened = tables.create(roster, lambda change: lobby.open_table(change, ["Red", "Blue"]))
    code, clerk = opened.table.code, opened.token
    ana, ben, _ = (tables.submit(code, None, lambda new, name=name: teams.join(new, name, 1)).token for name in "ABC")

    def send(token, name, **fields):
        rule = GAME.rule(name)
        command = type(rule.example)(**fields)
        return tables.submit(code, token, lambda change: gameplay.command(change, GAME.id, rule, command, None, None))

    def hold_up_the_line(change):
        in_front.set()
        until(lambda: overdue_ms(tables.store.load(code)) is not None)
        assert Tables(redis).fire(code) is None

    tables.submit(code, clerk, lambda change: gameplay.start(change, 0))
    send(clerk, "open-case")
    deadline_ms, in_front = send(clerk, "start-jury").table.deadline_ms, threading.Event()
    with ThreadPoolExecutor() as others:
        slow = others.submit(tables.submit, code, clerk, hold_up_the_line)
        assert in_front.wait(10)
        assert send(ana, "tender", amount=9000).table.now_ms >= deadline_ms
        slow.result()
    assert redis.zscore(keys.DEADLINES, code) is not None

    monkeypatch.setattr(last_call, "QUIET_MS", 100)
    with pytest.raises(Refusal, match="has given its verdict"):
        send(ben, "tender", amount=0)
    assert tables.store.load(code).state.trial.award == 9000
