"""Whatever way a game ends, the club can record it."""

import pytest

from courtclerk_clubs import scoring
from courtclerk_clubs.records import Seated, StoredResult, decode_result, encode
from courtclerk_rules.registry import GAMES
from tests.simulation.simulator import Simulation, mode_of, players_of

FEATS = {
    "blind-justice": {"largest-award", "best-appeal", "largest-settlement", "stingiest-juror", "richest"},
    "doolittle-waite": {"largest-award", "largest-settlement", "longest-shot", "richest"},
    "jaccuse": {"most-pinned", "most-dodged", "most-exonerated", "quickest-arrest"},
    "witch-trial": {"widest-margin", "most-witnesses", "most-escapes", "quickest-conviction"},
}


@pytest.mark.parametrize("game", GAMES)
def test_simulated_games_are_recorded_with_their_winners_first_and_every_kind_of_feat(game):
    kinds = set()
    for seed in range(100):
        simulation = Simulation(players_of(game), mode_of(seed), seed)
        simulation.run()
        state = simulation.table.state
        scored, end = scoring.scoring_of(state), state.result
        players = scoring.outcomes(state, end, scored.scores, [Seated(None, "Ana")] * state.seats)
        fixed = {"id": "0" * 16, "game": game, "cards": state.cards, "started_ms": 0, "at_ms": 0}
        result = StoredResult(**fixed, reason=end.reason, players=players, feats=scoring.feats(scored))
        assert decode_result(encode(result)) == result
        assert all(players[seat].won for seat in end.winners), seed
        assert all(player.place == 1 for player in players if player.won and not player.left), seed
        assert not any(players[seat].won for seat in end.losers), seed
        kinds |= {feat.kind for feat in result.feats}
        if seed >= 5 and kinds >= FEATS[game]:
            break
    assert kinds == FEATS[game]
