"""The simulator's long mode: `python -m tests.simulation --games 10000`. Odd seeds use app cards."""

import argparse
import random
import time

from tests.simulation.players.blind_justice_ways import WAYS
from tests.simulation.simulator import mode_of, players_of, simulate
from tests.simulation.teams import simulate_teams

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--game", action="append", help="a game's id; all of them if left out")
parser.add_argument("--teams", action="store_true", help="Blind Justice in teams, on each board and on none")
parser.add_argument("--way", choices=WAYS, help="Blind Justice on the app's board, or as a short game")
parser.add_argument("--games", type=int, default=10_000, help="how many of each")
parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="the first game's seed")
arguments = parser.parse_args()

if arguments.teams or arguments.way:
    arguments.game = ["blind-justice"]
elif not arguments.game:
    from courtclerk_rules.registry import GAMES

    arguments.game = list(GAMES)

for game_id in arguments.game:
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    print(f"{game_id}: seeds {seeds[0]} to {seeds[-1]}", flush=True)
    began = time.process_time()
    steps = sum(
        simulate_teams(seed)
        if arguments.teams
        else simulate(WAYS.get(arguments.way) or players_of(game_id), mode_of(seed), seed)
        for seed in seeds
    )
    print(
        f"{game_id}: {len(seeds)} games, {steps} steps, {time.process_time() - began:.0f} s of CPU",
        flush=True,
    )
