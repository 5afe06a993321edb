"""A few rounds of each game in each of its modes. `python -m tests.monkey` plays on, and with other seeds."""

import pytest

from tests.monkey.evening import MODES, SEATS, mode_of
from tests.monkey.monkey import play_games

STEPS = 12
SEEDS = range(len(MODES))


@pytest.mark.parametrize("game", SEATS)
def test_the_monkey_finds_nothing(run, async_browser, server, game):
    seeds = [seed for seed in SEEDS if mode_of(seed)[0] == game]
    tallies, accounts = run(play_games(server, async_browser, seeds, STEPS, at_once=2))
    assert not accounts, "\n\n".join(accounts)
    assert [tally["moves"] > 0 for tally in tallies.values()] == [True] * len(seeds)
