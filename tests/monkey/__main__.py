"""The monkey's long run: `python -m tests.monkey --minutes 30`. A seed decides the game, the table and every step."""

import argparse
import asyncio
import itertools
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.monkey.evening import SEATS, mode_of
from tests.monkey.monkey import chromium, play_games
from tests.support.server import Server

parser = argparse.ArgumentParser(prog="python -m tests.monkey", description=__doc__)
parser.add_argument("--game", action="append", choices=SEATS, help="all four if left out")
parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="the first game's seed")
parser.add_argument("--games", type=int, help="how many games at most")
parser.add_argument("--steps", type=int, default=600, help="after how many the Clerk ends a game (default 600)")
parser.add_argument("--minutes", type=float, default=30, help="after how many the run ends (default 30)")
parser.add_argument("--tables", type=int, default=4, help="how many games are played at once (default 4)")
parser.add_argument("--pictures", type=Path, help="a folder for pictures of every phone at each finding")
arguments = parser.parse_args()


async def run(server):
    seeds = (seed for seed in itertools.count(arguments.seed) if mode_of(seed)[0] in (arguments.game or SEATS))
    async with chromium() as browser:
        return await play_games(
            server,
            browser,
            itertools.islice(seeds, arguments.games),
            arguments.steps,
            arguments.tables,
            until=time.monotonic() + arguments.minutes * 60,
            pictures=arguments.pictures,
            tell=lambda line: print(line, flush=True),
        )


with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
    tallies, accounts = asyncio.run(run(server))

total = sum(tallies.values(), Counter())
print(f"{len(tallies)} games, {len(accounts)} findings. " + ", ".join(f"{n} {what}" for what, n in total.most_common()))
sys.exit(bool(accounts))
