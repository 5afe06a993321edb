"""Computers at a table on a real store. The test takes their turns in the worker's place."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from courtclerk_players import Move
from courtclerk_rules.refusal import Refusal
from courtclerk_rules.registry import GAMES
from courtclerk_tables import backup, computer_moves, computer_turns, computers, gameplay, journal, keys, lobby
from courtclerk_tables.submit import Tables


class Sitting:
    """`person` is a seat that the Clerk plays."""

    def __init__(self, redis, game="jaccuse", seats=3, person=None, think_ms=0, start=True, **options):
        self.redis, self.tables, self.game = redis, Tables(redis), GAMES[game]
        roster = lobby.blank_roster(self.game, self.game.options_type(cards="app", **options))
        done = self.tables.create(roster, lambda change: lobby.open_table(change, "ABCD"[:seats]))
        self.code, self.token = done.table.code, done.token
        for seat in set(range(seats)) - {person}:
            self.do(computers.give_seat, seat, "sharp", think_ms)
        if start:
            self.do(gameplay.start, 0)

    def do(self, action, *arguments):
        return self.tables.submit(self.code, self.token, lambda change: action(change, *arguments)).table

    def send(self, name, seat, **fields):
        rule = self.game.rule(name)
        return self.do(gameplay.command, self.game.id, rule, type(rule.example)(**fields), seat, None)

    def turn(self):
        return computer_moves.take_turn(self.tables, self.code)

    def turns(self):
        return next(moves for moves in range(5000) if not self.turn())

    def load(self):
        return self.tables.store.load(self.code)

    def kinds(self, seat=None):
        return [entry.kind for entry in journal.page(self.redis, self.load(), seat, 0, 1000).entries]

    def due_ms(self, key=keys.UNATTENDED_TURNS):
        return self.redis.zscore(key, self.code)


@pytest.fixture(autouse=True)
def no_turns_left_over(redis):
    redis.delete(*keys.COMPUTER_TURNS)


def test_a_turn_that_is_taken_by_several_workers_at_once_is_one_move(redis, monkeypatch):
    table, choose = Sitting(redis), computer_moves.choose
    before = table.load().progress.undo_steps

    def overtaken(*arguments):
        monkeypatch.setattr(computer_moves, "choose", choose)
        computer_moves.take_turn(Tables(redis), table.code)
        return choose(*arguments)

    monkeypatch.setattr(computer_moves, "choose", overtaken)
    table.turn()
    assert table.load().progress.undo_steps == before + 1
    with ThreadPoolExecutor(3) as workers:
        for other in [Tables(redis) for _ in range(3)]:
            workers.submit(lambda other=other: all(computer_moves.take_turn(other, table.code) for _ in range(500)))
    assert table.load().status == "finished"
    assert "computer-failed" not in table.kinds()


def test_a_move_that_another_worker_makes_at_the_last_moment_is_no_failure(redis, monkeypatch):
    table = Sitting(redis)
    before = table.load().progress.undo_steps

    def not_yet(once):
        for _ in range(2):
            computer_moves.take_turn(Tables(redis), table.code)
        return False

    monkeypatch.setattr(table.tables, "has_done", not_yet)
    assert table.turn()
    assert table.load().progress.undo_steps == before + 2
    assert "computer-failed" not in table.kinds()


def test_a_computer_pauses_but_never_misses_a_countdown(redis):
    table = Sitting(redis, "blind-justice", person=0, think_ms=10_000, trials_each=1, jury_seconds=20)
    table.send("open-case", 0)
    assert (table.turn(), table.due_ms(keys.ATTENDED_TURNS)) == (False, None)
    began_ms = table.send("start-jury", 0).now_ms
    assert (table.turn(), table.due_ms(keys.ATTENDED_TURNS)) == (False, began_ms + 5000)
    paused_ms = table.send("pause-clock", 0).now_ms
    assert (table.turn(), table.due_ms(keys.ATTENDED_TURNS)) == (False, paused_ms + 10_000)
    assert "tendered" not in table.kinds()


def test_after_an_undo_they_wait_until_the_clerk_or_a_player_goes_on(redis):
    table = Sitting(redis, "blind-justice", person=0, trials_each=2)
    table.send("open-case", 0)
    table.send("start-jury", 0)
    assert table.turn()
    for go_on in (
        lambda: table.do(gameplay.travel, "redo", None),
        lambda: table.send("tender", 2, amount=0),
        lambda: table.do(computers.carry_on),
    ):
        assert table.do(gameplay.travel, "undo", None).computers_wait
        assert (table.due_ms(keys.ATTENDED_TURNS), table.turn()) == (None, False)
        assert not go_on().computers_wait
        assert table.due_ms(keys.ATTENDED_TURNS)
    assert table.load().state.clock.running
    assert table.turns()


def test_a_move_that_was_chosen_before_an_undo_is_dropped(redis, monkeypatch):
    table, choose = Sitting(redis), computer_moves.choose
    table.turn()
    monkeypatch.setattr(computer_moves, "choose", lambda *a: table.do(gameplay.travel, "undo", None) and choose(*a))
    table.turn()
    assert (table.load().progress.redo_steps, table.kinds()[-1]) == (1, "undo")


@pytest.mark.parametrize(
    "fault", [lambda *_: 1 / 0, lambda *_: None, lambda *_: Move("choose-across", {"side": "left"})]
)
def test_one_that_fails_hands_its_seat_to_the_clerk(redis, monkeypatch, fault):
    table, choose = Sitting(redis), computer_moves.choose
    monkeypatch.setattr(computer_moves, "choose", lambda view, *a: (choose if view["you"]["seat"] else fault)(view, *a))
    table.turns()
    assert (table.kinds().count("computer-failed"), set(table.load().roster.computers)) == (1, {1, 2})
    table.do(gameplay.look, 0)


def test_lines_are_public_and_reasons_are_sealed_until_the_end(redis):
    table = Sitting(redis, "doolittle-waite")
    while table.load().status == "playing":
        assert not any("computer-reasoned" in table.kinds(seat) for seat in (None, 0, 1, 2))
        assert table.turn()
    assert {"computer-said", "computer-reasoned"} <= set(table.kinds())
    assert table.due_ms() is None
    table.do(gameplay.travel, "undo", None)
    assert "computer-reasoned" not in table.kinds()


def test_only_so_many_tables_play_without_people(redis, monkeypatch):
    monkeypatch.setattr(computer_turns, "MAX_UNATTENDED", 2)
    first, second, third = Sitting(redis), Sitting(redis), Sitting(redis, start=False)
    attended = Sitting(redis, seats=4, person=3)
    assert (attended.due_ms(), bool(attended.due_ms(keys.ATTENDED_TURNS))) == (None, True)
    with pytest.raises(Refusal, match="already has 2 tables"):
        third.do(gameplay.start, 0)
    with pytest.raises(Refusal, match="already has 2 tables"):
        attended.do(computers.give_seat, 3, "easy", 0)
    assert attended.do(gameplay.leave, 3).computers_wait
    first.turns()
    third.do(gameplay.start, 0)
    second.do(gameplay.delete)
    attended.do(computers.carry_on)
    assert attended.turn()


def test_a_backup_from_before_their_moves_plays_on(redis, tmp_path):
    redis = type(redis).from_url(f"redis://127.0.0.1:{redis.connection_pool.connection_kwargs['port']}/7")
    table = Sitting(redis)
    backup.back_up(redis, tmp_path / "backup")
    table.turns()
    backup.restore(redis, tmp_path / "backup", replace=True)
    assert (table.load().status, table.due_ms(keys.ATTENDED_TURNS)) == ("playing", 0)
    table.turns()
    assert table.load().status == "finished"
