import dataclasses

import pytest

from courtclerk_rules.games.blind_justice import GAME, room
from tests.simulation.simulator import Fault
from tests.simulation.teams import simulate_teams
from tests.simulation.test_simulator import FIRST_SEED


def play_some(game=None, first=0):
    return [simulate_teams(seed, game) for seed in range(first, first + 18)]


def test_seeded_games_with_teams_end_with_every_check_holding():
    steps = play_some(first=FIRST_SEED)
    assert sum(steps) > 10 * len(steps)


def test_a_card_shown_to_a_newcomer_is_caught():
    trusting = dataclasses.replace(GAME.teams, sits_out=lambda state, member, seat: False)
    with pytest.raises(Fault, match=r"member \d+'s (view leaks|actions leak)|saw the card"):
        play_some(dataclasses.replace(GAME, teams=trusting))


def test_a_wrong_median_is_caught(monkeypatch):
    monkeypatch.setattr(room, "median_low", max)
    with pytest.raises(Fault, match="no median"):
        play_some()
