"""Blind Justice on the app's board, and as a short game, for the simulator."""

from dataclasses import replace
from types import SimpleNamespace

from tests.simulation.players import blind_justice


def _playing(choose):
    def setup(rng, seats, cards):
        options, book = blind_justice.setup(rng, seats, cards)
        return replace(options, **choose(rng)), book

    weights = blind_justice.WEIGHTS | {"roll-die": 8}
    return SimpleNamespace(**{**vars(blind_justice), "setup": setup, "WEIGHTS": weights})


WAYS = {
    "board": _playing(lambda rng: {"board": "app"}),
    "short": _playing(lambda rng: {"trials_each": rng.choice([1, 3, 6])}),
}
