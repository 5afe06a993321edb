"""A few rounds of each game with each kind of cards. `python -m tests.monkey` plays on, and with other seeds."""

import pytest

from tests.monkey.evening import SEATS, mode_of
from tests.monkey.monkey import play_games

STEPS = 16
SEEDS = range(8)


@pytest.mark.parametrize("game", SEATS)
def test_the_monkey_finds_nothing(run, async_browser, server, game):
    seeds = [seed for seed in SEEDS if mode_of(seed)[0] == game]
    tallies, accounts = run(play_games(server, async_browser, seeds, STEPS, at_once=len(seeds)))
    assert not accounts, "\n\n".join(accounts)
    assert [tally["moves"] > 0 for tally in tallies.values()] == [True, True]
