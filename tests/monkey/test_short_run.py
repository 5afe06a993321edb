"""A few steps of each game. `python -m tests.monkey` plays on, in every mode and with other seeds."""

import pytest

from tests.monkey.evening import SEATS, mode_of
from tests.monkey.monkey import play_games

STEPS = 12
# With the app's cards, where there are secrets to keep.
SEEDS = {mode_of(seed)[0]: seed for seed in (1, 3, 5, 7)}


@pytest.mark.parametrize("game", SEATS)
def test_the_monkey_finds_nothing(run, async_browser, server, game):
    tallies, accounts = run(play_games(server, async_browser, [SEEDS[game]], STEPS, at_once=1))
    assert not accounts, "\n\n".join(accounts)
    assert tallies[SEEDS[game]]["moves"] > 0
