import dataclasses

import pytest

from courtclerk_rules.games.blind_justice import GAME
from tests.simulation.players.blind_justice_ways import WAYS
from tests.simulation.simulator import Fault, Simulation, mode_of
from tests.simulation.test_simulator import FIRST_SEED, with_rule


@pytest.mark.parametrize(("way", "ending"), [("board", "supreme-court"), ("short", "all-tried")])
def test_seeded_games_end_with_every_check_holding(way, ending):
    games = [Simulation(WAYS[way], mode_of(seed), seed) for seed in range(FIRST_SEED, FIRST_SEED + 12)]
    for game in games:
        game.run()
    assert ending in {game.table.state.result.reason for game in games}


def test_a_roll_that_tells_the_order_of_a_deck_is_caught():
    def telling(apply):
        def roll(state, command, court):
            apply(state, command, court)
            court.record("whisper", key=state.decks["superior"].cases.key)

        return roll

    with pytest.raises(Fault, match="journal or notices leak"):
        Simulation(WAYS["board"], "app", 1, with_rule(GAME, "roll-die", telling)).run()


@pytest.mark.parametrize("way", WAYS)
def test_a_claim_shown_to_the_jury_is_caught(way):
    leaky = dataclasses.replace(GAME, view=lambda state, seat: GAME.view(state, state.turn))
    with pytest.raises(Fault, match="leaks"):
        Simulation(WAYS[way], "app", 1, leaky).run()
