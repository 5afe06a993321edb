from collections import Counter

import pytest

from tests.simulation.players import witch_trial
from tests.simulation.simulator import Simulation

GAMES = 40


@pytest.mark.parametrize("cards", ["box", "app"])
def test_seeded_games_keep_twelve_tokens_and_reach_every_ending(cards):
    endings = Counter()
    for seed in range(GAMES):
        simulation = Simulation(witch_trial, cards, seed)
        simulation.run()
        state = simulation.table.state
        assert len(state.mob) + sum(len(witness.bias) for witness in state.row) == 12
        endings[state.result.reason] += 1
    assert endings["third-execution"] >= GAMES / 4
    assert endings["witnesses-exhausted"]
    assert endings["prosecution-cannot-draw"]
