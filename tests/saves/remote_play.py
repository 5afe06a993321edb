"""The simulator's players, at a real table."""

import msgspec

from courtclerk_rules.game import Actor
from tests.simulation.simulator import players_of


def play_a_move(clerk, rng, store):
    """For a table with no claimed seats. The players need the whole state, so it is read from the store."""
    view, players = clerk.view(), players_of(clerk.game)
    state = store.load(clerk.code).state
    moves = [(seat, name) for seat, names in enumerate(view["seat_actions"]) for name in names]
    [(seat, name)] = rng.choices(moves, [players.WEIGHTS.get(name, 1) for _, name in moves])
    command = players.propose(rng, state, name, Actor(seat, clerk=True))
    return view if command is None else clerk.send(name, seat=seat, **msgspec.to_builtins(command))
