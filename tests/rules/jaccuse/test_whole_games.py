"""Seeded games at every table size."""

import random

import pytest

from courtclerk_rules.game import Actor
from courtclerk_rules.games.jaccuse import GAME
from courtclerk_rules.refusal import Broken
from tests.rules.jaccuse.positions import MOTIVE, app
from tests.rules.tabletop import Tabletop
from tests.simulation.players import jaccuse as players


@pytest.mark.parametrize("cards", ["box", "app"])
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_cards_are_conserved_and_the_game_ends_with_exactly_the_guilty_arrested(seats, cards):
    for seed in range(12):
        rng = random.Random(seed)
        table = Tabletop(GAME, seats, None, bytes([seed]), options=players.setup(rng, seats, cards)[0])
        totals = players.conserved(table.state)
        while not table.state.result:
            assert table.state.round < 200
            seat = rng.choice(GAME.question(table.state).seats)
            (name,) = table.actions(by=seat)
            table.send(players.propose(rng, table.state, name, Actor(seat, False)), by=seat)
            assert players.conserved(table.state) == totals
        hard = [[card["type"] for card in suspect["hard"]] for suspect in table.view()["suspects"]]
        guilty = [seat for seat, types in enumerate(hard) if len(types) >= 5 or len(set(types)) == 3]
        assert guilty
        assert (table.state.result.losers, table.state.result.winners) == (guilty, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.suspects[1].suspected.clear(),
        lambda state: state.secrets.piles[MOTIVE].__setitem__(0, state.secrets.piles[MOTIVE][1]),
        lambda state: state.secrets.discards.append(0),
        lambda state: state.secrets.hands[2].suspicion.pop(),
        lambda state: setattr(state.secrets.hands[0], "vote", "left"),
    ],
)
def test_a_lost_or_doubled_card_is_never_stored(damage):
    state = app().state
    damage(state)
    with pytest.raises(Broken):
        GAME.check(state)
