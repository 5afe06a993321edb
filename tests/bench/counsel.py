"""Times Counsel in Doolittle & Waite for 15 players: `python -m tests.bench.counsel`.

Each figure is the CPU time to build all 15 seats' views after one command, at the slowest moment of a Case.
"""

import statistics
import time

from courtclerk_rules.games.doolittle_waite import GAME
from courtclerk_rules.games.doolittle_waite.commands import Deal, EndRound
from courtclerk_rules.games.doolittle_waite.counsel import forecast
from courtclerk_rules.games.doolittle_waite.decks import MAX_ROWS, Copies, Decks
from tests.rules.tabletop import Tabletop

SEATS = 15
CASES = 40
# As many different cards as the options allow, with sums that seldom coincide.
HARDEST = Decks(plaintiff=[Copies("damages", (row + 1) ** 4 * 7919 % 400_000, 2) for row in range(MAX_ROWS)])


def all_views_ms(state):
    began = time.process_time()
    for seat in range(SEATS):
        GAME.view(state, seat)
    return (time.process_time() - began) * 1000


def slowest_moment_ms(decks, seed):
    """With an empty cache, and with a full one."""
    table = Tabletop(GAME, SEATS, seed=bytes([seed]), cards="app", counsel=True, decks=decks)
    table.send(Deal())
    cold, cached = [], []
    while table.state.phase == "negotiation":
        forecast.cache_clear()
        cold.append(all_views_ms(table.state))
        cached.append(all_views_ms(table.state))
        table.send(EndRound())
    return max(cold), max(cached)


def main():
    print(f"All {SEATS} views, in ms of CPU, over {CASES} Cases")
    for name, decks in (("the app's decks", None), ("42 different DAMAGES cards", HARDEST)):
        cold, cached = zip(*(slowest_moment_ms(decks, seed) for seed in range(CASES)), strict=True)
        for cache, times in (("after a card turns", cold), ("cached", cached)):
            print(f"{name}, {cache}: median {statistics.median(times):.1f}, worst {max(times):.1f}")


if __name__ == "__main__":
    main()
