import dataclasses
import os

import pytest

from courtclerk_rules.bank import Bank
from courtclerk_rules.refusal import Refusal
from courtclerk_rules.registry import GAMES
from tests.simulation.simulator import Fault, mode_of, players_of, simulate

FIRST_SEED = int(os.environ.get("SEED", 0))


@pytest.mark.parametrize("game", GAMES)
def test_seeded_games_end_with_every_check_holding(game):
    print(f"first seed: {FIRST_SEED}")
    steps = [simulate(players_of(game), mode_of(seed), seed) for seed in range(FIRST_SEED, FIRST_SEED + 30)]
    assert sum(steps) > 10 * len(steps)


def play_some(game, cards):
    for seed in range(10):
        simulate(players_of(game.id), cards, seed, game)


def test_a_planted_leak_in_a_view_is_caught():
    game = GAMES["jaccuse"]
    leaky = dataclasses.replace(game, view=lambda state, seat: game.view(state, 0 if seat is None else seat))
    with pytest.raises(Fault, match="leaks"):
        play_some(leaky, "app")


def with_rule(game, name, wrap):
    rules = [dataclasses.replace(rule, apply=wrap(rule.apply)) if rule.name == name else rule for rule in game.rules]
    return dataclasses.replace(game, rules=tuple(rules))


def test_a_planted_leak_in_the_journal_is_caught():
    def telling(apply):
        return lambda state, vote, court: (court.record("whisper", card=vote.card), apply(state, vote, court))

    with pytest.raises(Fault, match="journal or notices leak"):
        play_some(with_rule(GAMES["jaccuse"], "vote", telling), "app")


def test_a_planted_money_fault_is_caught_even_with_the_games_own_check_off(monkeypatch):
    add = Bank._add
    monkeypatch.setattr(Bank, "_add", lambda bank, account, amount: add(bank, account, amount + (amount > 60_000)))
    monkeypatch.setattr(Bank, "check", lambda bank: None)
    with pytest.raises(Fault, match="not conserved"):
        play_some(GAMES["blind-justice"], "box")


def test_a_listed_action_that_is_refused_is_caught():
    def refusing(state, fields, court):
        raise Refusal("planted", "No.")

    with pytest.raises(Fault, match="listed but refused"):
        play_some(with_rule(GAMES["blind-justice"], "start-jury", lambda apply: refusing), "box")
